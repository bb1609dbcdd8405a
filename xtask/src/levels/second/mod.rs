//! The second edition: mazes that mislead, and packed arrows.

mod candidates;
mod search;
mod styles;

use anyhow::{Context, Result};

use super::ladder::Ladder;
use super::list::list;
use crate::generated::Generated;
use candidates::{MazeChoices, Mixed, Packed};

const MAZES: Ladder = Ladder { levels: 500, easiest: 16, hardest: 1000, head_start: 60.0 };
const ARROWS: Ladder = Ladder { levels: 200, easiest: 14, hardest: 720, head_start: 60.0 };
const MIXED: Ladder = Ladder { levels: 60, easiest: 50, hardest: 700, head_start: 30.0 };

pub(super) fn lists() -> Result<[Generated; 3]> {
    let mazes = search::climb::<MazeChoices>(&MAZES)?;
    let arrows = search::climb::<Packed>(&ARROWS)?;
    let mixed = search::climb::<Mixed>(&MIXED)?;
    let maze_row = |(maze, _): &(MazeChoices, u64)| {
        let (recipe, measure) = (&maze.recipe, maze.maze().context("it was built")?.measure());
        let (mode, seed, effort, cells) =
            (recipe.mode(), recipe.seed(), measure.effort, measure.cells);
        Ok(format!("{}, {seed}, {effort}, {cells}", maze.row(&format!("{mode:?}, "))))
    };
    let arrow_row = |(arrows, effort): &(Packed, u64)| {
        Ok(format!("{}, {}, {effort}", arrows.row(), arrows.seed))
    };
    let mixed_row = |(Mixed { arrows, maze }, effort): &(Mixed, u64)| {
        Ok(format!("{}, {}, {}, {effort}", arrows.row(), maze.row(""), arrows.seed))
    };
    let (folder, options) = ("levels/second", ", Options, Start::*");
    let (with_modes, all) =
        (", Options, ShortMode::*, Start::*", "{Algorithm::*, Difficulty::*, Shape::*}");
    Ok([
        list(
            folder,
            "Maze",
            "MAZES",
            with_modes,
            "{Algorithm::*, Shape::*}",
            mazes.iter().map(maze_row),
        )?,
        list(
            folder,
            "Arrow",
            "ARROWS",
            "",
            "{Difficulty::*, Shape::*}",
            arrows.iter().map(arrow_row),
        )?,
        list(folder, "Mixed", "MIXED", options, all, mixed.iter().map(mixed_row))?,
    ])
}
