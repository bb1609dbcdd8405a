use jirai_core::{Board, Cell, Layout, Position, Record};

use super::text::Legend;

/// What a file turned out to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contents {
    /// A saved game.
    Save(Record),
    /// An answer: a text layout, an MBF file, a Tatham game ID or a printed deal.
    #[non_exhaustive]
    Layout {
        /// The mines.
        layout: Layout,
        /// The cell to open first, if the file names one.
        first: Option<Cell>,
    },
    /// What a player sees: a text position or a `.mine` file.
    Position(Position),
}

impl Contents {
    /// The board.
    pub fn board(&self) -> &Board {
        match self {
            Self::Save(record) => record.board(),
            Self::Layout { layout, .. } => layout.board(),
            Self::Position(position) => position.board(),
        }
    }
}

/// One of the fields or games of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// What it is.
    pub contents: Contents,
    /// How those of its signs were taken that other programs use otherwise: a likely cause, if the
    /// position contradicts itself.
    pub assumed: Legend,
}

impl From<Contents> for Entry {
    fn from(contents: Contents) -> Self {
        Self { contents, assumed: Legend::new() }
    }
}

/// The text of one entry, and the line of the file on which it starts.
pub(super) struct Piece {
    pub(super) line: usize,
    pub(super) text: String,
}

impl Piece {
    /// The text, cut before each line that `begins` another entry.
    pub(super) fn cut(text: &str, mut begins: impl FnMut(&str) -> bool) -> Vec<Self> {
        let mut pieces = Vec::new();
        let mut open = Self { line: 1, text: String::new() };
        for (line, text) in (1..).zip(text.split_inclusive('\n')) {
            if begins(text.trim_end_matches('\n')) {
                pieces.push(std::mem::replace(&mut open, Self { line, text: String::new() }));
            }
            open.text += text;
        }
        pieces.push(open);
        pieces
    }
}
