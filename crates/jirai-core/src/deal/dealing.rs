//! Checking candidates, which both dealers do.

use super::DealOptions;
use super::deck::Deck;
use crate::solve::Meter;
use crate::sweep::{Overlap, Sweep};
use crate::{Budget, Grade, Settings};

/// Dealers search large groups and count layouts only with at most this many safe cells left.
/// That keeps the searches small without a budget, on which a field must never depend.
const ENDGAME: u32 = 18;

/// One deal in the making.
pub(super) struct Dealing<'a> {
    pub(super) settings: &'a Settings,
    pub(super) options: DealOptions,
    pub(super) first: u32,
    pub(super) deck: &'a mut Deck,
    pub(super) sweep: &'a mut Sweep,
}

impl Dealing<'_> {
    /// Whether the deck's candidate will do as it is.
    pub(super) fn candidate_passes(&mut self) -> bool {
        let wanted = self.options.grade();
        self.sweep.lay(&self.deck.mines);
        if self.sweep.has_coin_toss(&self.deck.mines, self.first) {
            return wanted == Some(Grade::Guess);
        }
        if wanted != Some(Grade::Guess)
            && self.sweep.has_turning_block(&self.deck.mines, self.first)
        {
            return false;
        }
        self.sweep.settle(self.first);
        match wanted {
            None => self.passes_classic_check(),
            Some(Grade::Guess) => {
                self.reason(Grade::Expert);
                (1..=ENDGAME).contains(&self.sweep.safe_left())
            }
            Some(grade) => self.reason(grade) == grade && self.sweep.is_solved(),
        }
    }

    fn passes_classic_check(&mut self) -> bool {
        loop {
            self.sweep.close(Overlap::Nested);
            if self.sweep.is_solved() {
                return true;
            }
            if !(self.options.enumeration() && self.sweep.enumerate_small_groups()) {
                return false;
            }
        }
    }

    /// Goes as far as the rules of `top` do, and returns the grade of those needed so far.
    pub(super) fn reason(&mut self, top: Grade) -> Grade {
        let unlimited = &mut Meter::new(Budget::new(u64::MAX));
        self.sweep.reason(top, ENDGAME, unlimited).unwrap_or(Grade::Guess)
    }
}
