//! The keys of a maze.

use alloc::vec::Vec;
use core::str::FromStr;

use meikyuu_core::{
    BuildError, Edition, Level, Limits, Maze, MazeFilter, MazeRecipe, MazeRecipeBuilder as Builder,
    Mode, RecipeError, Size,
};

use super::doors::{self, FAR_DOORS, FROM, PAINT, TO};
use super::keys::{CHOICE, DIFFICULTIES, EDITION, FILE, PARTS, RATING, mask};
use super::requested::{Requested, sealed};
use crate::outline::{OUTLINE, SCENERY};
use crate::{Given, Group, Key, Kind, Puzzle, Result, Table};

const SHAPE: &Key = &Key::new(
    "shape",
    Kind::Text("SHAPE"),
    "square, hex, triangle, circle, hexagon, pyramid, heart, leaf, star, ring, diamond, cross or \
     moon; with a mask, one of the first three",
)
.with_default("square");
const SIZE: &Key = &Key::new(
    "size",
    Kind::Size,
    "WxH for square, hex and triangle, else one number; with a mask, the columns",
)
.with_default("to fit a terminal");
pub(super) const ALGORITHM: &Key = &Key::new(
    "algorithm",
    Kind::Text("NAME"),
    "backtracker, hunt, growing, prim, kruskal, wilson or eller",
)
.with_default("backtracker");
const MODE: &Key =
    &Key::new("mode", Kind::Text("MODE"), "enter-leave, to-goal, centre-out or keys-N")
        .with_default("enter-leave");

const LOOPS: &Key =
    &Key::new("loops", Kind::Number, "Join N percent of the dead ends to a neighbour");
const ROOMS: &Key = &Key::new("rooms", Kind::Number, "Open N rectangular rooms");
const WEAVE: &Key = &Key::new(
    "weave",
    Kind::Number,
    "Cross passages at N percent of the places that can have a crossing",
);
const DIFFICULTY: &Key =
    &Key::new("difficulty", DIFFICULTIES, "How far the maze leads a solver astray, for its size");

const ONLY_SHAPE: &Key = &Key::new("shape", Kind::Text("SHAPE"), "Only this shape");
const ONLY_MODE: &Key = &Key::new(
    "mode",
    Kind::Text("MODE"),
    "Only enter-leave, to-goal, centre-out or keys; keys-N is N keys or more",
);
const ONLY_SIZE: &Key = &Key::new("size", Kind::Text("SIZE"), "Only small, medium, large or huge");

impl Requested for MazeRecipe {
    type Puzzle = Maze;

    fn build(&self, limits: Limits) -> Result<Maze, BuildError> {
        Maze::new_within(self, limits)
    }

    fn maze_of(maze: &Maze) -> Option<&Maze> {
        Some(maze)
    }
}

impl From<Maze> for Puzzle {
    fn from(puzzle: Maze) -> Self {
        Self::Maze(puzzle)
    }
}

impl sealed::Parts for MazeRecipe {
    const TABLE: &'static Table = &Table {
        name: "maze",
        groups: &[
            CHOICE,
            Group { title: PARTS, keys: &[SHAPE, SIZE, ALGORITHM, MODE, FAR_DOORS] },
            OUTLINE,
            Group {
                title: Some("Options, also for a recipe or a level"),
                keys: &[PAINT, FROM, TO, LOOPS, ROOMS, WEAVE, DIFFICULTY],
            },
            SCENERY,
        ],
    };
    const LEVELS: &'static Table = &Table {
        name: "maze levels",
        groups: &[Group {
            title: Some("Which levels"),
            keys: &[EDITION, RATING, ONLY_SHAPE, ONLY_MODE, ONLY_SIZE],
        }],
    };

    fn of_parts(given: &Given<'_>, seed: u32, limits: Limits) -> Result<Self> {
        let mode = given.parsed(MODE)?.unwrap_or_default();
        // A front end's default start is a door, and these modes begin inside.
        let begins_inside = matches!(mode, Mode::ToGoal | Mode::CentreOut);
        let options = if begins_inside { &given.clone().without_defaults() } else { given };
        let mut builder = with_options(Self::builder().with_mode(mode).with_seed(seed), options)?;
        builder = set(builder, given, SHAPE, Builder::with_shape)?;
        builder = set(builder, given, SIZE, Builder::with_size)?;
        builder = set(builder, given, ALGORITHM, Builder::with_algorithm)?;
        let mask = mask(given, given.parsed(SIZE)?, || Ok(builder.stencil()?.with_limits(limits)))?;
        given.illustrated(mask.into_iter().fold(builder, Builder::with_mask).build()?)
    }

    fn amended(self, given: &Given<'_>) -> Result<Self> {
        given.illustrated(with_options(self.to_builder(), given)?.build()?)
    }

    fn may_fall_short(&self) -> bool {
        self.mode().keys() > 0
    }

    fn seeks_doors(&self, given: &Given<'_>, is_drawn: bool) -> Result<bool> {
        doors::are_sought(given, self, is_drawn)
    }

    fn resized(&self, side: u32) -> Option<(Self, Size)> {
        let resized = self.to_builder().with_size(Size::Single(side)).build().ok()?;
        let size = resized.size();
        self.mask().is_none().then_some((resized, size))
    }

    fn levels(given: &Given<'_>, edition: Edition) -> Result<Vec<Level<Self>>> {
        let mut filter = set(MazeFilter::new(), given, ONLY_SHAPE, MazeFilter::with_shape)?;
        filter = set(filter, given, ONLY_MODE, MazeFilter::with_mode)?;
        Ok(set(filter, given, ONLY_SIZE, MazeFilter::with_size)?.levels(edition).collect())
    }
}

fn with_options(mut builder: Builder, given: &Given<'_>) -> Result<Builder> {
    builder = given.number(LOOPS)?.into_iter().fold(builder, Builder::with_loops);
    builder = given.number(ROOMS)?.into_iter().fold(builder, Builder::with_rooms);
    builder = given.number(WEAVE)?.into_iter().fold(builder, Builder::with_weave);
    // Those of a file were used in reading it.
    if !given.has_any(&[FILE]) {
        builder = set(builder, given, FROM, Builder::with_from)?;
        builder = set(builder, given, TO, Builder::with_to)?;
    }
    builder = set(builder, given, DIFFICULTY, Builder::with_difficulty)?;
    Ok(if given.is_on(PAINT) { builder.with_paint(true) } else { builder })
}

/// `builder`, after `with` if the key is given.
pub(super) fn set<B, T: FromStr<Err = RecipeError>>(
    builder: B,
    given: &Given<'_>,
    key: &'static Key,
    with: fn(B, T) -> B,
) -> Result<B> {
    Ok(given.parsed(key)?.into_iter().fold(builder, with))
}
