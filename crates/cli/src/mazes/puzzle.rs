//! What the verbs need to know of a maze, arrows or a mixed puzzle.

use std::fmt::Debug;
use std::io::Write;

use asobi_draw::Language;
use asobi_formats::mazes::Game;
use asobi_request::mazes::{OwnFile, Requested};
use clap::Args;
use meikyuu_core::{ArrowId, Limits, Place, Rating, TapRule};
use serde::Serialize;

use super::figures::Figure;
use super::json::write_puzzle;
use super::looks::{Picture, PictureFlags, Style};
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::request::System;

/// The tiles of a file from its start to its goal, if it is a map of tiles.
pub(super) type Way<'a> = Option<&'a [Place]>;

pub(crate) trait Puzzle:
    Into<asobi_request::Puzzle> + Debug + Send + Sized + 'static
{
    type Recipe: Requested<Puzzle = Self> + Serialize;
    type Game: Game;
    /// The flags that only `new` and `solve` have.
    type Extras: Args + Debug + Sync;

    const EXAMPLES: Examples;
    /// The formats of `new`.
    const FORMATS: &[Format] = PictureFlags::FORMATS;

    /// The puzzles of a file, each with its way if it is a map of tiles.
    fn solved(file: &OwnFile) -> Outcome<Vec<(Self, Option<Vec<Place>>)>> {
        let build = |text: &String| Ok((text.parse::<Self::Recipe>()?.build(file.limits)?, None));
        asobi_print::own_recipes(file, &System)?.iter().map(build).collect()
    }
    /// The arrows in an order that clears them, if it has any.
    fn order(&self) -> Vec<ArrowId> {
        Vec::new()
    }
    fn recipe(&self) -> &Self::Recipe;
    fn measures(&self) -> impl Serialize;
    fn rating(&self) -> Rating;
    fn figures(&self) -> Vec<Vec<Figure>>;
    fn json(&self) -> impl Serialize;
    /// Writes one of its [`FORMATS`](Self::FORMATS) that is not a picture.
    fn write_data(&self, _: Way<'_>, _: &Self::Extras, _: Format, out: &mut dyn Write) -> Outcome {
        write_puzzle(out, &self.json())
    }
    /// Refuses extras that have no place in a format.
    fn check_extras(_: &Self::Extras, _: Format) -> Outcome {
        Ok(())
    }
    /// The picture as text or SVG: of the game if there is one, else of the bare puzzle.
    fn picture<'a>(&'a self, game: Option<&'a Self::Game>, style: &'a Style) -> Picture<'a>;
    fn legend(&self, language: Language) -> String;
    fn replayed(game: &Self::Game) -> (&Self, Replayed);
}

#[derive(Debug, Args)]
pub(crate) struct NoExtras {}

pub(crate) struct Examples {
    pub(super) new: &'static str,
    pub(super) solve: &'static str,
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
