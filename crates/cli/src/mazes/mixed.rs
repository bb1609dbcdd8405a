//! What `asobi mixed` has of its own: mostly its two halves, one after the other.

use asobi_draw::Language;
use asobi_draw::mazes::{MixedSvg, MixedText};
use asobi_formats::mazes::{mixed_json, mixed_measure_json};
use meikyuu_core::{ArrowPuzzle, MixedGame, MixedPuzzle, MixedRecipe, Rating};
use serde::Serialize;

use super::figures::{Figure, figure};
use super::looks::{Picture, Style, styled};
use super::puzzle::{Examples, NoExtras, Puzzle, Replayed};

impl Puzzle for MixedPuzzle {
    type Recipe = MixedRecipe;
    type Game = MixedGame;
    type Extras = NoExtras;

    const EXAMPLES: Examples = Examples {
        new: "A recipe is that of arrows with a lock, ~ or a quoted |, and that of a to-goal maze.\n\n\
            Examples:\n  \
            asobi mixed new --difficulty medium --size 14x14 --locks 2\n  \
            asobi mixed new 'cross:7:4:9675:1|square:5x5:kruskal:to-goal:126'\n  \
            asobi mixed new --shape heart --locks 2 --maze-shape circle --maze-size 6\n  \
            asobi mixed new --edition 2 --level 40 -o mixed.svg",
        solve: "The file is the JSON of mixed new.\n\nExample:\n  asobi mixed solve my-level.json",
        measure: "Example:\n  asobi mixed measure --level 1-10 --format json",
        replay: "Example:\n  asobi mixed replay save.json --format json",
        sheet: "Example:\n  asobi mixed sheet --level 21-30 -o mixed.html",
        levels: "Example:\n  asobi mixed levels --rating 40-60",
    };

    fn order(&self) -> Vec<meikyuu_core::ArrowId> {
        self.arrows().solution()
    }

    fn recipe(&self) -> &MixedRecipe {
        self.recipe()
    }

    fn measures(&self) -> impl Serialize {
        mixed_measure_json(self)
    }

    fn rating(&self) -> Rating {
        self.measure().rating
    }

    fn figures(&self) -> Vec<Vec<Figure>> {
        let measure = self.measure();
        let mut groups = vec![vec![figure!(EFFORT, measure.effort)]];
        groups.extend(self.arrows().figures());
        groups.extend(self.maze().figures());
        groups[1][0] = figure!(ARROWS_EFFORT, measure.arrows.effort);
        groups[2][0] = figure!(MAZE_EFFORT, measure.maze.effort);
        groups
    }

    fn json(&self) -> impl Serialize {
        mixed_json(self)
    }

    fn picture<'a>(&'a self, game: Option<&'a MixedGame>, style: &'a Style) -> Picture<'a> {
        styled!(MixedSvg, MixedText, self, game, style)
    }

    fn legend(&self, language: Language) -> String {
        format!("{}  {}", self.arrows().legend(language), self.maze().legend(language))
    }

    fn replayed(game: &MixedGame) -> (&Self, Replayed) {
        let replayed = Replayed {
            recipe: game.puzzle().recipe().to_string(),
            moves: game.moves().len(),
            strokes: Some(game.maze().progress().strokes),
            rule: Some(game.rule()),
            ..ArrowPuzzle::replayed(game.arrows()).1
        };
        (game.puzzle(), replayed)
    }
}
