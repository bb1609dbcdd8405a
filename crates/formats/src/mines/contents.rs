use jirai_core::{Board, Cell, Clicks, Layout, Position, Record, Settings};

use super::Legend;

/// What a file turned out to hold.
#[derive(Clone, Debug, PartialEq)]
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
    /// Another program's recording of a game.
    #[non_exhaustive]
    Replay {
        /// The game, as one of ours.
        record: Record,
        /// Its clock and its clicks.
        clicks: Clicks,
    },
}

impl Contents {
    /// The board.
    pub fn board(&self) -> &Board {
        match self {
            Self::Save(record) | Self::Replay { record, .. } => record.board(),
            Self::Layout { layout, .. } => layout.board(),
            Self::Position(position) => position.board(),
        }
    }

    pub(super) fn total(&self) -> Option<u32> {
        match self {
            Self::Save(record) | Self::Replay { record, .. } => {
                record.layout().map(Layout::mine_count).or(record.settings().map(Settings::mines))
            }
            Self::Layout { layout, .. } => Some(layout.mine_count()),
            Self::Position(position) => position.total(),
        }
    }
}

/// One of the fields or games of a file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// What it is.
    pub contents: Contents,
    /// How those of its signs were taken that other programs use otherwise: a likely cause, if the
    /// position contradicts itself.
    pub assumed: Legend,
    /// Whether the file says that its position is a pencil puzzle.
    pub is_pencil: bool,
}

impl From<Contents> for Entry {
    fn from(contents: Contents) -> Self {
        Self { contents, assumed: Legend::new(), is_pencil: false }
    }
}
