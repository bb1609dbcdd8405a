//! Mazes, arrows and mixed puzzles, which share recipes, levels and looks.

mod arrow_game;
mod arrows;
mod choice;
mod classes;
mod looks;
mod maze;
mod maze_game;
mod mixed;

pub(crate) use arrow_game::{ArrowGame, hearts};
pub(crate) use arrows::{Arrows, arrow_boards, write_planes};
pub(crate) use choice::{Series, levels};
pub(crate) use maze::{Maze, maze_tiles, tiles_of};
pub(crate) use maze_game::{MazeGame, end};
pub(crate) use mixed::{Mixed, MixedGame};
