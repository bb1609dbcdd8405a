//! What `asobi maze` has of its own: figures, pictures and data.

use std::io::Write;

use asobi_draw::mazes::{MazeSvg, MazeText};
use asobi_draw::{Language, say};
use asobi_formats::mazes::{maze_json, maze_measure_json};
use clap::Args;
use meikyuu_core::{Cell, Maze, MazeGame, MazeRecipe, Rating};
use serde::Serialize;

use super::figures::{Figure, figure};
use super::json::write_puzzle;
use super::looks::{Picture, Style, styled};
use super::maps;
use super::puzzle::{Examples, Puzzle, Replayed};
use crate::common::Format;
use crate::failure::{Failure, Outcome};

#[derive(Debug, Args)]
pub(crate) struct StepsFlag {
    /// Add steps to the JSON: the passages, in the order of carving
    #[arg(long, help_heading = None)]
    steps: bool,
}

#[derive(Serialize)]
struct WithSteps<J> {
    #[serde(flatten)]
    maze: J,
    steps: Vec<(Cell, Cell)>,
}

impl Puzzle for Maze {
    type Recipe = MazeRecipe;
    type Game = MazeGame;
    type Extras = StepsFlag;

    const FORMATS: &[Format] =
        &[Format::Text, Format::Json, Format::Svg, Format::Tiles, Format::Tmx];

    const EXAMPLES: Examples = Examples {
        new: "A recipe is shape:size:algorithm:mode:seed. With options it grows, and still \
            builds the same maze.\n\nExamples:\n  \
            asobi maze new square:12x9:wilson:to-goal:48213 --solution\n  \
            asobi maze new --shape circle --mode centre-out --daily\n  \
            asobi maze new heart:25:prim:keys-3:7 --board wood -o heart.svg\n  \
            asobi maze new --text EMMA --from left --to right -o emma.svg\n  \
            asobi maze new --mask cat.png --size 50 --difficulty hard -o cat.pdf\n  \
            asobi maze new --size 40x25 --rooms 6 --loops 20 -o dungeon.tmx\n  \
            asobi maze new --size 20x20 --rating 55-60 --count 100 --format svg -o mazes/",
        measure: "Examples:\n  \
            asobi maze measure heart:25:prim:keys-3:7\n  \
            asobi maze measure --size 30x30 --seed 1 --count 1000 --format json",
        replay: "Examples:\n  \
            asobi maze replay save.json --format json\n  \
            asobi maze replay save.json -o game.svg",
        sheet: "Examples:\n  \
            asobi maze sheet --size 20x20 --rating 55-60 --count 30 -o book.html\n  \
            asobi maze sheet --level 301-324 --per-page 4 --paper letter -o levels.html",
        levels: "Examples:\n  \
            asobi maze levels --edition 2 --shape heart --rating 40-60\n  \
            asobi maze levels --mode keys --size medium | asobi maze sheet - -o keys.html",
    };

    fn measures(&self) -> impl Serialize {
        maze_measure_json(self)
    }

    fn rating(&self) -> Rating {
        self.measure().rating
    }

    fn on_paper(&self) -> asobi_draw::pages::Figure<'_> {
        self.into()
    }

    fn figures(&self) -> Vec<Vec<Figure>> {
        let (measure, misleading) = (self.measure(), self.misleading());
        let percent = |share: f64| format!("{:.1}%", share * 100.0);
        vec![vec![
            figure!(EFFORT, measure.effort),
            figure!(CELLS, measure.cells),
            figure!(SIZE, measure.size),
            figure!(SOLUTION, measure.solution),
            figure!(DECISIONS, measure.decisions),
            figure!(DETOUR, measure.detour),
            figure!(BRANCHES, measure.branches),
            figure!(LONGEST_BRANCH, measure.longest_branch),
            figure!(WASTED, measure.wasted),
            figure!(DEAD_ENDS, measure.dead_ends),
            figure!(DEAD_END_SHARE, percent(measure.dead_end_share)),
            figure!(JUNCTIONS, measure.junctions),
            figure!(RIVER, percent(measure.river)),
            figure!(MISLED, misleading.misled),
            figure!(TRAPS, misleading.traps),
        ]]
    }

    fn json(&self) -> impl Serialize {
        maze_json(self)
    }

    fn write_data(&self, flag: &StepsFlag, format: Format, out: &mut dyn Write) -> Outcome {
        match format {
            Format::Json if flag.steps => {
                write_puzzle(out, &WithSteps { maze: self.json(), steps: self.steps().collect() })
            }
            Format::Json => write_puzzle(out, &self.json()),
            _ => maps::write_map(self, format, out),
        }
    }

    fn check_extras(flag: &StepsFlag, format: Format) -> Outcome {
        if flag.steps && format != Format::Json {
            return Err(
                Failure::usage("--steps is a key of the JSON").with_advice("add --format json")
            );
        }
        Ok(())
    }

    fn picture<'a>(&'a self, game: Option<&'a MazeGame>, style: &'a Style) -> Picture<'a> {
        styled!(MazeSvg, MazeText, self, game, style)
    }

    fn legend(&self, language: Language) -> String {
        let mut signs = vec![say!(language, mazes::ENDS_LEGEND)];
        signs.extend(self.keys().first().map(|_| say!(language, mazes::KEY_LEGEND)));
        signs.extend(
            self.passages().crossings().next().map(|_| say!(language, mazes::TUNNEL_LEGEND)),
        );
        signs.join("  ")
    }

    fn replayed(game: &MazeGame) -> (&Self, Replayed) {
        let replayed = Replayed {
            recipe: game.maze().recipe().to_string(),
            solved: game.progress().solved,
            moves: game.moves().len(),
            status: game.status().name(),
            hearts: None,
            rule: None,
            strokes: Some(game.progress().strokes),
        };
        (game.maze(), replayed)
    }
}
