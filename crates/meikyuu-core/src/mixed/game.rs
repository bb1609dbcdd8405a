use alloc::vec::Vec;
use core::num::NonZeroU32;

use super::MixedPuzzle;
use crate::{
    ArrowChange, ArrowGame, ArrowId, ArrowMove, ArrowStatus, ArrowUnavailable, MazeChange,
    MazeGame, MazeHint, MazeMove, MazeStatus, MazeUnavailable, ReplayError, replay,
};

/// A move in one half of a [`MixedGame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum MixedMove {
    /// A move of the arrows: any but [`ArrowMove::Unlock`].
    Arrows(ArrowMove),
    /// A move of the maze.
    Maze(MazeMove),
}

/// What a [`MixedMove`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum MixedChange {
    /// The arrows changed.
    Arrows(ArrowChange),
    /// The maze changed.
    Maze {
        /// How.
        change: MazeChange,
        /// Whether this move opened the locks, by solving the maze for the first time.
        unlocked: bool,
    },
}

/// Why a [`MixedMove`] is refused. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MixedUnavailable {
    /// The arrows refuse it.
    #[error(transparent)]
    Arrows(#[from] ArrowUnavailable),
    /// The maze refuses it.
    #[error(transparent)]
    Maze(#[from] MazeUnavailable),
    /// It is [`ArrowMove::Unlock`].
    #[error("in a mixed game only solving the maze unlocks the arrows")]
    OnlyTheMazeUnlocks,
}

/// What to do next in a [`MixedGame`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum MixedHint {
    /// Tap this arrow.
    Arrows(ArrowId),
    /// Draw on in the maze.
    Maze(MazeHint),
}

/// A mixed puzzle being played. Solving the maze opens the locks for good; clearing the arrows wins.
///
/// ```
/// use meikyuu_core::{ArrowStatus, MixedGame, MixedPuzzle};
///
/// let recipe = "cross:7:4:9675:1|square:5x5:kruskal:to-goal:126".parse()?;
/// let mut game = MixedGame::new(MixedPuzzle::new(&recipe)?);
/// assert!(!game.arrows().is_unlocked());
/// game.solve();
/// assert_eq!(game.status(), ArrowStatus::Cleared);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MixedGame {
    puzzle: MixedPuzzle,
    arrows: ArrowGame,
    maze: MazeGame,
    moves: Vec<MixedMove>,
}

impl MixedGame {
    /// A game with three hearts.
    pub fn new(puzzle: MixedPuzzle) -> Self {
        Self::with_hearts(puzzle, ArrowGame::DEFAULT_HEARTS)
    }

    /// A game with this many hearts.
    pub fn with_hearts(puzzle: MixedPuzzle, hearts: NonZeroU32) -> Self {
        let arrows = ArrowGame::with_hearts(puzzle.arrows().clone(), hearts);
        let maze = MazeGame::new(puzzle.maze().clone());
        Self { puzzle, arrows, maze, moves: Vec::new() }
    }

    /// The puzzle.
    pub const fn puzzle(&self) -> &MixedPuzzle {
        &self.puzzle
    }

    /// The game of the arrows, to look at.
    pub const fn arrows(&self) -> &ArrowGame {
        &self.arrows
    }

    /// The game of the maze, to look at.
    pub const fn maze(&self) -> &MazeGame {
        &self.maze
    }

    /// How the game stands: as its arrows do.
    pub fn status(&self) -> ArrowStatus {
        self.arrows.status()
    }

    /// Every move that was played, refused ones aside.
    pub fn moves(&self) -> &[MixedMove] {
        &self.moves
    }

    /// The arrows' hint or, when only the locks hold them up, the maze's. A game that is over has
    /// none.
    pub fn hint(&self) -> Option<MixedHint> {
        if self.status() != ArrowStatus::Playing {
            return None;
        }
        self.arrows.hint().map(MixedHint::Arrows).or_else(|| self.maze.hint().map(MixedHint::Maze))
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If the move is not possible now. Then nothing changes and nothing is recorded.
    pub fn play(&mut self, next: MixedMove) -> Result<MixedChange, MixedUnavailable> {
        let change = match next {
            MixedMove::Arrows(ArrowMove::Unlock) => Err(MixedUnavailable::OnlyTheMazeUnlocks)?,
            MixedMove::Arrows(next) => MixedChange::Arrows(self.arrows.play(next)?),
            MixedMove::Maze(next) => {
                let change = self.maze.play(next)?;
                MixedChange::Maze { change, unlocked: self.unlock_if_solved() }
            }
        };
        self.moves.push(next);
        Ok(change)
    }

    /// The game after a move; this one stays as it is.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play).
    pub fn after(&self, next: MixedMove) -> Result<Self, MixedUnavailable> {
        let mut game = self.clone();
        game.play(next).map(|_| game)
    }

    /// Solves the maze, then clears the arrows unless they are lost, and gives those moves.
    pub fn solve(&mut self) -> &[MixedMove] {
        let first = self.moves.len();
        self.moves.extend(self.maze.solve().iter().copied().map(MixedMove::Maze));
        self.unlock_if_solved();
        self.moves.extend(self.arrows.solve().iter().copied().map(MixedMove::Arrows));
        &self.moves[first..]
    }

    /// Draws the maze's line only once, at the end, so that no record can make a replay slow.
    pub(super) fn play_all(
        &mut self,
        moves: &[MixedMove],
    ) -> Result<(), ReplayError<MixedUnavailable>> {
        replay::play_all(moves, |next| {
            let MixedMove::Maze(stroke) = next else { return self.play(next).map(drop) };
            self.maze.apply(stroke)?;
            self.unlock_if_solved();
            self.moves.push(next);
            Ok(())
        })?;
        self.maze.redraw();
        Ok(())
    }

    fn unlock_if_solved(&mut self) -> bool {
        self.maze.status() == MazeStatus::Solved && self.arrows.play(ArrowMove::Unlock).is_ok()
    }
}
