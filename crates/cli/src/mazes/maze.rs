//! What `asobi maze` has of its own: flags and figures.

use asobi_draw::Language;
use asobi_draw::mazes::{MazeSvg, MazeText};
use asobi_draw::pages;
use asobi_formats::mazes::maze_json;
use clap::Args;
use meikyuu_core::{
    Algorithm, BuildError, Level, Limits, Maze, MazeFilter, MazeGame, MazeMeasure, MazeRecipe,
    Rating, Shape, Size,
};
use serde::Serialize;

use super::looks::{Style, styled};
use super::puzzle::{Examples, Picture, Puzzle, Replayed, size_of, size_with_side};
use super::words::Figure;
use crate::failure::Outcome;
use crate::wording::say;

#[derive(Debug, Args)]
#[group(conflicts_with_all = ["recipes", "level"])]
pub(crate) struct MazeParts {
    /// square (the default), hex, triangle, circle, hexagon, pyramid, heart, leaf, star, ring,
    /// diamond, cross or moon
    #[arg(long)]
    shape: Option<String>,

    /// WxH for square, hex and triangle, else one number [default: to fit a terminal]
    #[arg(long)]
    size: Option<String>,

    /// backtracker (the default), hunt, growing, prim, kruskal, wilson or eller
    #[arg(long)]
    algorithm: Option<String>,

    /// enter-leave (the default), to-goal, centre-out or keys-N
    #[arg(long)]
    mode: Option<String>,
}

#[derive(Debug, Args)]
pub(crate) struct MazeLevels {
    /// Only this shape
    #[arg(long)]
    shape: Option<String>,

    /// Only enter-leave, to-goal, centre-out or keys; keys-N is N keys or more
    #[arg(long)]
    mode: Option<String>,

    /// Only small, medium, large or huge
    #[arg(long)]
    size: Option<String>,
}

/// Each is about as wide as a terminal.
fn default_size(shape: Shape) -> Size {
    match shape {
        Shape::Square | Shape::Hex => Size::Rectangle { width: 16, height: 12 },
        Shape::Triangle => Size::Rectangle { width: 23, height: 10 },
        Shape::Circle => Size::Single(9),
        Shape::Hexagon => Size::Single(7),
        Shape::Pyramid => Size::Single(13),
        _ => Size::Single(25),
    }
}

pub(super) fn algorithm_of(flag: Option<&str>) -> Outcome<Algorithm> {
    Ok(flag.map_or(Ok(Algorithm::Backtracker), str::parse)?)
}

impl Puzzle for Maze {
    type Recipe = MazeRecipe;
    type Game = MazeGame;
    type Measure = MazeMeasure;
    type Parts = MazeParts;
    type Filter = MazeLevels;

    const EXAMPLES: Examples = Examples {
        new: "A recipe is shape:size:algorithm:mode:seed.\n\nExamples:\n  \
            asobi maze new square:12x9:wilson:to-goal:48213 --solution\n  \
            asobi maze new --shape circle --mode centre-out --daily\n  \
            asobi maze new heart:25:prim:keys-3:7 --board wood -o heart.svg\n  \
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
            asobi maze levels --shape heart --rating 40-60\n  \
            asobi maze levels --mode keys --size medium | asobi maze sheet - -o keys.html",
    };

    fn recipe_of(parts: &MazeParts, seed: u32) -> Outcome<MazeRecipe> {
        let shape = parts.shape.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let size = size_of(shape, parts.size.as_deref(), default_size(shape))?;
        let mode = parts.mode.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        Ok(MazeRecipe::new(shape, size, algorithm_of(parts.algorithm.as_deref())?, mode, seed)?)
    }

    fn resized(recipe: &MazeRecipe, side: u32) -> Option<(MazeRecipe, Size)> {
        let (shape, size) = (recipe.shape(), size_with_side(recipe.shape(), side));
        let resized =
            MazeRecipe::new(shape, size, recipe.algorithm(), recipe.mode(), recipe.seed());
        Some((resized.ok()?, size))
    }

    fn laid_out_cells(recipe: &MazeRecipe) -> u64 {
        recipe.laid_out_cells()
    }

    fn levels(flags: &MazeLevels) -> Outcome<Vec<Level<MazeRecipe>>> {
        let mut filter = MazeFilter::new();
        if let Some(shape) = &flags.shape {
            filter = filter.with_shape(shape.parse()?);
        }
        if let Some(mode) = &flags.mode {
            filter = filter.with_mode(mode.parse()?);
        }
        if let Some(size) = &flags.size {
            filter = filter.with_size(size.parse()?);
        }
        Ok(filter.levels().collect())
    }

    fn build(recipe: &MazeRecipe, limits: Limits) -> Result<Self, BuildError> {
        Self::new_within(recipe, limits)
    }

    fn measures(&self) -> MazeMeasure {
        self.measure()
    }

    fn rating(measure: &MazeMeasure) -> Rating {
        measure.rating
    }

    fn figures(measure: &MazeMeasure) -> Vec<Vec<Figure>> {
        let percent = |share: f64| format!("{:.1}%", share * 100.0);
        vec![vec![
            Figure::effort(measure.effort),
            Figure::new("cells", "マス", measure.cells),
            Figure::new("size", "大きさ", measure.size),
            Figure::new("solution", "正解の道", measure.solution),
            Figure::new("decisions", "分かれ道の選択", measure.decisions),
            Figure::new("detour", "鍵への寄り道", measure.detour),
            Figure::new("branches", "枝道", measure.branches),
            Figure::new("longest branch", "最長の枝道", measure.longest_branch),
            Figure::new("wasted", "枝道の深さ合計", measure.wasted),
            Figure::new("dead ends", "行き止まり", measure.dead_ends),
            Figure::new("dead-end share", "行き止まりの割合", percent(measure.dead_end_share)),
            Figure::new("junctions", "分岐点", measure.junctions),
            Figure::new("river", "一本道の割合", percent(measure.river)),
        ]]
    }

    fn json(&self) -> impl Serialize {
        maze_json(self)
    }

    fn picture<'a>(&'a self, game: Option<&'a MazeGame>, style: &'a Style) -> Picture<'a> {
        styled!(MazeSvg, MazeText, self, game, style)
    }

    fn legend(&self, language: Language) -> String {
        let ends = say(language, "S start  G goal", "S スタート  G ゴール");
        let keys = if self.keys().is_empty() { "" } else { say(language, "  K key", "  K 鍵") };
        format!("{ends}{keys}")
    }

    fn figure(&self) -> pages::Figure<'_> {
        self.into()
    }

    fn replayed(game: &MazeGame) -> (&Self, Replayed) {
        let replayed = Replayed {
            recipe: game.maze().recipe().to_string(),
            solved: game.progress().solved,
            moves: game.moves().len(),
            status: game.status().name(),
            hearts: None,
            strokes: Some(game.progress().strokes),
        };
        (game.maze(), replayed)
    }
}
