//! Why a caller's own maze or arrows are no puzzle.

use alloc::vec::Vec;
use core::fmt;

use crate::{ArrowId, Cell, Door};

/// A message names no more arrows than this.
const MOST_NAMED: usize = 20;

/// Why a [`MazeBuilder`](crate::MazeBuilder) makes no maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeError {
    /// The start, the goal or a key is not in the grid.
    #[error("the grid has no cell {cell}: its cells are 0 to {last}")]
    #[non_exhaustive]
    NoSuchCell {
        /// The cell that was given.
        cell: Cell,
        /// The last cell of the grid.
        last: Cell,
    },
    /// Two of the start, the goal and the keys share a cell.
    #[error(
        "cell {cell} is taken twice: the start, the goal and each key need a cell of their own"
    )]
    #[non_exhaustive]
    TakenTwice {
        /// The cell.
        cell: Cell,
    },
    /// A door on a side that the cell does not have, or that leads to another cell.
    #[error("side {} of cell {} does not lead outside, so it cannot be a door", door.side, door.cell)]
    #[non_exhaustive]
    NotADoor {
        /// The door that was asked for.
        door: Door,
    },
    /// No passages lead to a cell.
    #[error("cell {cell} cannot be reached from the start: join it, or leave it out of the grid")]
    #[non_exhaustive]
    Unreached {
        /// The first such cell.
        cell: Cell,
    },
    /// A tunnel cannot pass under a cell.
    #[error(
        "no tunnel can pass under cell {cell}: it needs four square neighbours, a straight passage \
         and no other, and no crossing beside it"
    )]
    #[non_exhaustive]
    NotACrossing {
        /// The cell.
        cell: Cell,
    },
    /// Cells that were to be tiles are not square, or have a door or a wall between them.
    #[error("a map of tiles needs square cells, with no door and no wall between two of them")]
    NotTiles,
}

/// Why your own arrows are no puzzle. Arrows count from 0, in the order in which they were given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArrowError {
    /// The board has no arrow.
    #[error("the board has no arrow")]
    NoArrows,
    /// An arrow has no cell.
    #[error("arrow {arrow} has no cell")]
    #[non_exhaustive]
    Empty {
        /// The arrow.
        arrow: ArrowId,
    },
    /// An arrow has a cell that the board does not.
    #[error(
        "arrow {arrow} is off the board: it has cell {cell}, and the board has {cells}, from 0"
    )]
    #[non_exhaustive]
    OffBoard {
        /// The arrow.
        arrow: ArrowId,
        /// Its cell.
        cell: Cell,
        /// How many cells the board has.
        cells: u32,
    },
    /// Two cells that follow each other in an arrow are not side by side.
    #[error("arrow {arrow} is broken: cell {to} is not beside cell {from}")]
    #[non_exhaustive]
    Broken {
        /// The arrow.
        arrow: ArrowId,
        /// The cell before the gap.
        from: Cell,
        /// The cell after it.
        to: Cell,
    },
    /// An arrow lies on another, or on itself.
    #[error("arrow {arrow} overlaps {} at cell {cell}", fmt::from_fn(|f| {
        if arrow == other { f.write_str("itself") } else { write!(f, "arrow {other}") }
    }))]
    #[non_exhaustive]
    Overlap {
        /// The later arrow.
        arrow: ArrowId,
        /// The one that has the cell already.
        other: ArrowId,
        /// The cell.
        cell: Cell,
    },
    /// The board cannot be cleared.
    #[error("the board cannot be cleared: {}", fmt::from_fn(|f| write_ring(f, arrows)))]
    #[non_exhaustive]
    Blocked {
        /// Each is blocked by the next, and the last by the first.
        arrows: Vec<ArrowId>,
    },
}

fn write_ring(f: &mut fmt::Formatter<'_>, arrows: &[ArrowId]) -> fmt::Result {
    let Some((last, others)) = arrows.split_last() else { return Ok(()) };
    if others.is_empty() {
        return write!(f, "arrow {last} points at itself");
    }
    let mut before = "arrows ";
    for arrow in others.iter().take(MOST_NAMED) {
        write!(f, "{}{arrow}", core::mem::replace(&mut before, ", "))?;
    }
    match others.len().saturating_sub(MOST_NAMED) {
        0 => write!(f, " and {last} block each other"),
        more => write!(f, " and {} more block each other", more + 1),
    }
}
