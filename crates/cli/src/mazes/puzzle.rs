//! What the verbs need to know of a maze, arrows or a mixed puzzle.

use std::fmt::Debug;
use std::io::Write;

use asobi_draw::Language;
use asobi_draw::pages;
use asobi_formats::mazes::Game;
use clap::Args;
use meikyuu_core::{BuildError, Edition, Level, Limits, Rating, Recipe, Shape, Size, TapRule};
use serde::Serialize;

use super::figures::Figure;
use super::json::write_puzzle;
use super::looks::{Picture, PictureFlags, Style};
use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};

pub(crate) trait Puzzle: Debug + Send + Sized + 'static {
    type Recipe: Recipe + Serialize;
    type Game: Game;
    /// A recipe's parts as flags. They conflict with the arguments `recipes` and `level`.
    type Parts: Args + Debug;
    /// The flags of `levels` besides `--rating`.
    type Filter: Args + Debug;
    /// The flags that only `new` has.
    type Extras: Args + Debug + Sync;

    const EXAMPLES: Examples;
    /// The formats of `new`.
    const FORMATS: &[Format] = PictureFlags::FORMATS;

    fn recipe_of(parts: &Self::Parts, seed: u32, limits: Limits) -> Outcome<Self::Recipe>;
    /// A recipe or level with those of the flags that can be added to one.
    fn amended(_: &Self::Parts, recipe: Self::Recipe) -> Outcome<Self::Recipe> {
        Ok(recipe)
    }
    /// The same recipe at another size, and that size.
    fn resized(recipe: &Self::Recipe, side: u32) -> Option<(Self::Recipe, Size)>;
    /// Whether some of its seeds may have too few arrows that can take a lock.
    fn may_lack_locks(_: &Self::Recipe) -> bool {
        false
    }
    fn levels(filter: &Self::Filter, edition: Edition) -> Outcome<Vec<Level<Self::Recipe>>>;

    fn build(recipe: &Self::Recipe, limits: Limits) -> Result<Self, BuildError>;
    fn measures(&self) -> impl Serialize;
    fn rating(&self) -> Rating;
    fn figures(&self) -> Vec<Vec<Figure>>;
    fn json(&self) -> impl Serialize;
    /// Writes one of its [`FORMATS`](Self::FORMATS) that is not a picture.
    fn write_data(&self, _: &Self::Extras, _: Format, out: &mut dyn Write) -> Outcome {
        write_puzzle(out, &self.json())
    }
    /// Refuses extras that have no place in a format.
    fn check_extras(_: &Self::Extras, _: Format) -> Outcome {
        Ok(())
    }
    /// The picture as text or SVG: of the game if there is one, else of the bare puzzle.
    fn picture<'a>(&'a self, game: Option<&'a Self::Game>, style: &'a Style) -> Picture<'a>;
    fn legend(&self, language: Language) -> String;
    fn figure(&self) -> pages::Figure<'_>;
    fn replayed(game: &Self::Game) -> (&Self, Replayed);
}

#[derive(Debug, Args)]
pub(crate) struct NoExtras {}

pub(crate) struct Examples {
    pub(super) new: &'static str,
    pub(super) measure: &'static str,
    pub(super) replay: &'static str,
    pub(super) sheet: &'static str,
    pub(super) levels: &'static str,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rule: Option<TapRule>,
}

pub(super) fn limits(common: &Common) -> Limits {
    if common.large { Limits::LARGE } else { Limits::DEFAULT }
}

pub(super) fn build<P: Puzzle>(recipe: &P::Recipe, limits: Limits) -> Outcome<P> {
    P::build(recipe, limits).map_err(|error| unbuildable(error).at(format_args!("{recipe:#}")))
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
    Size::Single(side).fitted_to(shape)
}

/// The size of a flag, where one number may stand for both width and height.
pub(super) fn size_of(shape: Shape, flag: Option<&str>, default: Size) -> Outcome<Size> {
    Ok(flag.map(str::parse::<Size>).transpose()?.map_or(default, |size| size.fitted_to(shape)))
}
