//! The keys of arrows, alone or in a mixed puzzle.

use alloc::format;
use alloc::vec::Vec;

use meikyuu_core::{
    ArrowPuzzle, ArrowRecipe, BuildError, Difficulty, Edition, Level, Limits, MazeRecipe, Recipe,
    Shape, Size, Stencil, Tiling,
};

use super::keys::{CHOICE, DIFFICULTIES, EDITION, PARTS, RATING, mask};
use super::requested::{Requested, sealed};
use crate::outline::{MASK, OUTLINE, TEXT};
use crate::{Given, Group, Key, Kind, Puzzle, RequestError, Result, Table};

const USUAL_LONGEST: u32 = 6;

pub(super) const DIFFICULTY: &Key = &Key::new(
    "difficulty",
    DIFFICULTIES,
    "Pack the board full, with about 10, 5 or 2 arrows free at a time",
)
.with_default("not packed; with a mask, medium");
const SHAPE: &Key = &Key::new(
    "shape",
    Kind::Text("SHAPE"),
    "square, heart, leaf, star, ring, diamond, cross or moon",
)
.with_default("square");
const SIZE: &Key =
    &Key::new("size", Kind::Size, "WxH for square, else one number; with a mask, the columns")
        .with_default("10x10 or 17; packed, 20");
const LONGEST: &Key =
    &Key::new("longest", Kind::Number, "The most cells in an arrow, on a board that is not packed")
        .with_default("6");
const LOCKS: &Key = &Key::new("locks", Kind::Number, "How many arrows are locked")
    .with_default("0, and 1 in a mixed puzzle");

pub(super) const BOARD: Group =
    Group { title: PARTS, keys: &[DIFFICULTY, SHAPE, SIZE, LONGEST, LOCKS] };

const ONLY_SHAPE: &Key =
    &Key::new("shape", Kind::Text("SHAPE"), "Only those whose arrows have this shape");

const LADDER: &Key = &Key::new(
    "count",
    Kind::Number,
    "Make N packed levels, from easy to hard, in place of an edition's",
);
const LADDER_SEED: &Key =
    &Key::new("seed", Kind::Number, "Each seed gives another ladder").with_default("0");

pub(super) const FILTERS: Group =
    Group { title: Some("Which levels"), keys: &[EDITION, RATING, ONLY_SHAPE] };

impl Requested for ArrowRecipe {
    type Puzzle = ArrowPuzzle;

    fn build(&self, limits: Limits) -> Result<ArrowPuzzle, BuildError> {
        ArrowPuzzle::new_within(self, limits)
    }
}

impl From<ArrowPuzzle> for Puzzle {
    fn from(puzzle: ArrowPuzzle) -> Self {
        Self::Arrows(puzzle)
    }
}

impl sealed::Parts for ArrowRecipe {
    const TABLE: &'static Table = &Table { name: "arrows", groups: &[CHOICE, BOARD, OUTLINE] };
    const LEVELS: &'static Table = &Table {
        name: "arrows levels",
        groups: &[
            FILTERS,
            Group { title: Some("A ladder of your own"), keys: &[LADDER, LADDER_SEED] },
        ],
    };

    fn of_parts(given: &Given<'_>, seed: u32, limits: Limits) -> Result<Self> {
        recipe(given, seed, 0, limits)
    }

    fn may_fall_short(&self) -> bool {
        // Any packed arrow can take a lock, and there is always one.
        self.locks() > u32::from(self.difficulty().is_some())
    }

    fn resized(&self, side: u32) -> Option<(Self, Size)> {
        let (shape, seed) = (self.shape()?, self.seed());
        let size = Size::Single(side).fitted_to(shape);
        let resized = match self.longest() {
            Some(longest) => Self::new(shape, size, longest, seed),
            None => Self::packed(shape, size, self.difficulty()?, seed),
        };
        Some((resized.ok()?.with_locks(self.locks()), size))
    }

    fn levels(given: &Given<'_>, edition: Edition) -> Result<Vec<Level<Self>>> {
        // A filter would leave fewer levels than were asked for.
        given.keep_apart(&[LADDER], FILTERS.keys)?;
        // A front end's usual seed is that of one puzzle, and asks for no ladder.
        match (given.number(LADDER)?, given.clone().without_defaults().number(LADDER_SEED)?) {
            (Some(levels), seed) => Ok(Self::ladder(levels, seed.unwrap_or(0))?),
            (None, None) => levels(given, edition, |recipe| recipe),
            (None, _) => {
                Err(RequestError::clash("`seed` is that of a ladder").with_advice("add `count`"))
            }
        }
    }
}

pub(super) fn recipe(
    given: &Given<'_>,
    seed: u32,
    usual_locks: u32,
    limits: Limits,
) -> Result<ArrowRecipe> {
    let apart = given.keep_apart(&[LONGEST], &[DIFFICULTY, MASK, TEXT]);
    apart.map_err(|error| error.with_advice("packed arrows choose their own lengths"))?;
    let (shape, size) = (shape(given)?.unwrap_or_default(), given.parsed::<Size>(SIZE)?);
    if shape != Shape::Square {
        let apart = given.keep_apart(&[SHAPE], &[MASK, TEXT]);
        apart.map_err(|error| error.with_advice("the mask is the outline"))?;
    }
    let difficulty = given.parsed(DIFFICULTY)?;
    let stencil = || {
        // Arrows need no wide strokes, as a maze does; and their rays cross gaps, so no bridges.
        let sized = size.map(|size| MazeRecipe::builder().with_size(size).stencil()).transpose()?;
        Ok(sized.unwrap_or(Stencil::new(Tiling::Square)).with_bridges(false).with_limits(limits))
    };
    let size_or = |side| size.unwrap_or(Size::Single(side)).fitted_to(shape);
    let recipe = match (mask(given, size, stencil)?, difficulty) {
        (Some(mask), _) => {
            ArrowRecipe::packed_in(mask, difficulty.unwrap_or(Difficulty::Medium), seed)
        }
        (None, Some(difficulty)) => ArrowRecipe::packed(shape, size_or(20), difficulty, seed),
        (None, None) => {
            let size = size_or(if shape == Shape::Square { 10 } else { 17 });
            ArrowRecipe::new(shape, size, given.number(LONGEST)?.unwrap_or(USUAL_LONGEST), seed)
        }
    };
    Ok(recipe?.with_locks(given.number(LOCKS)?.unwrap_or(usual_locks)))
}

pub(super) fn levels<R: Recipe>(
    given: &Given<'_>,
    edition: Edition,
    arrows_of: fn(&R) -> &ArrowRecipe,
) -> Result<Vec<Level<R>>> {
    let wanted = shape(given)?;
    let fits = |level: &Level<R>| wanted.is_none() || wanted == arrows_of(level.recipe()).shape();
    Ok(edition.levels().filter(fits).collect())
}

/// Reads the shape as a recipe would, so that an error lists only those that arrows can have.
fn shape(given: &Given<'_>) -> Result<Option<Shape>> {
    let Some(name) = given.text(SHAPE)? else { return Ok(None) };
    if name.parse() == Ok(Shape::Square) {
        return Ok(Some(Shape::Square));
    }
    Ok(format!("{}:2:1:0", name.replace(':', " ")).parse::<ArrowRecipe>()?.shape())
}
