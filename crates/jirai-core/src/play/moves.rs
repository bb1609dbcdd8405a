use alloc::vec::Vec;
use core::fmt;

use crate::{Cell, DealError, Status};

/// What a player can do. In a record it is `{"kind":"reveal","cell":40}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Opens a cell that has no flag. On an open cell it is a chord.
    Reveal(Cell),
    /// Steps a covered cell's mark: none, flag, question mark, none.
    Mark(Cell),
    /// Opens the unflagged neighbours of a clue that has just as many flags around it.
    Chord(Cell),
}

impl Move {
    /// The cell that the move is played on.
    pub const fn cell(self) -> Cell {
        let (Self::Reveal(cell) | Self::Mark(cell) | Self::Chord(cell)) = self;
        cell
    }

    /// `reveal`, `mark` or `chord`.
    pub const fn kind(self) -> &'static str {
        match self {
            Self::Reveal(_) => "reveal",
            Self::Mark(_) => "mark",
            Self::Chord(_) => "chord",
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.cell())
    }
}

/// What a move changed: enough to redraw only that. It serializes as `cells` and `status`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Change {
    pub(super) cells: Vec<Cell>,
    pub(super) status: Status,
}

impl Change {
    /// Every cell whose [`Face`](crate::Face) changed, once each. Opened cells come first,
    /// spreading outward; at the end of a game the mines and wrong flags follow.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The game's status after the move.
    pub const fn status(&self) -> Status {
        self.status
    }
}

/// Why a move cannot be played. The game is as it was, and the move is not recorded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unavailable {
    /// The game is won or lost.
    #[error("the game is over")]
    Over,
    /// The cell is not playable.
    #[error("cell {cell} is not a playable cell of the board")]
    #[non_exhaustive]
    Outside {
        /// The cell.
        cell: Cell,
    },
    /// A flag guards the cell against a reveal.
    #[error("cell {cell} has a flag: take it off to reveal the cell")]
    #[non_exhaustive]
    Flagged {
        /// The cell.
        cell: Cell,
    },
    /// An open cell cannot be marked.
    #[error("cell {cell} is open, and only covered cells can be marked")]
    #[non_exhaustive]
    AlreadyOpen {
        /// The cell.
        cell: Cell,
    },
    /// A chord needs an open cell.
    #[error("cell {cell} is covered, and a chord needs an open cell")]
    #[non_exhaustive]
    NotOpen {
        /// The cell.
        cell: Cell,
    },
    /// A chord needs as many flags as the clue says.
    #[error("a chord on cell {cell} needs {clue} flagged around it, not {flags}")]
    #[non_exhaustive]
    FlagCount {
        /// The cell.
        cell: Cell,
        /// Its clue.
        clue: u8,
        /// The flags around it.
        flags: u8,
    },
    /// A chord would open nothing.
    #[error("cell {cell} has no neighbour left to open")]
    #[non_exhaustive]
    NothingToOpen {
        /// The cell.
        cell: Cell,
    },
    /// The first reveal found no field.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// No move has been played.
    #[error("there is no move to undo")]
    NothingToUndo,
}
