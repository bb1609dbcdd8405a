//! Finds the level lists of meikyuu-core, and writes them as Rust.

#[path = "../../../crates/meikyuu-core/src/levels/climb.rs"]
mod climb;
pub(crate) mod first_release;
mod ladder;
mod list;
mod second;
mod styles;

use anyhow::{Context, Result};
use meikyuu_core::{
    ArrowPuzzle, ArrowRecipe, Difficulty, Maze, MazeRecipe, MixedRecipe, Shape, Size,
};

use crate::generated::Freshness;
use climb::Ladder;
use list::{board, list};

const MAZES: Ladder = Ladder { levels: 1000, easiest: 9, hardest: 5400, head_start: 60.0 };
const ARROWS: Ladder = Ladder { levels: 300, easiest: 8, hardest: 480, head_start: 120.0 };
const MIXED: Ladder = Ladder { levels: 100, easiest: 40, hardest: 640, head_start: 30.0 };

pub(crate) fn run(freshness: Freshness) -> Result<()> {
    freshness.apply("levels", &second::lists()?)?;
    let mazes = MAZES.climb(styles::mazes, has_its_keys)?;
    let arrows = ARROWS.climb(styles::arrows, |_| true)?;
    let mixed = MIXED.climb(styles::mixed, |_| true)?;
    let all_names = "{Algorithm::*, Shape::*}";
    let files = [
        list("levels", "Maze", "MAZES", ", ShortMode::*", all_names, mazes.iter().map(maze_row))?,
        list("levels", "Arrow", "ARROWS", "", "Shape::*", arrows.iter().map(arrow_row))?,
        list("levels", "Mixed", "MIXED", "", all_names, mixed.iter().map(mixed_row))?,
    ];
    freshness.apply("levels", &files)
}

fn has_its_keys(recipe: &MazeRecipe) -> bool {
    Maze::new(recipe).is_ok_and(|maze| maze.keys().len() as u32 == recipe.mode().keys())
}

fn maze_row((recipe, effort): &(MazeRecipe, u64)) -> Result<String> {
    let (board, seed) = (board(recipe.shape(), recipe.size()), recipe.seed());
    let (algorithm, mode) = (recipe.algorithm(), recipe.mode());
    let cells = Maze::new(recipe)?.measure().cells;
    Ok(format!("{board}, {algorithm:?}, {mode:?}, {seed}, {effort}, {cells}"))
}

/// Its frame, and its longest arrow.
fn arrow_board(recipe: &ArrowRecipe) -> Result<String> {
    let (shape, longest) = recipe.shape().zip(recipe.longest()).context("it is not packed")?;
    Ok(format!("{}, {longest}", board(shape, recipe.size())))
}

fn arrow_row((recipe, effort): &(ArrowRecipe, u64)) -> Result<String> {
    Ok(format!("{}, {}, {effort}", arrow_board(recipe)?, recipe.seed()))
}

fn mixed_row((recipe, effort): &(MixedRecipe, u64)) -> Result<String> {
    let (arrows, maze) = (recipe.arrows(), recipe.maze());
    let (locks, algorithm) = (arrows.locks(), maze.algorithm());
    let (arrows, maze) = (arrow_board(arrows)?, board(maze.shape(), maze.size()));
    let seed = recipe.seed();
    Ok(format!("({arrows}, {locks}), ({maze}, {algorithm:?}), {seed}, {effort}"))
}
