//! What `asobi maze` has of its own: figures, pictures and data.

use std::io::Write;

use asobi_draw::mazes::{MazeSvg, MazeText};
use asobi_draw::{Language, say};
use asobi_formats::mazes::{geometry_json, maze_json, maze_measure_json};
use asobi_request::mazes::OwnFile;
use clap::Args;
use meikyuu_core::{Cell, Maze, MazeGame, MazeRecipe, Place, Rating};
use serde::Serialize;

use super::figures::{Figure, figure};
use super::json::write_puzzle;
use super::looks::{Picture, Style, styled};
use super::maps;
use super::puzzle::{Examples, Puzzle, Replayed, Way};
use crate::common::Format;
use crate::failure::{Failure, Outcome};
use crate::request::System;

#[derive(Debug, Args)]
pub(crate) struct JsonFlags {
    /// Add steps to the JSON: the passages, in the order of carving
    #[arg(long, help_heading = None)]
    steps: bool,

    /// Add bounds, walls and each cell's outline to the JSON, to draw the maze yourself
    #[arg(long, help_heading = None)]
    geometry: bool,
}

#[derive(Serialize)]
struct WithMore<J, G> {
    #[serde(flatten)]
    maze: J,
    #[serde(skip_serializing_if = "Option::is_none")]
    way: Option<Vec<(u32, u32)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<(Cell, Cell)>>,
    #[serde(flatten)]
    geometry: Option<G>,
}

impl Puzzle for Maze {
    type Recipe = MazeRecipe;
    type Game = MazeGame;
    type Extras = JsonFlags;

    const FORMATS: &[Format] =
        &[Format::Text, Format::Json, Format::Svg, Format::Tiles, Format::Tmx, Format::Tmj];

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
        solve: "A maze is tiles as text or CSV, a drawing of lines, a MovingAI or Tiled map, our JSON, \
            or a clean picture. Its ends are marked S and G, or are the two openings in its outer \
            wall. With no way through, the exit status is 1.\n\nExamples:\n  \
            asobi maze solve dungeon.txt\n  \
            asobi maze solve scan.png -o answer.pdf\n  \
            asobi maze solve map.csv --legend 0=wall,1=floor --from 2,2 --to 9,14 --format json",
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

    fn solved(file: &OwnFile) -> Outcome<Vec<(Self, Option<Vec<Place>>)>> {
        Ok(asobi_print::own_mazes(file, &System)?.into_iter().map(|it| (it.maze, it.way)).collect())
    }

    fn recipe(&self) -> &MazeRecipe {
        self.recipe()
    }

    fn measures(&self) -> impl Serialize {
        maze_measure_json(self)
    }

    fn rating(&self) -> Rating {
        self.measure().rating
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

    fn write_data(
        &self,
        way: Way<'_>,
        flags: &JsonFlags,
        format: Format,
        out: &mut dyn Write,
    ) -> Outcome {
        if format != Format::Json {
            return maps::write_map(self, format, out);
        }
        let way = way.map(|way| way.iter().map(|tile| (tile.row, tile.column)).collect());
        let steps = flags.steps.then(|| self.steps().collect());
        let geometry = flags.geometry.then(|| geometry_json(self));
        write_puzzle(out, &WithMore { maze: self.json(), way, steps, geometry })
    }

    fn check_extras(flags: &JsonFlags, format: Format) -> Outcome {
        let flag = if flags.steps { "--steps is a key" } else { "--geometry is a part" };
        if (flags.steps || flags.geometry) && format != Format::Json {
            return Err(
                Failure::usage(format_args!("{flag} of the JSON")).with_advice("add --format json")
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
        let tunnel = self.passages().crossings().next();
        signs.extend(tunnel.map(|_| say!(language, mazes::TUNNEL_LEGEND)));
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
