use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::measure::MazeMeasure;
use super::way::Way;
use crate::{Cell, Design, Edge, Grid, Passages};

/// A side of a boundary cell that is open to the outside. [`Grid::edge`] gives its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Door {
    /// The cell.
    pub cell: Cell,
    /// The index of the side among [`Grid::sides`].
    pub side: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ends {
    pub(crate) start: Cell,
    pub(crate) goal: Cell,
    pub(crate) entrance: Option<Door>,
    pub(crate) exit: Option<Door>,
}

#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub(crate) design: Design,
    /// The seed of the candidate that was kept. Without a difficulty, it is the design's own.
    pub(crate) seed: u32,
}

/// All of a course that is not worked out from the rest.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) origin: Option<Origin>,
    pub(crate) passages: Passages,
    pub(crate) ends: Ends,
    pub(crate) keys: Vec<Cell>,
    pub(crate) rooms: Vec<Vec<Cell>>,
}

struct Parts {
    layout: Layout,
    way: Vec<Cell>,
    detours: Vec<(Cell, Cell)>,
    measure: MazeMeasure,
}

/// Passages that reach every cell of a grid, with a start, a goal, doors and keys: what is measured,
/// played and drawn. Clones share it.
///
/// [`Course::new`] builds that of a [`Design`] or a recipe, and [`Course::builder`] one of your own
/// passages.
#[derive(Clone)]
pub struct Course(Arc<Parts>);

impl Course {
    pub(crate) fn assemble(layout: Layout, way: Way) -> Self {
        let detours = way.detours(&layout.keys);
        let measure = MazeMeasure::new(&layout.passages, &way, detours.len());
        Self(Arc::new(Parts { layout, way: way.cells, detours, measure }))
    }

    pub(crate) fn origin(&self) -> Option<&Origin> {
        self.0.layout.origin.as_ref()
    }

    /// The design that it was built from. A course of your own passages has none.
    pub fn design(&self) -> Option<&Design> {
        self.origin().map(|origin| &origin.design)
    }

    /// The cells and where they lie.
    pub fn grid(&self) -> &Grid {
        self.passages().grid()
    }

    /// Which cells are joined.
    pub fn passages(&self) -> &Passages {
        &self.0.layout.passages
    }

    /// Where the line begins.
    pub fn start(&self) -> Cell {
        self.0.layout.ends.start
    }

    /// Where the line must end. It is never the start.
    pub fn goal(&self) -> Cell {
        self.0.layout.ends.goal
    }

    /// The door at the start, if there is one.
    pub fn entrance(&self) -> Option<Door> {
        self.0.layout.ends.entrance
    }

    /// The door at the goal, if there is one.
    pub fn exit(&self) -> Option<Door> {
        self.0.layout.ends.exit
    }

    /// The cells that hold keys. A small maze may have fewer than its design asks for.
    pub fn keys(&self) -> &[Cell] {
        &self.0.layout.keys
    }

    /// The cells of each room, ascending.
    pub fn rooms(&self) -> impl ExactSizeIterator<Item = &[Cell]> + Clone {
        self.0.layout.rooms.iter().map(Vec::as_slice)
    }

    /// Every wall that stands, once. Doors are left open, and tunnels pass under walls.
    pub fn walls(&self) -> impl Iterator<Item = Edge> + Clone {
        let doors = [self.entrance(), self.exit()];
        let sides = self.passages().closed_sides();
        let walls = sides.filter(move |&(cell, side)| !doors.contains(&Some(Door { cell, side })));
        walls.filter_map(|(cell, side)| self.grid().edge(cell, side))
    }

    /// A shortest way from the start to the goal, both included.
    pub fn solution(&self) -> &[Cell] {
        &self.0.way
    }

    /// The passages off the [`solution`](Self::solution) that lead to keys, each once, as (nearer
    /// to the start, farther). They come key by key, each run leading outward.
    pub fn detours(&self) -> impl ExactSizeIterator<Item = (Cell, Cell)> + Clone {
        self.0.detours.iter().copied()
    }

    /// The solution with each detour, there and back: a walk that visits every key, a passage at each
    /// step. Without loops or rooms, none is shorter.
    pub fn walk(&self) -> Vec<Cell> {
        if self.0.detours.is_empty() {
            return self.solution().to_vec();
        }
        let mut unvisited = vec![false; self.grid().cell_count() as usize];
        self.detours().for_each(|(_, cell)| unvisited[cell.index()] = true);
        let mut walk = Vec::with_capacity(self.0.way.len() + 2 * self.0.detours.len());
        let mut stack = Vec::new();
        for &on_way in self.solution() {
            stack.push(on_way);
            while let Some(&cell) = stack.last() {
                walk.push(cell);
                let mut joined = self.passages().joined(cell);
                match joined.find(|far| core::mem::take(&mut unvisited[far.index()])) {
                    Some(far) => stack.push(far),
                    None => _ = stack.pop(),
                }
            }
        }
        walk
    }

    /// The figures, the effort and the rating.
    pub fn measure(&self) -> MazeMeasure {
        self.0.measure
    }
}

/// Two courses are equal when their designs are or, if neither has one, all their parts.
impl PartialEq for Course {
    fn eq(&self, other: &Self) -> bool {
        fn middles(grid: &Grid) -> impl Iterator<Item = Option<crate::Point>> {
            grid.cells().map(|cell| grid.middle(cell))
        }
        let same_parts = || {
            (self.0.layout.ends, self.keys()) == (other.0.layout.ends, other.keys())
                && self.passages().pairs().eq(other.passages().pairs())
                && middles(self.grid()).eq(middles(other.grid()))
        };
        self.design() == other.design() && (self.design().is_some() || same_parts())
    }
}

impl Eq for Course {}

impl fmt::Debug for Course {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.design() {
            Some(design) => write!(f, "Course({design})"),
            None => write!(f, "Course({:?})", self.grid()),
        }
    }
}
