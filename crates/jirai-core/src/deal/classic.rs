//! The classic dealer: it takes the first candidate that passes.

use seeded_rng::Mulberry32;

use super::DealOptions;
use super::dealing::Dealing;
use super::deck::Deck;
use crate::field::{Bitboard, Frame};
use crate::sweep::SmallSweep;
use crate::{Grade, Limits, Settings};

impl Dealing<'_> {
    /// The index of the first candidate that passes.
    pub(super) fn deal_classic(&mut self, seed: u32) -> Option<u32> {
        let mut stream = Mulberry32::new(seed);
        (0..self.options.attempts()).find(|_| {
            self.deck.draw(self.settings.mines(), &mut stream);
            self.candidate_passes()
        })
    }
}

pub(super) fn is_classic_size(settings: &Settings) -> bool {
    Limits::DEFAULT.check_size(settings.width(), settings.height()).is_ok()
}

/// Whether [`deal_small`] has the rules that these options ask for.
pub(super) fn suits_small(options: DealOptions) -> bool {
    matches!(options.grade(), None | Some(Grade::Easy | Grade::Medium))
}

/// The same for a board that fits a frame, several times as fast.
pub(super) fn deal_small(
    frame: &Frame<impl Bitboard>,
    deck: &mut Deck,
    options: DealOptions,
    (seed, mines, first): (u32, u32, u32),
) -> Option<u32> {
    let (mut stream, first) = (Mulberry32::new(seed), frame.rows([first]));
    (0..options.attempts()).find(|_| {
        deck.draw(mines, &mut stream);
        let mines = frame.rows(deck.mines.iter().copied());
        let mut sweep = SmallSweep::new(frame.playable, mines, first);
        !sweep.has_coin_toss()
            && match options.grade() {
                None => sweep.solve_classically(options.enumeration()),
                wanted => sweep.grading().map(|grading| grading.grade) == wanted,
            }
    })
}
