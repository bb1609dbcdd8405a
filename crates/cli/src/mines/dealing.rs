//! Dealing one field while somebody waits for it.

use jirai_core::{Deal, Game};

use crate::failure::Outcome;
use crate::progress::Progress;

/// A field that is too dense takes seconds to give up, so this shows how far the dealer is.
pub(super) fn watched<T>(deal: impl FnOnce(&mut dyn FnMut(f64)) -> T) -> T {
    let progress = Progress::of_patience("dealing");
    deal(&mut |share| progress.set_share(share))
}

/// The game of a deal, after its first reveal.
pub(super) fn opened(deal: &Deal) -> Outcome<Game> {
    let mut game = Game::new(deal.settings().clone());
    game.attach(deal)?;
    Ok(game)
}
