//! Japanese: what the puzzles share, and the headings and captions of pages.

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
pub const OWN_NAME: &str = "日本語";
pub const COMMA: &str = "、";
pub const SEED: &str = "シード";
pub const FULL_STOP: char = '。';
pub(crate) const COLON: &str = "：";
pub(crate) const BETWEEN_SENTENCES: &str = "";

pub(crate) const MAZES_TITLE: &str = "迷路";
pub(crate) const ARROWS_TITLE: &str = "矢印パズル";
pub(crate) const MIXED_TITLE: &str = "矢印と迷路";
pub(crate) const MINES_TITLE: &str = "マインスイーパ";
pub(crate) const CABLES_TITLE: &str = "ケーブルパズル";
pub(crate) const PUZZLES_TITLE: &str = "パズル";
pub(crate) const RATING: &str = "難易度";
pub(crate) const ARROWS_IN_ORDER: &str = "番号の順に取り除きます。";

/// From one star to four.
pub(crate) const DIFFICULTIES: [&str; 4] = ["やさしい", "ふつう", "むずかしい", "超難問"];

pub(crate) fn answers_title(title: &str) -> String {
    format!("{title}：答え")
}

pub(crate) fn answer_on(page: usize) -> String {
    format!("答えは{page}ページ")
}

pub(crate) fn puzzle_on(page: usize) -> String {
    format!("問題は{page}ページ")
}

/// A cell, by a row and column that count from 1.
pub(crate) fn place(row: u32, col: u32) -> String {
    format!("{row}行{col}列")
}
