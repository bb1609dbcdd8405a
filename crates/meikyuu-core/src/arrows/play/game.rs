use alloc::{vec, vec::Vec};
use core::cmp::Reverse;
use core::num::NonZeroU32;

use super::sight::Sight;
use super::{ArrowChange, ArrowMove, ArrowStatus, ArrowUnavailable};
use crate::{Arrow, ArrowId, ArrowPuzzle, Cell};

/// An arrow puzzle being played. A move costs as much as the cells of the arrows that it moves.
///
/// ```
/// use meikyuu_core::{ArrowPuzzle, ArrowGame, ArrowMove, ArrowStatus};
///
/// let mut game = ArrowGame::new(ArrowPuzzle::new(&"packed1:heart:15:hard:77".parse()?)?);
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
    sight: Sight,
    present: Vec<bool>,
    removed: Vec<ArrowId>,
    full_hearts: NonZeroU32,
    mistakes: u32,
    locks_closed: bool,
    moves: Vec<ArrowMove>,
}

impl ArrowGame {
    /// The hearts of a [new](Self::new) game: 3.
    pub const DEFAULT_HEARTS: NonZeroU32 = NonZeroU32::new(3).unwrap();

    /// A game with three hearts.
    pub fn new(puzzle: ArrowPuzzle) -> Self {
        Self::with_hearts(puzzle, Self::DEFAULT_HEARTS)
    }

    /// A game with this many hearts.
    pub fn with_hearts(puzzle: ArrowPuzzle, hearts: NonZeroU32) -> Self {
        Self {
            sight: Sight::new(&puzzle.arrangement),
            present: vec![true; puzzle.holders.len()],
            removed: Vec::new(),
            full_hearts: hearts,
            mistakes: 0,
            locks_closed: puzzle.recipe().locks() > 0,
            moves: Vec::new(),
            puzzle,
        }
    }

    /// The puzzle.
    pub const fn puzzle(&self) -> &ArrowPuzzle {
        &self.puzzle
    }

    /// How the game stands.
    pub fn status(&self) -> ArrowStatus {
        if self.hearts() == 0 {
            ArrowStatus::Lost
        } else if self.arrows_left() == 0 {
            ArrowStatus::Cleared
        } else {
            ArrowStatus::Playing
        }
    }

    /// The hearts that are left.
    pub const fn hearts(&self) -> u32 {
        self.full_hearts.get() - self.mistakes
    }

    /// The hearts that the game began with.
    pub const fn full_hearts(&self) -> NonZeroU32 {
        self.full_hearts
    }

    /// The blocked taps since the start or the last restart.
    pub const fn mistakes(&self) -> u32 {
        self.mistakes
    }

    /// Every move that was played, refused ones aside.
    pub fn moves(&self) -> &[ArrowMove] {
        &self.moves
    }

    /// How many arrows are on the board.
    pub fn arrows_left(&self) -> u32 {
        (self.present.len() - self.removed.len()) as u32
    }

