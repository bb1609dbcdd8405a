//! What `asobi mixed` has of its own: mostly its two halves, one after the other.

use asobi_draw::Language;
use asobi_draw::mazes::{MixedSvg, MixedText};
use asobi_draw::pages;
use asobi_formats::mazes::mixed_json;
use clap::Args;
use meikyuu_core::{
    ArrowPuzzle, BuildError, Level, Limits, MazeRecipe, MixedGame, MixedPuzzle, MixedRecipe, Mode,
    Rating, Shape, Size,
};
use serde::Serialize;

use super::arrows::{ArrowLevels, ArrowParts};
use super::looks::{Style, styled};
use super::puzzle::{Examples, NoExtras, Picture, Puzzle, Replayed, size_of, size_with_side};
use super::words::Figure;
use crate::failure::Outcome;

#[derive(Debug, Args)]
pub(crate) struct MixedParts {
    #[command(flatten)]
    arrows: ArrowParts,
    #[command(flatten)]
    maze: MazeHalf,
}

#[derive(Debug, Args)]
#[group(conflicts_with_all = ["recipes", "level"])]
struct MazeHalf {
    /// The shape of the maze, as for asobi maze [default: square]
    #[arg(long, value_name = "SHAPE")]
    maze_shape: Option<String>,

    /// The size of the maze [default: 9x9, or 9]
    #[arg(long, value_name = "SIZE")]
    maze_size: Option<String>,

    /// How the maze is carved, as for asobi maze [default: backtracker]
    #[arg(long)]
    algorithm: Option<String>,

    /// The maze's mode, which must be to-goal
    #[arg(long, hide = true)]
    mode: Option<String>,
}

impl Puzzle for MixedPuzzle {
    type Recipe = MixedRecipe;
    type Listed = MixedRecipe;
    type Game = MixedGame;
    type Parts = MixedParts;
    type Filter = ArrowLevels;
    type Extras = NoExtras;

    const EXAMPLES: Examples = Examples {
        new: "A recipe is that of arrows with a lock, |, and that of a to-goal maze. Quote it.\n\n\
            Examples:\n  \
            asobi mixed new 'cross:7:4:9675:1|square:5x5:kruskal:to-goal:126'\n  \
            asobi mixed new --shape heart --locks 2 --maze-shape circle --maze-size 6\n  \
            asobi mixed new --level 40 -o mixed.svg",
        measure: "Example:\n  asobi mixed measure --level 1-10 --format json",
        replay: "Example:\n  asobi mixed replay save.json --format json",
        sheet: "Example:\n  asobi mixed sheet --level 21-30 -o mixed.html",
        levels: "Example:\n  asobi mixed levels --rating 40-60",
    };

    fn recipe_of(parts: &MixedParts, seed: u32, _: Limits) -> Outcome<MixedRecipe> {
        let MazeHalf { maze_shape, maze_size, algorithm, mode } = &parts.maze;
        let shape: Shape = maze_shape.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let size = size_of(shape, maze_size.as_deref(), size_with_side(shape, 9))?;
        let mode = mode.as_deref().map_or(Ok(Mode::ToGoal), str::parse)?;
        let algorithm = algorithm.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let maze = MazeRecipe::new(shape, size, algorithm, mode, seed)?;
        Ok(MixedRecipe::new(parts.arrows.recipe(seed, 1)?, maze)?)
    }

    fn resized(recipe: &MixedRecipe, side: u32) -> Option<(MixedRecipe, Size)> {
        let (arrows, size) = ArrowPuzzle::resized(&recipe.arrows(), side)?;
        Some((MixedRecipe::new(arrows, recipe.maze()).ok()?, size))
    }

    fn laid_out_cells(recipe: &MixedRecipe) -> u64 {
        recipe.arrows().laid_out_cells().saturating_add(recipe.maze().laid_out_cells())
    }

    fn levels(filter: &ArrowLevels) -> Outcome<Vec<Level<MixedRecipe>>> {
        filter.levels(|recipe: &MixedRecipe| recipe.arrows().shape())
    }

    fn build(recipe: &MixedRecipe, limits: Limits) -> Result<Self, BuildError> {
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
        let mut groups = vec![vec![Figure::effort(measure.effort)]];
        groups.extend(self.arrows().figures());
        groups.extend(self.maze().course().figures());
        groups[1][0] = Figure::new("arrows' effort", "矢印の手間", measure.arrows.effort);
        groups[2][0] = Figure::new("maze's effort", "迷路の手間", measure.maze.effort);
        groups
    }

    fn json(&self) -> impl Serialize {
        mixed_json(self)
    }

    fn picture<'a>(&'a self, game: Option<&'a MixedGame>, style: &'a Style) -> Picture<'a> {
        styled!(MixedSvg, MixedText, self, game, style)
    }

    fn legend(&self, language: Language) -> String {
        format!("{}  {}", self.arrows().legend(language), self.maze().course().legend(language))
    }

    fn figure(&self) -> pages::Figure<'_> {
        self.into()
    }

    fn replayed(game: &MixedGame) -> (&Self, Replayed) {
        let replayed = Replayed {
            recipe: game.puzzle().recipe().to_string(),
            moves: game.moves().len(),
            strokes: Some(game.maze().progress().strokes),
            ..ArrowPuzzle::replayed(game.arrows()).1
        };
        (game.puzzle(), replayed)
    }
}
