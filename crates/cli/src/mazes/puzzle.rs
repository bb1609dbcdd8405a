//! What the verbs need to know of a maze, arrows or a mixed puzzle.

use std::fmt::{Debug, Display};

use asobi_draw::Language;
use asobi_draw::pages;
use asobi_formats::mazes::Game;
use clap::Args;
use meikyuu_core::{BuildError, Level, Limits, Rating, Recipe, Shape, Size};
use serde::Serialize;

use super::looks::Style;
use super::words::Figure;
use crate::common::Common;
use crate::failure::{Failure, Outcome};

pub(crate) trait Puzzle: Debug + Send + Sized + 'static {
    type Recipe: Recipe + Serialize;
    type Game: Game;
    type Measure: Serialize;
    /// A recipe's parts as flags. They conflict with the arguments `recipes` and `level`.
    type Parts: Args + Debug;
    /// The flags of `levels` besides `--rating`.
    type Filter: Args + Debug;

    const EXAMPLES: Examples;

    fn recipe_of(parts: &Self::Parts, seed: u32) -> Outcome<Self::Recipe>;
    /// The same recipe at another size, and that size.
    fn resized(recipe: &Self::Recipe, side: u32) -> Option<(Self::Recipe, Size)>;
    fn laid_out_cells(recipe: &Self::Recipe) -> u64;
    fn levels(filter: &Self::Filter) -> Outcome<Vec<Level<Self::Recipe>>>;

    fn build(recipe: &Self::Recipe, limits: Limits) -> Result<Self, BuildError>;
    fn measures(&self) -> Self::Measure;
    fn rating(measure: &Self::Measure) -> Rating;
    fn figures(measure: &Self::Measure) -> Vec<Vec<Figure>>;
    fn json(&self) -> impl Serialize;
    /// The picture as text or SVG: of the game if there is one, else of the bare puzzle.
    fn picture<'a>(&'a self, game: Option<&'a Self::Game>, style: &'a Style) -> Picture<'a>;
    fn legend(&self, language: Language) -> String;
    fn figure(&self) -> pages::Figure<'_>;
    fn replayed(game: &Self::Game) -> (&Self, Replayed);
}

pub(crate) struct Examples {
    pub(super) new: &'static str,
    pub(super) measure: &'static str,
    pub(super) replay: &'static str,
    pub(super) sheet: &'static str,
    pub(super) levels: &'static str,
}

pub(crate) struct Picture<'a> {
    pub(super) drawing: Box<dyn Display + 'a>,
    pub(super) label: String,
}

/// How a saved game stands.
#[derive(Serialize)]
pub(crate) struct Replayed {
    pub(super) recipe: String,
    pub(super) solved: bool,
    pub(super) moves: usize,
    pub(super) status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) hearts: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) strokes: Option<u32>,
}

pub(super) fn limits(common: &Common) -> Limits {
    if common.large { Limits::LARGE } else { Limits::DEFAULT }
}

pub(super) fn build<P: Puzzle>(recipe: &P::Recipe, limits: Limits) -> Outcome<P> {
    P::build(recipe, limits).map_err(|error| unbuildable(error).at(recipe))
}

pub(super) fn unbuildable(error: BuildError) -> Failure {
    let large = Limits::LARGE;
    let within_large = match error {
        BuildError::TooManyCells { cells, .. } => cells <= large.maze_cells().into(),
        BuildError::TooManyArrowCells { cells, .. } => cells <= large.arrow_cells().into(),
        BuildError::TooManyKeys { keys, .. } => keys <= large.keys(),
        BuildError::TooFewLockable { .. } => {
            return Failure::from(error).with_advice("--rating 1-100 passes over such seeds");
        }
        _ => false,
    };
    let failure = Failure::from(error);
    if within_large { failure.with_advice("add --large to raise the limit") } else { failure }
}

/// The size that a shape takes when one number is asked for.
pub(super) fn size_with_side(shape: Shape, side: u32) -> Size {
    if shape.is_rectangular() {
        Size::Rectangle { width: side, height: side }
    } else {
        Size::Single(side)
    }
}

/// The size of a flag, where one number may stand for both width and height.
pub(super) fn size_of(shape: Shape, flag: Option<&str>, default: Size) -> Outcome<Size> {
    Ok(match flag.map(str::parse).transpose()? {
        Some(Size::Single(side)) => size_with_side(shape, side),
        size => size.unwrap_or(default),
    })
}
