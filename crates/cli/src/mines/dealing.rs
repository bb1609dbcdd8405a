//! Dealing one field while somebody waits for it.

use jirai_core::{Cell, Deal, DealError, Dealer, Game};

use crate::failure::Outcome;
use crate::progress::Progress;

/// A field that is too dense takes seconds to give up, so this shows how far the dealer is.
pub(super) fn deal_watched(dealer: &mut Dealer, seed: u32, first: Cell) -> Result<Deal, DealError> {
    let progress = Progress::of_patience("dealing");
    dealer.deal_with_progress(seed, first, |share| progress.set_share(share))
}

/// The game of a deal, after its first reveal.
pub(super) fn opened(deal: &Deal) -> Outcome<Game> {
    let mut game = Game::new(deal.settings().clone());
    game.attach(deal)?;
    Ok(game)
}