    /// The arrows that are on the board, by id.
    pub fn arrows(&self) -> impl Iterator<Item = Arrow<'_>> + Clone {
        self.puzzle.arrows().filter(|arrow| self.is_present(arrow.id()))
    }

    /// The arrow that lies on `cell` now.
    pub fn arrow_on(&self, cell: Cell) -> Option<Arrow<'_>> {
        self.puzzle.arrow_on(cell).filter(|arrow| self.is_present(arrow.id()))
    }

    /// Whether no lock is closed: they were opened, or the puzzle has none.
    pub const fn is_unlocked(&self) -> bool {
        !self.locks_closed
    }

    /// Whether the arrow is on the board.
    pub fn is_present(&self, arrow: ArrowId) -> bool {
        self.present.get(arrow.index()) == Some(&true)
    }

    /// Whether the arrow has a lock that is still closed.
    pub fn is_locked(&self, arrow: ArrowId) -> bool {
        self.locks_closed && self.puzzle.arrow(arrow).is_some_and(Arrow::is_locked)
    }

    /// Whether the arrow is on the board with nothing in its way, locked or not.
    pub fn is_free(&self, arrow: ArrowId) -> bool {
        self.is_present(arrow) && self.nearest_blocker(arrow).is_none()
    }

    /// The arrows on the arrow's ray that are still on the board, nearest first.
    pub fn blockers(&self, arrow: ArrowId) -> impl Iterator<Item = ArrowId> {
        let all = self.puzzle.arrow(arrow).into_iter().flat_map(Arrow::blockers);
        all.filter(|&blocker| self.is_present(blocker))
    }

    /// Of the arrows that a tap would remove, the one on the most rays of arrows still on the
    /// board; of equals, the lowest id.
    pub fn hint(&self) -> Option<ArrowId> {
        let blocked = self.puzzle.arrangement.blocked_counts(&|id| self.present[id as usize]);
        let removable = self.puzzle.arrows().map(Arrow::id).filter(|&id| self.is_removable(id));
        removable.min_by_key(|id| Reverse(blocked[id.index()]))
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If the move is not possible now. Then nothing changes and nothing is recorded.
    pub fn play(&mut self, next: ArrowMove) -> Result<ArrowChange, ArrowUnavailable> {
        let change = match next {
            ArrowMove::Tap(arrow) => self.tap(arrow)?,
            ArrowMove::Unlock => self.unlock()?,
            ArrowMove::Undo => self.undo()?,
            ArrowMove::Restart => self.restart(),
        };
        self.moves.push(next);
        Ok(change)
    }

    /// The game after a move; this one stays as it is.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play).
    pub fn after(&self, next: ArrowMove) -> Result<Self, ArrowUnavailable> {
        let mut game = self.clone();
        game.play(next).map(|_| game)
    }

    /// Taps away every arrow that the locks allow, without a mistake, and gives those moves.
    pub fn solve(&mut self) -> &[ArrowMove] {
        let first = self.moves.len();
        for arrow in self.puzzle.arrangement.clone().leaving_order().map(ArrowId::new) {
            if self.is_removable(arrow) {
                self.remove(arrow);
                self.moves.push(ArrowMove::Tap(arrow));
            }
        }
        &self.moves[first..]
    }

    fn is_removable(&self, arrow: ArrowId) -> bool {
        self.hearts() > 0 && self.is_free(arrow) && !self.is_locked(arrow)
    }

    fn nearest_blocker(&self, arrow: ArrowId) -> Option<ArrowId> {
        let arrangement = &self.puzzle.arrangement;
        let cell = self.sight.next(arrangement.head(arrow.0), arrangement.direction(arrow.0))?;
        arrangement.owner(cell).map(ArrowId::new)
    }

    fn tap(&mut self, arrow: ArrowId) -> Result<ArrowChange, ArrowUnavailable> {
        let (status, arrows) = (self.status(), self.puzzle.arrangement.count());
        if status != ArrowStatus::Playing {
            Err(ArrowUnavailable::Over(status))
        } else if arrow.0 >= arrows {
            Err(ArrowUnavailable::NoSuchArrow { arrow, arrows })
        } else if !self.is_present(arrow) {
            Err(ArrowUnavailable::Gone(arrow))
        } else if self.is_locked(arrow) {
            Err(ArrowUnavailable::Locked(arrow))
        } else if let Some(by) = self.nearest_blocker(arrow) {
            self.mistakes += 1;
            Ok(ArrowChange::Blocked { arrow, by })
        } else {
            self.remove(arrow);
            Ok(ArrowChange::Removed(arrow))
        }
    }

    fn unlock(&mut self) -> Result<ArrowChange, ArrowUnavailable> {
        let were_closed = core::mem::take(&mut self.locks_closed);
        if were_closed { Ok(ArrowChange::Unlocked) } else { Err(ArrowUnavailable::NothingToUnlock) }
    }

    fn undo(&mut self) -> Result<ArrowChange, ArrowUnavailable> {
        if self.hearts() == 0 {
            return Err(ArrowUnavailable::Over(ArrowStatus::Lost));
        }
        self.restore_last().map(ArrowChange::Restored).ok_or(ArrowUnavailable::NothingToUndo)
    }

    fn restart(&mut self) -> ArrowChange {
        while self.restore_last().is_some() {}
        self.mistakes = 0;
        ArrowChange::Restarted
    }

    fn remove(&mut self, arrow: ArrowId) {
        self.sight.remove(self.puzzle.arrangement.chain(arrow.0));
        self.present[arrow.index()] = false;
        self.removed.push(arrow);
    }

    fn restore_last(&mut self) -> Option<ArrowId> {
        let arrow = self.removed.pop()?;
        self.sight.restore(self.puzzle.arrangement.chain(arrow.0));
        self.present[arrow.index()] = true;
        Some(arrow)
    }
}
