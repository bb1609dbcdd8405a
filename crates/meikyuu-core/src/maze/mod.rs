//! A whole maze: carved, placed and measured.

mod carve;
mod draws;
mod game;
mod grid;
mod keys;
mod measure;
mod mode;
mod passages;
mod placing;
mod recipe;
mod tree;

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use seeded_rng::Mulberry32;

pub use carve::Algorithm;
pub use game::{
    MazeChange, MazeGame, MazeHint, MazeMove, MazeProgress, MazeRecord, MazeStatus, MazeUnavailable,
};
pub use grid::{Grid, ring_counts};
pub use measure::{MazeMeasure, SizeClass};
pub use mode::Mode;
pub use passages::Passages;
pub use placing::Door;
use placing::Ends;
pub use recipe::MazeRecipe;

use crate::{BuildError, Cell, Edge, Limits};

struct Parts {
    recipe: MazeRecipe,
    passages: Passages,
    ends: Ends,
    keys: Vec<Cell>,
    way: Vec<Cell>,
    detours: Vec<(Cell, Cell)>,
    measure: MazeMeasure,
}

/// The maze of a recipe. Clones share it, and two mazes are equal when their recipes are.
#[derive(Clone)]
pub struct Maze(Arc<Parts>);

impl Maze {
    /// Builds and measures the maze, in time and memory that are linear in its cells.
    ///
    /// # Errors
    /// When the recipe is past [`Limits::DEFAULT`], or its shape keeps fewer than 2 cells.
    pub fn new(recipe: &MazeRecipe) -> Result<Self, BuildError> {
        Self::new_within(recipe, Limits::DEFAULT)
    }

    /// [`new`](Self::new) with other limits.
    ///
    /// # Errors
    /// As `new`.
    pub fn new_within(recipe: &MazeRecipe, limits: Limits) -> Result<Self, BuildError> {
        let wanted_keys = recipe.mode().keys();
        if wanted_keys > limits.keys() {
            return Err(BuildError::TooManyKeys { keys: wanted_keys, limit: limits.keys() });
        }
        let grid = Grid::new_within(recipe.shape(), recipe.size(), limits)?;
        let stream = &mut Mulberry32::new(recipe.seed());
        let passages = grid.carve_within(recipe.algorithm(), stream, limits)?;
        let (ends, tree) = placing::place(&passages, recipe.mode(), stream);
        let mut way: Vec<Cell> = tree.ascent(ends.goal).collect();
        way.reverse();
        let on_way = marks(&grid, way.iter().copied());
        let keys = match wanted_keys {
            0 => Vec::new(),
            wanted => keys::hide(&passages, &tree, &on_way, wanted as usize, stream),
        };
        let detours = keys::detours(&tree, &on_way, &keys);
        let measure = MazeMeasure::new(&passages, &tree, &way, &on_way, detours.len());
        Ok(Self(Arc::new(Parts { recipe: *recipe, passages, ends, keys, way, detours, measure })))
    }

    /// The recipe.
    pub fn recipe(&self) -> MazeRecipe {
        self.0.recipe
    }

    /// The cells and where they lie.
    pub fn grid(&self) -> &Grid {
        self.0.passages.grid()
    }

    /// Which cells are joined.
    pub fn passages(&self) -> &Passages {
        &self.0.passages
    }

    /// Where the line begins.
    pub fn start(&self) -> Cell {
        self.0.ends.start
    }

    /// Where the line must end. It is never the start.
    pub fn goal(&self) -> Cell {
        self.0.ends.goal
    }

    /// The door at the start, in [`Mode::EnterLeave`].
    pub fn entrance(&self) -> Option<Door> {
        self.0.ends.entrance
    }

    /// The door at the goal, in every mode but [`Mode::ToGoal`].
    pub fn exit(&self) -> Option<Door> {
        self.0.ends.exit
    }

    /// The cells that hold keys. A small maze may have fewer than its recipe asks for.
    pub fn keys(&self) -> &[Cell] {
        &self.0.keys
    }

    /// Every wall that stands, once. Doors are left open.
    pub fn walls(&self) -> impl Iterator<Item = Edge> + Clone {
        let doors = [self.entrance(), self.exit()];
        let sides = self.passages().closed_sides();
        let walls = sides.filter(move |&(cell, side)| !doors.contains(&Some(Door { cell, side })));
        walls.filter_map(|(cell, side)| self.grid().edge(cell, side))
    }

    /// The way from the start to the goal, both included.
    pub fn solution(&self) -> &[Cell] {
        &self.0.way
    }

    /// The passages off the [`solution`](Self::solution) that lead to keys, each once, as (nearer
    /// to the start, farther). They come key by key, each run leading outward.
    pub fn detours(&self) -> impl ExactSizeIterator<Item = (Cell, Cell)> + Clone {
        self.0.detours.iter().copied()
    }

    /// A shortest walk from the start to the goal that visits every key, a passage at each step.
    pub fn walk(&self) -> Vec<Cell> {
        let mut unvisited = marks(self.grid(), self.detours().map(|(_, cell)| cell));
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

/// For each cell of the grid, whether it is among `cells`.
fn marks(grid: &Grid, cells: impl Iterator<Item = Cell>) -> Vec<bool> {
    let mut marks = vec![false; grid.cell_count() as usize];
    cells.for_each(|cell| marks[cell.index()] = true);
    marks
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
