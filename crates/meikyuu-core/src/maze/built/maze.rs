use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use super::measure::MazeMeasure;
use super::way::Way;
use crate::plane::Ends;
use crate::{BuildError, Cell, Door, Edge, Grid, MazeRecipe, Passages};

#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub(crate) recipe: MazeRecipe,
    /// The seed of the candidate that was kept. Without a difficulty, it is the recipe's own.
    pub(crate) seed: u32,
}

/// All of a maze that is not worked out from the rest.
#[derive(Clone, Debug)]
pub(crate) struct Elements {
    pub(crate) origin: Origin,
    pub(crate) passages: Passages,
    pub(crate) ends: Ends,
    pub(crate) keys: Vec<Cell>,
    pub(crate) rooms: Vec<Vec<Cell>>,
}

struct Parts {
    elements: Elements,
    way: Vec<Cell>,
    detours: Vec<(Cell, Cell)>,
    measure: MazeMeasure,
}

/// Passages that reach every cell of a grid, with a start, a goal, doors and keys: what is measured,
/// played and drawn. Clones share it, and two mazes are equal when their recipes are.
#[derive(Clone)]
pub struct Maze(Arc<Parts>);

impl Maze {
    pub(crate) fn assemble(elements: Elements, way: Way) -> Self {
        let detours = way.detours(&elements.keys);
        let measure = MazeMeasure::new(&elements.passages, &way, detours.len());
        Self(Arc::new(Parts { elements, way: way.cells, detours, measure }))
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.0.elements.origin
    }

    /// The recipe that builds it.
    pub fn recipe(&self) -> &MazeRecipe {
        &self.origin().recipe
    }

    /// The cells and where they lie.
    pub fn grid(&self) -> &Grid {
        self.passages().grid()
    }

    /// Which cells are joined.
    pub fn passages(&self) -> &Passages {
        &self.0.elements.passages
    }

    /// Where the line begins.
    pub fn start(&self) -> Cell {
        self.0.elements.ends.start
    }

    /// Where the line must end. It is never the start.
    pub fn goal(&self) -> Cell {
        self.0.elements.ends.goal
    }

    /// The door at the start, if there is one.
    pub fn entrance(&self) -> Option<Door> {
        self.0.elements.ends.entrance
    }

    /// The door at the goal, if there is one.
    pub fn exit(&self) -> Option<Door> {
        self.0.elements.ends.exit
    }

    /// The cells that hold keys. See [`check_keys`](Self::check_keys).
    pub fn keys(&self) -> &[Cell] {
        &self.0.elements.keys
    }

    /// Checks that it has all the keys of its recipe. A recipe keeps its maze even when that has too
    /// few remote dead ends to hide them in; a [`RatingSearch`](crate::RatingSearch) passes over it.
    ///
    /// # Errors
    /// [`BuildError::TooFewKeys`], with both counts.
    pub fn check_keys(&self) -> Result<(), BuildError> {
        let (keys, hidden) = (self.recipe().mode().keys(), self.keys().len() as u32);
        if hidden < keys { Err(BuildError::TooFewKeys { keys, hidden }) } else { Ok(()) }
    }

    /// The cells of each room, ascending.
    pub fn rooms(&self) -> impl ExactSizeIterator<Item = &[Cell]> + Clone {
        self.0.elements.rooms.iter().map(Vec::as_slice)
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

    /// The figures, the effort and the rating.
    pub fn measure(&self) -> MazeMeasure {
        self.0.measure
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.recipe() == other.recipe()
    }
}

impl Eq for Maze {}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Maze({})", self.recipe())
    }
}
