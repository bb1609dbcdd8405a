//! Mixed puzzles and their games, whose halves are looked at as arrows and a maze.

use asobi_draw::mazes::{MixedSvg, MixedText};
use asobi_formats::mazes::{mixed_json, mixed_measure_json};
use meikyuu_core::{
    ArrowChange, ArrowMove, MazeMove, MixedChange, MixedMove, MixedPuzzle, MixedRecipe,
};
use pyo3::prelude::*;

use super::arrow_game::{arrow_at, hearts};
use super::classes::{game_methods, puzzle_methods};
use super::maze_game::step;
use super::{ArrowGame, Arrows, Maze, MazeGame};
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, refused};

#[pyclass(frozen, module = "asobi._asobi")]
pub(crate) struct Mixed(MixedPuzzle);

puzzle_methods!(MixedRecipe, MixedSvg, MixedText, mixed_json, mixed_measure_json, impl Mixed {
    fn arrows(&self) -> Arrows {
        Arrows(self.0.arrows().clone())
    }

    fn maze(&self) -> Maze {
        Maze(self.0.maze().clone())
    }
});

#[pyclass(module = "asobi._asobi")]
pub(crate) struct MixedGame(meikyuu_core::MixedGame);

impl MixedGame {
    fn play_in(&mut self, half: &str, arrows: ArrowMove, maze: MazeMove) -> PyResult<()> {
        let next = match half {
            "arrows" => MixedMove::Arrows(arrows),
            "maze" => MixedMove::Maze(maze),
            _ => return Err(refused(format_args!("half is {half:?}: use arrows or maze"))),
        };
        self.0.play(next).map(drop).or_refuse()
    }
}

game_methods!(MixedSvg, MixedText, impl MixedGame {
    #[new]
    fn new(puzzle: &Mixed, options: &Options<'_>) -> PyResult<Self> {
        let (hearts, rule) = Flags::read(options, |it| Ok((hearts(it)?, it.parsed("rule")?)))?;
        Ok(Self(meikyuu_core::MixedGame::with_rule(
            puzzle.0.clone(),
            hearts,
            rule.unwrap_or_default(),
        )))
    }

    fn puzzle(&self) -> Mixed {
        Mixed(self.0.puzzle().clone())
    }

    fn arrows(&self) -> ArrowGame {
        ArrowGame(self.0.arrows().clone())
    }

    fn maze(&self) -> MazeGame {
        MazeGame(self.0.maze().clone())
    }

    /// Whether the arrow left.
    fn tap(&mut self, cell: &Bound<'_, PyAny>) -> PyResult<bool> {
        let tap = MixedMove::Arrows(ArrowMove::Tap(arrow_at(self.0.arrows(), cell)?));
        Ok(matches!(self.0.play(tap).or_refuse()?, MixedChange::Arrows(ArrowChange::Removed(_))))
    }

    fn step(&mut self, cell: &Bound<'_, PyAny>) -> PyResult<()> {
        step(self.0.maze(), cell)?
            .try_for_each(|next| self.0.play(MixedMove::Maze(next)).map(drop).or_refuse())
    }

    fn undo(&mut self, half: &str) -> PyResult<()> {
        self.play_in(half, ArrowMove::Undo, MazeMove::Undo)
    }

    fn restart(&mut self, half: &str) -> PyResult<()> {
        self.play_in(half, ArrowMove::Restart, MazeMove::Restart)
    }

    /// Whether the hint is in the maze, if there is one.
    fn is_hint_in_maze(&self) -> Option<bool> {
        self.0.hint().map(|hint| matches!(hint, meikyuu_core::MixedHint::Maze(_)))
    }
});
