//! What each language must say of guesses.

use jirai_core::{Reason, Verdict};

use super::Percent;

/// A cell in words, with its chance of being safe.
pub(super) struct Bet {
    pub(super) place: String,
    pub(super) safety: Percent,
}

/// What there was to do instead of a chance that was taken.
pub(super) enum Objection {
    WasBest,
    SafeCell(Bet),
    BestGuess(Bet),
}

/// A sentence that follows another begins with the space between them, if its language has one.
pub(super) trait GuessWording {
    fn no_cell_left(&self) -> &'static str;
    fn best(&self, bet: &Bet, reason: Reason) -> String;
    fn to_win(&self, chance: Percent) -> String;
    fn verdict(&self, verdict: Verdict, risks: usize) -> String;
    fn risk(&self, number: usize, is_chord: bool, bet: &Bet) -> String;
    fn objection(&self, objection: &Objection) -> String;
}
