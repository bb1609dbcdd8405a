//! Japanese: what the puzzles share.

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
pub const OWN_NAME: &str = "日本語";
pub const COMMA: &str = "、";
pub const SEED: &str = "シード";
pub const FULL_STOP: char = '。';
pub(crate) const COLON: &str = "：";
pub(crate) const BETWEEN_SENTENCES: &str = "";

/// What the program says when a book is written.
pub fn book_summary(pages: usize, puzzles: usize, spine: Option<&str>) -> String {
    let spine = spine.map(|spine| format!("。背幅は {spine}")).unwrap_or_default();
    format!("{pages}ページ、{puzzles}問{spine}")
}

/// A cell, by a row and column that count from 1.
pub(crate) fn place(row: u32, col: u32) -> String {
    format!("{row}行{col}列")
}
