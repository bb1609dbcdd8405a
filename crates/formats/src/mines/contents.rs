use jirai_core::{Board, Cell, Layout, Position, Record};

use super::Legend;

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
