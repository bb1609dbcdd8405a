//! What `asobi arrows` has of its own: flags and figures.

use asobi_draw::Language;
use asobi_draw::mazes::{ArrowSvg, ArrowText};
use asobi_draw::pages;
use asobi_formats::mazes::arrows_json;
use clap::Args;
use meikyuu_core::{
    ArrowGame, ArrowPuzzle, ArrowRecipe, ArrowStatus, BuildError, Level, Limits, Rating, Recipe,
    Shape, Size,
};
use serde::Serialize;

use super::looks::{Style, styled};
use super::puzzle::{Examples, NoExtras, Picture, Puzzle, Replayed, size_of, size_with_side};
use super::words::Figure;
use crate::failure::Outcome;
use crate::wording::say;

#[derive(Debug, Args)]
#[group(conflicts_with_all = ["recipes", "level"])]
pub(crate) struct ArrowParts {
    /// square (the default), heart, leaf, star, ring, diamond, cross or moon
    #[arg(long)]
    shape: Option<String>,

    /// WxH for square, else one number [default: 10x10, or 17]
    #[arg(long)]
    size: Option<String>,

    /// The most cells in an arrow
    #[arg(long, value_name = "N", default_value_t = 6)]
    longest: u32,

    /// How many arrows are locked [default: 0, and 1 in a mixed puzzle]
    #[arg(long, value_name = "N")]
    locks: Option<u32>,
}

/// Reads a shape as a recipe would, so that an error lists only those that arrows can have.
fn shape_of(flag: &str) -> Outcome<Shape> {
    if flag.parse() == Ok(Shape::Square) {
        return Ok(Shape::Square);
    }
    Ok(format!("{}:2:1:0", flag.replace(':', " ")).parse::<ArrowRecipe>()?.shape())
}

impl ArrowParts {
    pub(super) fn recipe(&self, seed: u32, default_locks: u32) -> Outcome<ArrowRecipe> {
        let shape = self.shape.as_deref().map(shape_of).transpose()?.unwrap_or_default();
        let default = size_with_side(shape, if shape == Shape::Square { 10 } else { 17 });
        let size = size_of(shape, self.size.as_deref(), default)?;
        let recipe = ArrowRecipe::new(shape, size, self.longest, seed)?;
        Ok(recipe.with_locks(self.locks.unwrap_or(default_locks)))
    }
}

#[derive(Debug, Args)]
pub(crate) struct ArrowLevels {
    /// Only those whose arrows have this shape
    #[arg(long)]
    shape: Option<String>,
}

impl ArrowLevels {
    pub(super) fn levels<R: Recipe>(&self, shape_in: fn(&R) -> Shape) -> Outcome<Vec<Level<R>>> {
        let wanted = self.shape.as_deref().map(shape_of).transpose()?;
        let fits = |level: &Level<R>| wanted.is_none_or(|shape| shape == shape_in(&level.recipe()));
        Ok(R::levels().filter(fits).collect())
    }
}

impl Puzzle for ArrowPuzzle {
    type Recipe = ArrowRecipe;
    type Listed = ArrowRecipe;
    type Game = ArrowGame;
    type Parts = ArrowParts;
    type Filter = ArrowLevels;
    type Extras = NoExtras;

    const EXAMPLES: Examples = Examples {
        new: "A recipe is shape:size:longest:seed[:locks].\n\nExamples:\n  \
            asobi arrows new heart:15:6:77\n  \
            asobi arrows new --size 9x9 --longest 5 --locks 2 --daily\n  \
            asobi arrows new --level 120 --board black -o arrows.svg",
        measure: "Examples:\n  \
            asobi arrows measure square:9x9:5:123:2\n  \
            asobi arrows measure --shape star --size 21 --rating 50-55 --count 20 --format json",
        replay: "Example:\n  asobi arrows replay save.json --format json",
        sheet: "Example:\n  asobi arrows sheet --level 101-112 -o arrows.html",
        levels: "Example:\n  asobi arrows levels --rating 40-45",
    };

    fn recipe_of(parts: &ArrowParts, seed: u32, _: Limits) -> Outcome<ArrowRecipe> {
        parts.recipe(seed, 0)
    }

    fn resized(recipe: &ArrowRecipe, side: u32) -> Option<(ArrowRecipe, Size)> {
        let (shape, size) = (recipe.shape(), size_with_side(recipe.shape(), side));
        let resized = ArrowRecipe::new(shape, size, recipe.longest(), recipe.seed());
        Some((resized.ok()?.with_locks(recipe.locks()), size))
    }

    fn laid_out_cells(recipe: &ArrowRecipe) -> u64 {
        recipe.laid_out_cells()
    }

    fn levels(filter: &ArrowLevels) -> Outcome<Vec<Level<ArrowRecipe>>> {
        filter.levels(ArrowRecipe::shape)
    }

    fn build(recipe: &ArrowRecipe, limits: Limits) -> Result<Self, BuildError> {
        Self::new_within(recipe, limits)
    }

    fn measures(&self) -> impl Serialize {
        self.measure()
    }

    fn rating(&self) -> Rating {
        self.measure().rating
    }

    fn figures(&self) -> Vec<Vec<Figure>> {
        let measure = self.measure();
        vec![vec![
            Figure::effort(measure.effort),
            Figure::new("arrows", "矢印", measure.arrows),
            Figure::new("cells", "マス", measure.cells),
            Figure::new("rounds", "巡目", measure.rounds),
            Figure::new("free", "すぐ出られる矢印", measure.free),
            Figure::new("blocked", "ふさがれた矢印", measure.blocked),
            Figure::new("longest", "最長の矢印", measure.longest),
            Figure::new("locks", "錠", measure.locks),
        ]]
    }

    fn json(&self) -> impl Serialize {
        arrows_json(self)
    }

    fn picture<'a>(&'a self, game: Option<&'a ArrowGame>, style: &'a Style) -> Picture<'a> {
        styled!(ArrowSvg, ArrowText, self, game, style)
    }

    fn legend(&self, language: Language) -> String {
        if self.recipe().locks() > 0 {
            say(language, "═▷ locked", "═▷ 錠付き")
        } else {
            ""
        }
        .into()
    }

    fn figure(&self) -> pages::Figure<'_> {
        self.into()
    }

    fn replayed(game: &ArrowGame) -> (&Self, Replayed) {
        let replayed = Replayed {
            recipe: game.puzzle().recipe().to_string(),
            solved: game.status() == ArrowStatus::Cleared,
            moves: game.moves().len(),
            status: game.status().name(),
            hearts: Some(game.hearts()),
            strokes: None,
        };
        (game.puzzle(), replayed)
    }
}
