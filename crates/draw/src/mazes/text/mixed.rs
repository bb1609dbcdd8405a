use std::fmt::{self, Write};

use meikyuu_core::{MixedGame, MixedPuzzle};

use super::{ArrowText, MazeText, Settings, settings};
use crate::picture::picture;

/// A mixed puzzle, or a game of one, for a terminal: the arrows, and under them the maze.
#[derive(Clone, Copy, Debug)]
pub struct MixedText<'a> {
    arrows: ArrowText<'a>,
    maze: MazeText<'a>,
    settings: Settings,
}

impl<'a> MixedText<'a> {
    /// Both halves, before any move.
    pub const fn new(puzzle: &'a MixedPuzzle) -> Self {
        let (arrows, maze) = (ArrowText::new(puzzle.arrows()), MazeText::new(puzzle.maze()));
        Self { arrows, maze, settings: Settings::DEFAULT }
    }

    /// Both halves, as they stand in the game.
    pub fn of_game(game: &'a MixedGame) -> Self {
        let (arrows, maze) = (ArrowText::of_game(game.arrows()), MazeText::of_game(game.maze()));
        Self { arrows, maze, settings: Settings::DEFAULT }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let Self { mut arrows, mut maze, settings } = *self;
        (arrows.settings, maze.settings) = (settings, settings);
        write!(out, "{arrows}\n{maze}")
    }
}

settings!(MixedText<'_>);
picture!(MixedText<'_>);
