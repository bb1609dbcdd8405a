//! English: what the puzzles share, and the headings and captions of pages.

pub mod book;
#[cfg(feature = "cable")]
pub mod cable;
#[cfg(feature = "charter")]
pub mod charter;
#[cfg(feature = "mazes")]
pub mod mazes;
#[cfg(feature = "mines")]
pub mod mines;

/// What the language calls itself.
pub const OWN_NAME: &str = "English";
pub const COMMA: &str = ", ";
pub const SEED: &str = "seed";
pub const FULL_STOP: char = '.';
pub(crate) const COLON: &str = ": ";
pub(crate) const BETWEEN_SENTENCES: &str = " ";

pub(crate) const MAZES_TITLE: &str = "Mazes";
pub(crate) const ARROWS_TITLE: &str = "Arrows";
pub(crate) const MIXED_TITLE: &str = "Arrows and mazes";
pub(crate) const MINES_TITLE: &str = "Mines";
pub(crate) const CABLES_TITLE: &str = "Cables";
pub(crate) const PUZZLES_TITLE: &str = "Puzzles";
pub(crate) const RATING: &str = "Rating";
pub(crate) const ARROWS_IN_ORDER: &str = "Remove them in the order of their numbers.";

/// From one star to four.
pub(crate) const DIFFICULTIES: [&str; 4] = ["Easy", "Medium", "Hard", "Expert"];

pub(crate) fn answers_title(title: &str) -> String {
    format!("{title}: answers")
}

pub(crate) fn answer_on(page: usize) -> String {
    format!("Answer on page {page}")
}

pub(crate) fn puzzle_on(page: usize) -> String {
    format!("Puzzle on page {page}")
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
