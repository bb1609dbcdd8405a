//! English: what the puzzles share.

#[cfg(feature = "cable")]
pub mod cable;
#[cfg(feature = "charter")]
pub mod charter;
#[cfg(feature = "mines")]
pub mod coach;
#[cfg(feature = "mazes")]
pub mod mazes;
#[cfg(feature = "mines")]
pub mod mines;

use crate::prelude::*;

/// What the language calls itself.
pub const OWN_NAME: &str = "English";
pub const COMMA: &str = ", ";
pub const SEED: &str = "seed";
pub const FULL_STOP: char = '.';
pub(crate) const COLON: &str = ": ";
pub(crate) const BETWEEN_SENTENCES: &str = " ";

/// What the program says when a book is written.
pub fn book_summary(pages: usize, puzzles: usize, spine: Option<&str>) -> String {
    let spine = spine.map(|spine| format!("; the spine is {spine}")).unwrap_or_default();
    format!("{}, {}{spine}", counted(pages, "page"), counted(puzzles, "puzzle"))
}

/// A cell, by a row and column that count from 1.
pub(crate) fn place(row: u32, col: u32) -> String {
    format!("row {row}, column {col}")
}

const fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", plural(count))
}

fn joined(parts: &[String], separator: &str, before_last: &str) -> String {
    match parts.split_last() {
        Some((last, before @ [_, ..])) => format!("{}{before_last}{last}", before.join(separator)),
        _ => parts.concat(),
    }
}
