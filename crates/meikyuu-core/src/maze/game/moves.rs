//! What goes into a maze game, and what comes out.

use alloc::vec::Vec;

use crate::Cell;

/// One thing that a player does. A *stroke* is a press, any drags, and a lift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum MazeMove {
    /// Begins a stroke: on the start if there is no line, else on the line, which it cuts back.
    Press(Cell),
    /// Extends the line to a cell joined to its end, or cuts it back to one of its own cells.
    Drag(Cell),
    /// Ends the stroke. One that left the line and keys as they were is not counted.
    Lift,
    /// A whole stroke. Where a press is allowed it is a press and a lift. Elsewhere it moves the
    /// end of the line toward the cell, backward too, as far as the first junction.
    Tap(Cell),
    /// Takes the last stroke back, but not from the count. A stroke under way is lifted first.
    Undo,
    /// Clears the line, the keys, the count of strokes and all that could be undone.
    Restart,
}

/// Why a maze game ignores a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeUnavailable {
    /// The maze has no such cell.
    #[error("the maze has no cell {cell}: its cells are 0 to {last}")]
    #[non_exhaustive]
    NoSuchCell {
        /// The cell of the move.
        cell: Cell,
        /// The last cell of the maze.
        last: Cell,
    },
    /// A press, drag or tap after the maze is solved.
    #[error("the maze is solved: only undo and restart change the line")]
    Solved,
    /// A press or tap during a stroke.
    #[error("a stroke is under way: lift it first")]
    StrokeUnderWay,
    /// A drag or lift outside a stroke.
    #[error("no stroke is under way: press first")]
    NoStroke,
    /// A press or tap away from the start while there is no line.
    #[error("the line must begin on the start, cell {start}, not on cell {cell}")]
    #[non_exhaustive]
    NotTheStart {
        /// The cell of the move.
        cell: Cell,
        /// The start.
        start: Cell,
    },
    /// A press away from the line.
    #[error("cell {cell} is not on the line, where a stroke must begin")]
    #[non_exhaustive]
    NotOnLine {
        /// The cell of the move.
        cell: Cell,
    },
    /// A drag to a cell that is neither on the line nor joined to its end.
    #[error("no passage joins cell {cell} to the end of the line, cell {end}")]
    #[non_exhaustive]
    NotJoined {
        /// The cell of the move.
        cell: Cell,
        /// The end of the line.
        end: Cell,
    },
    /// A drag that stays on the end of the line.
    #[error("the line already ends on cell {cell}")]
    #[non_exhaustive]
    AlreadyThere {
        /// The cell of the move.
        cell: Cell,
    },
    /// An undo with no stroke to take back.
    #[error("there is no stroke to undo")]
    NothingToUndo,
    /// A replay in a maze with loops has taken seconds of work, far more than any player's game.
    #[error("the moves up to here search and redraw more of the maze than a game may")]
    TooMuchWork,
}

/// What a move changed. The line lost `erased` cells from its end and then gained `drawn`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct MazeChange {
    /// The cells taken off the end of the line.
    pub erased: u32,
    /// The cells added: the last so many of [`MazeGame::line`](crate::MazeGame::line).
    pub drawn: u32,
    /// The key that was collected.
    pub key: Option<Cell>,
    /// The keys that an undo or restart put back.
    pub keys_returned: u32,
    /// Whether this move solved the maze.
    pub solved: bool,
}

/// Whether a maze game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum MazeStatus {
    /// Not solved yet.
    Playing,
    /// The line ends on the goal, and every key is collected.
    Solved,
}

impl MazeStatus {
    /// Both.
    pub const ALL: &'static [Self] = &[Self::Playing, Self::Solved];

    /// `playing` or `solved`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Solved => "solved",
        }
    }
}

impl core::fmt::Display for MazeStatus {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(self.name())
    }
}

impl core::str::FromStr for MazeStatus {
    type Err = crate::RecipeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        crate::parse::named("status", text, Self::ALL, Self::name)
    }
}

/// How far a maze game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct MazeProgress {
    /// The cells of the line.
    pub cells: u32,
    /// The keys collected.
    pub keys: u32,
    /// The keys in the maze.
    pub keys_of: u32,
    /// The finished strokes that changed something, undone ones included.
    pub strokes: u32,
    /// Whether the maze is solved.
    pub solved: bool,
}

/// What to draw next.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MazeHint {
    /// How many cells to take off the end of the line first.
    pub back: u32,
    /// The cells to draw from there. None, when drawing back alone reaches the goal.
    pub cells: Vec<Cell>,
}
