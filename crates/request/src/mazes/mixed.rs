//! The keys of a mixed puzzle: those of its arrows, and a few for its maze.

use alloc::vec::Vec;

use meikyuu_core::{
    BuildError, Edition, Level, Limits, MazeRecipe, MazeRecipeBuilder as Builder, MixedPuzzle,
    MixedRecipe, Mode, RecipeError, Size,
};

use super::arrows::{self, BOARD, DIFFICULTY, FILTERS};
use super::keys::{CHOICE, PARTS};
use super::maze::{ALGORITHM, set};
use super::requested::{Requested, sealed};
use crate::outline::OUTLINE;
use crate::{Given, Group, Key, Kind, Puzzle, RequestError, Result, Table};

const MAZE_SHAPE: &Key = &Key::new(
    "maze-shape",
    Kind::Text("SHAPE"),
    "The shape of the maze, which may be that of any maze",
)
.with_default("square");
const MAZE_SIZE: &Key =
    &Key::new("maze-size", Kind::Size, "The size of the maze").with_default("9x9, or 9");

impl Requested for MixedRecipe {
    type Puzzle = MixedPuzzle;

    fn build(&self, limits: Limits) -> Result<MixedPuzzle, BuildError> {
        MixedPuzzle::new_within(self, limits)
    }
}

impl From<MixedPuzzle> for Puzzle {
    fn from(puzzle: MixedPuzzle) -> Self {
        Self::Mixed(puzzle)
    }
}

impl sealed::Parts for MixedRecipe {
    const TABLE: &'static Table = &Table {
        name: "mixed",
        groups: &[
            CHOICE,
            BOARD,
            Group { title: PARTS, keys: &[MAZE_SHAPE, MAZE_SIZE, ALGORITHM] },
            OUTLINE,
        ],
    };
    const LEVELS: &'static Table = &Table { name: "mixed levels", groups: &[FILTERS] };

    fn of_parts(given: &Given<'_>, seed: u32, limits: Limits) -> Result<Self> {
        let mut maze = MazeRecipe::builder().with_size(Size::Single(9)).with_mode(Mode::ToGoal);
        // The core's words say "shape" and "size", which here are the keys of the arrows.
        maze = set(maze, given, MAZE_SHAPE, Builder::with_shape)
            .map_err(|it| it.at_key(MAZE_SHAPE))?;
        maze =
            set(maze, given, MAZE_SIZE, Builder::with_size).map_err(|it| it.at_key(MAZE_SIZE))?;
        maze = set(maze, given, ALGORITHM, Builder::with_algorithm)?;
        maze = set(maze, given, DIFFICULTY, Builder::with_difficulty)?;
        let maze = maze.with_seed(seed).build().map_err(|error| match error {
            RecipeError::WrongSize { .. } | RecipeError::TooSmall { .. } => {
                RequestError::from(error).at_key(MAZE_SIZE)
            }
            _ => error.into(),
        })?;
        Ok(Self::new(arrows::recipe(given, seed, 1, limits)?, maze)?)
    }

    fn may_fall_short(&self) -> bool {
        self.arrows().may_fall_short()
    }

    fn resized(&self, side: u32) -> Option<(Self, Size)> {
        let (arrows, size) = self.arrows().resized(side)?;
        Some((Self::new(arrows, self.maze().clone()).ok()?, size))
    }

    fn levels(given: &Given<'_>, edition: Edition) -> Result<Vec<Level<Self>>> {
        arrows::levels(given, edition, Self::arrows)
    }
}
