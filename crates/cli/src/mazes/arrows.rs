//! What `asobi arrows` has of its own: figures and pictures.

use asobi_draw::mazes::{ArrowSvg, ArrowText};
use asobi_draw::pages;
use asobi_draw::{Language, say};
use asobi_formats::mazes::arrows_json;
use clap::Args;
use meikyuu_core::{
    ArrowGame, ArrowPuzzle, ArrowRecipe, ArrowStatus, BuildError, Edition, Level, Limits, Rating,
    Recipe, Size,
};
use serde::Serialize;

use super::arrow_parts::{ArrowParts, shape_of};
use super::figures::{Figure, figure};
use super::looks::{Picture, Style, styled};
use super::puzzle::{Examples, NoExtras, Puzzle, Replayed, size_with_side};
use crate::failure::Outcome;

#[derive(Debug, Args)]
pub(crate) struct ArrowLevels {
    /// Only those whose arrows have this shape
    #[arg(long)]
    shape: Option<String>,
}

impl ArrowLevels {
    pub(super) fn levels<D: Recipe>(
        &self,
        edition: Edition,
        arrows_of: fn(&D) -> &ArrowRecipe,
    ) -> Outcome<Vec<Level<D>>> {
        let wanted = self.shape.as_deref().map(shape_of).transpose()?;
        let fits =
            |level: &Level<D>| wanted.is_none() || wanted == arrows_of(level.recipe()).shape();
        Ok(edition.levels().filter(fits).collect())
    }
}

impl Puzzle for ArrowPuzzle {
    type Recipe = ArrowRecipe;
    type Game = ArrowGame;
    type Parts = ArrowParts;
    type Filter = ArrowLevels;
    type Extras = NoExtras;

    const EXAMPLES: Examples = Examples {
        new: "A recipe is packed1:shape:size:difficulty:seed[:locks], or for a board with gaps \
            shape:size:longest:seed[:locks].\n\nExamples:\n  \
            asobi arrows new --difficulty hard --shape heart\n  \
            asobi arrows new --text EMMA --size 60 --board ink -o emma.pdf\n  \
            asobi arrows new heart:15:6:77\n  \
            asobi arrows new --size 9x9 --longest 5 --locks 2 --daily\n  \
            asobi arrows new --edition 2 --level 120 --board black -o arrows.svg",
        measure: "Examples:\n  \
            asobi arrows measure square:9x9:5:123:2\n  \
            asobi arrows measure --shape star --size 21 --rating 50-55 --count 20 --format json",
        replay: "Example:\n  asobi arrows replay save.json --format json",
        sheet: "Example:\n  asobi arrows sheet --level 101-112 -o arrows.html",
        levels: "Example:\n  asobi arrows levels --rating 40-45",
    };

    fn recipe_of(parts: &ArrowParts, seed: u32, limits: Limits) -> Outcome<ArrowRecipe> {
        parts.design(seed, 0, limits)
    }

    fn resized(design: &ArrowRecipe, side: u32) -> Option<(ArrowRecipe, Size)> {
        let (shape, seed) = (design.shape()?, design.seed());
        let size = size_with_side(shape, side);
        let resized = match design.longest() {
            Some(longest) => ArrowRecipe::new(shape, size, longest, seed),
            None => ArrowRecipe::packed(shape, size, design.difficulty()?, seed),
        };
        Some((resized.ok()?.with_locks(design.locks()), size))
    }

    fn may_lack_locks(design: &ArrowRecipe) -> bool {
        // Any packed arrow can take a lock, and there is always one.
        design.locks() > u32::from(design.difficulty().is_some())
    }

    fn levels(filter: &ArrowLevels, edition: Edition) -> Outcome<Vec<Level<ArrowRecipe>>> {
        filter.levels(edition, |design| design)
    }

    fn build(design: &ArrowRecipe, limits: Limits) -> Result<Self, BuildError> {
        Self::new_within(design, limits)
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
            figure!(EFFORT, measure.effort),
            figure!(ARROWS, measure.arrows),
            figure!(CELLS, measure.cells),
            figure!(ROUNDS, measure.rounds),
            figure!(FREE, measure.free),
            figure!(BLOCKED, measure.blocked),
            figure!(LONGEST, measure.longest),
            figure!(LOCKS, measure.locks),
        ]]
    }

    fn json(&self) -> impl Serialize {
        arrows_json(self)
    }

    fn picture<'a>(&'a self, game: Option<&'a ArrowGame>, style: &'a Style) -> Picture<'a> {
        styled!(ArrowSvg, ArrowText, self, game, style)
    }

    fn legend(&self, language: Language) -> String {
        if self.recipe().locks() > 0 { say!(language, mazes::LOCK_LEGEND) } else { "" }.into()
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
            rule: None,
        };
        (game.puzzle(), replayed)
    }
}
