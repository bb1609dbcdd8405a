use alloc::vec::Vec;
use core::num::NonZeroU32;

use super::{MixedChange, MixedHint, MixedMove, MixedPuzzle, MixedUnavailable, TapRule};
use crate::{
    ArrowGame, ArrowId, ArrowMove, ArrowStatus, MazeGame, MazeStatus, ReplayError, replay,
};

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
    rule: TapRule,
    moves: Vec<MixedMove>,
}

impl MixedGame {
    /// A game with three hearts.
    pub fn new(puzzle: MixedPuzzle) -> Self {
        Self::with_hearts(puzzle, ArrowGame::DEFAULT_HEARTS)
    }

    /// A game with this many hearts.
    pub fn with_hearts(puzzle: MixedPuzzle, hearts: NonZeroU32) -> Self {
        Self::with_rule(puzzle, hearts, TapRule::Strict)
    }

    /// A game with this many hearts, and this rule for taps. The others are [`TapRule::Strict`].
    pub fn with_rule(puzzle: MixedPuzzle, hearts: NonZeroU32, rule: TapRule) -> Self {
        let arrows = ArrowGame::with_hearts(puzzle.arrows().clone(), hearts);
        let maze = MazeGame::new(puzzle.maze().clone());
        Self { puzzle, arrows, maze, rule, moves: Vec::new() }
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

    /// The rule for taps.
    pub const fn rule(&self) -> TapRule {
        self.rule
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
            MixedMove::Arrows(ArrowMove::Tap(arrow)) if let Some(by) = self.excuse(arrow) => {
                Err(MixedUnavailable::Held { arrow, by })?
            }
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

    /// The lock that makes a blocked tap on this arrow free of charge.
    fn excuse(&self, arrow: ArrowId) -> Option<ArrowId> {
        let applies = self.rule == TapRule::Lenient && self.status() == ArrowStatus::Playing;
        let lock = self.puzzle.arrows().arrow(arrow)?.held_by()?;
        (applies && self.arrows.is_locked(lock) && !self.arrows.is_locked(arrow)).then_some(lock)
    }

    fn unlock_if_solved(&mut self) -> bool {
        self.maze.status() == MazeStatus::Solved && self.arrows.play(ArrowMove::Unlock).is_ok()
    }
}
