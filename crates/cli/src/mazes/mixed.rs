//! What `asobi mixed` has of its own: mostly its two halves, one after the other.

use asobi_draw::Language;
use asobi_draw::mazes::{MixedSvg, MixedText};
use asobi_draw::pages;
use asobi_formats::mazes::{mixed_json, mixed_measure_json};
use clap::Args;
use meikyuu_core::{
    ArrowPuzzle, BuildError, Edition, Level, Limits, MazeRecipe, MazeRecipeBuilder, MixedGame,
    MixedPuzzle, MixedRecipe, Mode, Rating, Shape, Size,
};
use serde::Serialize;

use super::arrow_parts::ArrowParts;
use super::arrows::ArrowLevels;
use super::figures::{Figure, figure};
use super::looks::{Picture, Style, styled};
use super::puzzle::{Examples, NoExtras, Puzzle, Replayed, size_of, size_with_side};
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
}

impl Puzzle for MixedPuzzle {
    type Recipe = MixedRecipe;
    type Game = MixedGame;
    type Parts = MixedParts;
    type Filter = ArrowLevels;
    type Extras = NoExtras;

    const EXAMPLES: Examples = Examples {
        new: "A recipe is that of arrows with a lock, ~ or a quoted |, and that of a to-goal maze.\n\n\
            Examples:\n  \
            asobi mixed new --difficulty medium --size 14x14 --locks 2\n  \
            asobi mixed new 'cross:7:4:9675:1|square:5x5:kruskal:to-goal:126'\n  \
            asobi mixed new --shape heart --locks 2 --maze-shape circle --maze-size 6\n  \
            asobi mixed new --edition 2 --level 40 -o mixed.svg",
        measure: "Example:\n  asobi mixed measure --level 1-10 --format json",
        replay: "Example:\n  asobi mixed replay save.json --format json",
        sheet: "Example:\n  asobi mixed sheet --level 21-30 -o mixed.html",
        levels: "Example:\n  asobi mixed levels --rating 40-60",
    };

    fn recipe_of(parts: &MixedParts, seed: u32, limits: Limits) -> Outcome<MixedRecipe> {
        let MazeHalf { maze_shape, maze_size, algorithm } = &parts.maze;
        let shape: Shape = maze_shape.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let size = size_of(shape, maze_size.as_deref(), size_with_side(shape, 9))?;
        let algorithm = algorithm.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let maze =
            MazeRecipe::builder().with_shape(shape).with_size(size).with_algorithm(algorithm);
        let maze =
            parts.arrows.difficulty()?.into_iter().fold(maze, MazeRecipeBuilder::with_difficulty);
        let maze = maze.with_mode(Mode::ToGoal).with_seed(seed).build()?;
        Ok(MixedRecipe::new(parts.arrows.design(seed, 1, limits)?, maze)?)
    }

    fn resized(design: &MixedRecipe, side: u32) -> Option<(MixedRecipe, Size)> {
        let (arrows, size) = ArrowPuzzle::resized(design.arrows(), side)?;
        Some((MixedRecipe::new(arrows, design.maze().clone()).ok()?, size))
    }

    fn may_lack_locks(design: &MixedRecipe) -> bool {
        ArrowPuzzle::may_lack_locks(design.arrows())
    }

    fn levels(filter: &ArrowLevels, edition: Edition) -> Outcome<Vec<Level<MixedRecipe>>> {
        filter.levels(edition, MixedRecipe::arrows)
    }

    fn build(design: &MixedRecipe, limits: Limits) -> Result<Self, BuildError> {
        Self::new_within(design, limits)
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

    fn figure(&self) -> pages::Figure<'_> {
        self.into()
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
