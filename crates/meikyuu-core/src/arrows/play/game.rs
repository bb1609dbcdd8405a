use core::num::NonZeroU32;

use super::{ArrowChange, ArrowCourseGame, ArrowMove, ArrowStatus, ArrowUnavailable};
use crate::arrows::forward::forward;
use crate::{Arrow, ArrowId, ArrowPuzzle, Cell};

/// The [`ArrowCourseGame`] of an [`ArrowPuzzle`].
///
/// ```
/// use meikyuu_core::{ArrowGame, ArrowMove, ArrowPuzzle, ArrowStatus};
///
/// let mut game = ArrowGame::new(ArrowPuzzle::new(&"heart:15:6:77".parse()?)?);
/// while let Some(arrow) = game.hint() {
///     game.play(ArrowMove::Tap(arrow))?;
/// }
/// assert_eq!(game.status(), ArrowStatus::Cleared);
/// assert_eq!(ArrowGame::replay(&game.record())?.status(), ArrowStatus::Cleared);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArrowGame {
    puzzle: ArrowPuzzle,
    pub(crate) game: ArrowCourseGame,
}

impl ArrowGame {
    /// The hearts of a [new](Self::new) game: 3.
    pub const DEFAULT_HEARTS: NonZeroU32 = ArrowCourseGame::DEFAULT_HEARTS;

    /// A game with three hearts.
    pub fn new(puzzle: ArrowPuzzle) -> Self {
        Self::with_hearts(puzzle, Self::DEFAULT_HEARTS)
    }

    /// A game with this many hearts.
    pub fn with_hearts(puzzle: ArrowPuzzle, hearts: NonZeroU32) -> Self {
        Self { game: ArrowCourseGame::with_hearts(puzzle.course().clone(), hearts), puzzle }
    }

    /// The puzzle.
    pub const fn puzzle(&self) -> &ArrowPuzzle {
        &self.puzzle
    }

    /// The same game, as one of its course.
    pub const fn course_game(&self) -> &ArrowCourseGame {
        &self.game
    }

    forward! { game: ArrowCourseGame;
        fn status() -> ArrowStatus;
        [const] fn hearts() -> u32;
        [const] fn full_hearts() -> NonZeroU32;
        [const] fn mistakes() -> u32;
        fn moves() -> &[ArrowMove];
        fn arrows_left() -> u32;
        fn arrows() -> impl Iterator<Item = Arrow<'_>> + Clone;
        fn arrow_on(cell: Cell) -> Option<Arrow<'_>>;
        [const] fn is_unlocked() -> bool;
        fn is_present(arrow: ArrowId) -> bool;
        fn is_locked(arrow: ArrowId) -> bool;
        fn is_free(arrow: ArrowId) -> bool;
        fn blockers(arrow: ArrowId) -> impl Iterator<Item = ArrowId>;
        fn hint() -> Option<ArrowId>;
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If the move is not possible now. Then nothing changes and nothing is recorded.
    pub fn play(&mut self, next: ArrowMove) -> Result<ArrowChange, ArrowUnavailable> {
        self.game.play(next)
    }

    /// The game after a move; this one stays as it is.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play).
    pub fn after(&self, next: ArrowMove) -> Result<Self, ArrowUnavailable> {
        Ok(Self { puzzle: self.puzzle.clone(), game: self.game.after(next)? })
    }

    /// As [`ArrowCourseGame::solve`].
    pub fn solve(&mut self) -> &[ArrowMove] {
        self.game.solve()
    }
}
