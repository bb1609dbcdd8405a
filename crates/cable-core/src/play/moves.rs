use crate::board::{BoardError, Cell, Rotation};
use crate::solving::Turn;

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Turns one tile.
    Turn(Turn),
    /// Takes back the last turn.
    Undo,
    /// Takes back every turn.
    Reset,
}

impl Move {
    /// A quarter turn clockwise: what a tap does.
    pub const fn tap(cell: Cell) -> Self {
        Self::Turn(Turn::new(cell, Rotation::Quarter))
    }
}

/// Why a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unavailable {
    /// The cell is off the board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The game is over.
    #[error("the board is solved already: undo or reset to play on")]
    Solved,
    /// The turn is by 0°.
    #[error("a turn by 0 changes nothing: turn by 90, 180 or 270")]
    NoTurn,
    /// No turn has been made.
    #[error("there is no turn to take back")]
    NothingToUndo,
}
