use alloc::vec::Vec;
use core::num::NonZeroU32;

use super::{
    MixedChange, MixedCourse, MixedHint, MixedMove, MixedPuzzle, MixedUnavailable, TapRule,
};
use crate::{
    ArrowCourseGame, ArrowGame, ArrowId, ArrowMove, ArrowStatus, CourseGame, MazeGame, MazeStatus,
    ReplayError, replay,
};

/// The rules of the mixed game. Each game lends out halves of its own types, so neither can be a
/// wrapper of the other.
macro_rules! game {
    ($(#[$doc:meta])* $game:ident, $accessor:ident: $puzzle:ident, $arrows:ident, $maze:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $game {
            puzzle: $puzzle,
            arrows: $arrows,
            maze: $maze,
            rule: TapRule,
            moves: Vec<MixedMove>,
        }

        impl $game {
            /// A game with three hearts.
            pub fn new(puzzle: $puzzle) -> Self {
                Self::with_hearts(puzzle, $arrows::DEFAULT_HEARTS)
            }

            /// A game with this many hearts.
            pub fn with_hearts(puzzle: $puzzle, hearts: NonZeroU32) -> Self {
                Self::with_rule(puzzle, hearts, TapRule::Strict)
            }

            /// A game with this many hearts, and this rule for taps. The others are [`TapRule::Strict`].
            pub fn with_rule(puzzle: $puzzle, hearts: NonZeroU32, rule: TapRule) -> Self {
                let arrows = $arrows::with_hearts(puzzle.arrows().clone(), hearts);
                let maze = $maze::new(puzzle.maze().clone());
                Self { puzzle, arrows, maze, rule, moves: Vec::new() }
            }

            /// The puzzle.
            pub const fn $accessor(&self) -> &$puzzle {
                &self.puzzle
            }

            /// The game of the arrows, to look at.
            pub const fn arrows(&self) -> &$arrows {
                &self.arrows
            }

            /// The game of the maze, to look at.
            pub const fn maze(&self) -> &$maze {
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
    };
}

game! {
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
    MixedGame, puzzle: MixedPuzzle, ArrowGame, MazeGame
}

game! {
    /// A [`MixedCourse`] being played, by the rules of a [`MixedGame`].
    ///
    /// ```
    /// use meikyuu_core::{ArrowGame, MixedCourse, MixedCourseGame, TapRule};
    ///
    /// let design = "packed1:heart:15:hard:7:1~square:9x9:wilson:to-goal:7".parse()?;
    /// let course = MixedCourse::new(&design)?;
    /// let game = MixedCourseGame::with_rule(course, ArrowGame::DEFAULT_HEARTS, TapRule::Lenient);
    /// assert_eq!(MixedCourseGame::replay(&game.record())?.rule(), TapRule::Lenient);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    MixedCourseGame, course: MixedCourse, ArrowCourseGame, CourseGame
}
