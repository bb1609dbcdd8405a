//! What `asobi arrows` has of its own: figures and pictures.

use asobi_draw::mazes::{ArrowSvg, ArrowText};
use asobi_draw::{Language, say};
use asobi_formats::mazes::arrows_json;
use meikyuu_core::{ArrowGame, ArrowId, ArrowPuzzle, ArrowRecipe, ArrowStatus, Rating};
use serde::Serialize;

use super::figures::{Figure, figure};
use super::looks::{Picture, Style, styled};
use super::puzzle::{Examples, NoExtras, Puzzle, Replayed};

impl Puzzle for ArrowPuzzle {
    type Recipe = ArrowRecipe;
    type Game = ArrowGame;
    type Extras = NoExtras;

    const EXAMPLES: Examples = Examples {
        new: "A recipe is packed1:shape:size:difficulty:seed[:locks], or for a board with gaps \
            shape:size:longest:seed[:locks].\n\nExamples:\n  \
            asobi arrows new --difficulty hard --shape heart\n  \
            asobi arrows new --text EMMA --size 60 --board ink -o emma.pdf\n  \
            asobi arrows new heart:15:6:77\n  \
            asobi arrows new --size 9x9 --longest 5 --locks 2 --daily\n  \
            asobi arrows new --edition 2 --level 120 --board black -o arrows.svg",
        solve: "The file is the JSON of arrows new, with or without its recipe and solution. If arrows \
            block each other, they are named, and the exit status is 1.\n\nExample:\n  \
            asobi arrows solve my-level.json",
        measure: "Examples:\n  \
            asobi arrows measure square:9x9:5:123:2\n  \
            asobi arrows measure --shape star --size 21 --rating 50-55 --count 20 --format json",
        replay: "Example:\n  asobi arrows replay save.json --format json",
        sheet: "Example:\n  asobi arrows sheet --level 101-112 -o arrows.html",
        levels: "Examples:\n  \
            asobi arrows levels --rating 40-45\n  \
            asobi arrows levels --count 300 | asobi arrows new - -o levels.jsonl",
    };

    fn order(&self) -> Vec<ArrowId> {
        self.solution()
    }

    fn recipe(&self) -> &ArrowRecipe {
        self.recipe()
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
