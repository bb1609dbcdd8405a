use alloc::vec::Vec;
use core::fmt;

use crate::arrows::arrangement::Arrangement;
use crate::arrows::rectangle::Rectangle;
use crate::{ArrowId, ArrowPuzzle, ArrowRecipe, BuildError, Cell, Direction, Limits};

/// A message names no more arrows than this.
const MOST_NAMED: usize = 20;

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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::arrows) struct OwnArrow {
    pub(super) cells: Vec<Cell>,
    pub(super) direction: Direction,
    pub(in crate::arrows) is_locked: bool,
}

/// A board of your own arrows, from [`ArrowPuzzle::builder`].
#[derive(Clone, Debug)]
#[must_use]
pub struct ArrowBuilder {
    board: Rectangle,
    arrows: Vec<OwnArrow>,
}

impl ArrowPuzzle {
    /// Begins an empty board, whose cells are numbered `row × width + column`. Its recipe holds the
    /// arrows themselves.
    ///
    /// ```
    /// use meikyuu_core::{ArrowId, ArrowPuzzle, Cell, Direction};
    ///
    /// let puzzle = ArrowPuzzle::builder(3, 2)
    ///     .with_arrow([2, 5].map(Cell::new), Direction::Down, false)
    ///     .with_arrow([3, 0, 1].map(Cell::new), Direction::Right, true)
    ///     .build()?;
    /// assert_eq!(puzzle.solution(), [0, 1].map(ArrowId::new));
    /// assert_eq!(puzzle.recipe().to_string(), "own1:arrows:3x2:2dd3urrk");
    /// # Ok::<(), meikyuu_core::BuildError>(())
    /// ```
    pub const fn builder(width: u32, height: u32) -> ArrowBuilder {
        ArrowBuilder { board: Rectangle { width, height }, arrows: Vec::new() }
    }
}

impl ArrowBuilder {
    /// Adds an arrow, with its cells from tail to head. Its id is the number of arrows before it.
    pub fn with_arrow(
        mut self,
        cells: impl IntoIterator<Item = Cell>,
        direction: Direction,
        is_locked: bool,
    ) -> Self {
        self.arrows.push(OwnArrow { cells: cells.into_iter().collect(), direction, is_locked });
        self
    }

    /// Checks the board and solves it, within [`Limits::DEFAULT`].
    ///
    /// # Errors
    /// When the board is too large, and [`BuildError::Arrows`] for any fault of its arrows.
    pub fn build(self) -> Result<ArrowPuzzle, BuildError> {
        self.build_within(Limits::DEFAULT)
    }

    /// [`build`](Self::build) within the caller's limits.
    ///
    /// # Errors
    /// As for [`build`](Self::build).
    pub fn build_within(self, limits: Limits) -> Result<ArrowPuzzle, BuildError> {
        ArrowPuzzle::new_within(&ArrowRecipe::holding(self.board, self.arrows), limits)
    }
}

/// Lays the arrows on a board that is within the limits.
pub(in crate::arrows) fn arrange(
    board: Rectangle,
    arrows: &[OwnArrow],
) -> Result<Arrangement, ArrowError> {
    let (mut arrangement, cells) = (Arrangement::empty(board), board.cells() as u32);
    let mut owners = alloc::vec![None; board.cells()];
    for (arrow, own) in (0..).map(ArrowId::new).zip(arrows) {
        let mut before = None;
        for &cell in &own.cells {
            let owner =
                owners.get_mut(cell.index()).ok_or(ArrowError::OffBoard { arrow, cell, cells })?;
            if let Some(other) = owner.replace(arrow) {
                return Err(ArrowError::Overlap { arrow, other, cell });
            }
            if let Some(from) = before.replace(cell).filter(|&it| step(board, it, cell).is_none()) {
                return Err(ArrowError::Broken { arrow, from, to: cell });
            }
        }
        before.ok_or(ArrowError::Empty { arrow })?;
        arrangement.push(own.cells.iter().map(|cell| cell.0), own.direction);
    }
    if arrows.is_empty() {
        return Err(ArrowError::NoArrows);
    }
    let blocked = |ring: Vec<u32>| ArrowError::Blocked {
        arrows: ring.into_iter().map(ArrowId::new).collect(),
    };
    arrangement.put_in_order().map_err(blocked)
}

/// The direction from a cell of the board to one beside it.
pub(super) fn step(board: Rectangle, from: Cell, to: Cell) -> Option<Direction> {
    Direction::ALL.iter().copied().find(|&it| board.ray(from.0, it).next() == Some(to.0))
}
