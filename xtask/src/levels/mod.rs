//! Finds the level lists of meikyuu-core, and writes them as Rust.

pub(crate) mod first_release;
mod ladder;
mod styles;

use anyhow::Result;
use meikyuu_core::{ArrowRecipe, Maze, MazeRecipe, MixedRecipe, Shape, Size};

use crate::generated::{Freshness, Generated};
use ladder::Ladder;

const MAZES: Ladder = Ladder { levels: 1000, easiest: 9, hardest: 5400, head_start: 60.0 };
const ARROWS: Ladder = Ladder { levels: 300, easiest: 8, hardest: 480, head_start: 120.0 };
const MIXED: Ladder = Ladder { levels: 100, easiest: 40, hardest: 640, head_start: 30.0 };

pub(crate) fn run(freshness: Freshness) -> Result<()> {
    let mazes = MAZES.climb(styles::mazes, has_its_keys)?;
    let arrows = ARROWS.climb(styles::arrows, |_| true)?;
    let mixed = MIXED.climb(styles::mixed, |_| true)?;
    let all_names = "{Algorithm::*, Shape::*}";
    let files = [
        list("Maze", "MAZES", ", ShortMode::*", all_names, mazes.iter().map(maze_row))?,
        list("Arrow", "ARROWS", "", "Shape::*", arrows.iter().map(arrow_row))?,
        list("Mixed", "MIXED", "", all_names, mixed.iter().map(mixed_row))?,
    ];
    freshness.apply("levels", &files)
}

fn has_its_keys(recipe: &MazeRecipe) -> bool {
    Maze::new(recipe).is_ok_and(|maze| maze.keys().len() as u32 == recipe.mode().keys())
}

fn list(
    kind: &str,
    constant: &str,
    row_imports: &str,
    crate_imports: &str,
    rows: impl Iterator<Item = Result<String>>,
) -> Result<Generated> {
    let mut text = format!(
        "// Written by `cargo xtask levels`. Do not edit: a level keeps its number and recipe.\n\n\
         use super::rows::{{Board, {kind}Row{row_imports}}};\nuse crate::{crate_imports};\n\n\
         pub(crate) const {constant}: &[{kind}Row] = &[\n"
    );
    for (number, row) in (1..).zip(rows) {
        text += &format!("    {kind}Row({}), // {number}\n", row?);
    }
    text += "];\n";
    let path = format!("crates/meikyuu-core/src/levels/{}_list.rs", kind.to_lowercase());
    Ok(Generated::new(path, text))
}

fn maze_row((recipe, effort): &(MazeRecipe, u64)) -> Result<String> {
    let (board, seed) = (board(recipe.shape(), recipe.size()), recipe.seed());
    let (algorithm, mode) = (recipe.algorithm(), recipe.mode());
    let cells = Maze::new(recipe)?.measure().cells;
    Ok(format!("{board}, {algorithm:?}, {mode:?}, {seed}, {effort}, {cells}"))
}

fn arrow_row((recipe, effort): &(ArrowRecipe, u64)) -> Result<String> {
    let board = board(recipe.shape(), recipe.size());
    Ok(format!("{board}, {}, {}, {effort}", recipe.longest(), recipe.seed()))
}

fn mixed_row((recipe, effort): &(MixedRecipe, u64)) -> Result<String> {
    let (arrows, maze) = (recipe.arrows(), recipe.maze());
    let (longest, locks, algorithm) = (arrows.longest(), arrows.locks(), maze.algorithm());
    let (arrows, maze) = (board(arrows.shape(), arrows.size()), board(maze.shape(), maze.size()));
    let seed = recipe.seed();
    Ok(format!("({arrows}, {longest}, {locks}), ({maze}, {algorithm:?}), {seed}, {effort}"))
}

fn board(shape: Shape, size: Size) -> String {
    match size {
        Size::Rectangle { width, height } => format!("Board({shape:?}, {width}, {height})"),
        Size::Single(size) => format!("Board({shape:?}, {size}, {size})"),
    }
}
