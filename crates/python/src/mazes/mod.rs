//! Mazes, arrows and mixed puzzles, which share recipes, levels and looks.

mod arrow_game;
mod arrows;
mod choice;
mod looks;
mod maze;
mod maze_game;
mod mixed;

pub(crate) use arrow_game::ArrowGame;
pub(crate) use arrows::{Arrows, arrow_boards};
pub(crate) use choice::levels;
pub(crate) use maze::{Maze, maze_tiles};
pub(crate) use maze_game::MazeGame;
pub(crate) use mixed::{Mixed, MixedGame};
