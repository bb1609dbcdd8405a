use alloc::collections::BTreeSet;
use core::fmt;

use super::Direction;
use super::arrangement::Arrangement;
use super::rectangle::NONE;
use crate::{ArrowId, Cell};

/// One arrow of an [`ArrowPuzzle`](crate::ArrowPuzzle), as it lies before any move.
#[derive(Clone, Copy)]
pub struct Arrow<'a> {
    pub(super) arrangement: &'a Arrangement,
    /// The locked arrow that holds it up, which may be itself, or `NONE`.
    pub(super) holder: u32,
    pub(super) id: u32,
}

impl<'a> Arrow<'a> {
    /// Its id.
    pub const fn id(self) -> ArrowId {
        ArrowId(self.id)
    }

    /// Its cells, from tail to head.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone + 'a {
        self.arrangement.chain(self.id).iter().copied().map(Cell)
    }

    /// Its last cell.
    pub fn head(self) -> Cell {
        Cell(self.arrangement.head(self.id))
    }

    /// The way it points.
    pub fn direction(self) -> Direction {
        self.arrangement.direction(self.id)
    }

    /// Whether it begins the game locked.
    pub fn is_locked(self) -> bool {
        self.holder == self.id
    }

    /// A locked arrow that must leave before this one can, or this one if it is locked itself.
    /// Such an arrow stays until the locks open, however the game is played.
    pub fn held_by(self) -> Option<ArrowId> {
        Some(self.holder).filter(|&lock| lock != NONE).map(ArrowId)
    }

    /// The cells ahead of its head, to the edge of the board, in the picture or not.
    pub fn ray(self) -> impl ExactSizeIterator<Item = Cell> + Clone + 'a {
        self.arrangement.ray(self.id).map(Cell)
    }

    /// The arrows on its ray, each once, nearest first.
    pub fn blockers(self) -> impl Iterator<Item = ArrowId> + 'a {
        let arrangement = self.arrangement;
        let mut seen = BTreeSet::new();
        let owners = arrangement.ray(self.id).filter_map(|cell| arrangement.owner(cell));
        owners.filter(move |&id| seen.insert(id)).map(ArrowId)
    }
}

impl fmt::Debug for Arrow<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arrow")
            .field("id", &self.id)
            .field("cells", &self.arrangement.chain(self.id))
            .field("direction", &self.direction())
            .field("locked", &self.is_locked())
            .finish()
    }
}
