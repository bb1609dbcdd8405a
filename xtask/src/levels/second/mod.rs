//! The second edition: mazes that mislead, and packed arrows.

mod candidates;
mod styles;

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::climb::{Candidate, Ladder, PACKED, Packed};
use super::list::list;
use crate::generated::Generated;
use candidates::{MazeChoices, Mixed};

const MAZES: Ladder = Ladder { levels: 500, easiest: 16, hardest: 1000, head_start: 60.0 };
const MIXED: Ladder = Ladder { levels: 60, easiest: 50, hardest: 700, head_start: 30.0 };

/// Each level with its figure, ascending.
fn climb<C: Candidate>(ladder: &Ladder) -> Result<Vec<(C, u64)>> {
    let level = |index: u32| {
        let found = ladder.level(index, index, |_| true);
        found.with_context(|| format!("no level comes near {}", ladder.rung(index)))
    };
    let mut levels: Vec<_> =
        (0..ladder.levels).into_par_iter().map(level).collect::<Result<_>>()?;
    levels.sort_by_key(|&(_, figure)| figure);
    Ok(levels)
}

pub(super) fn lists() -> Result<[Generated; 3]> {
    let mazes = climb::<MazeChoices>(&MAZES)?;
    let arrows = climb::<Packed>(&PACKED)?;
    let mixed = climb::<Mixed>(&MIXED)?;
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
