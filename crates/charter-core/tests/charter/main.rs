//! The public API, used as a host would.

mod accords;
mod analysis;
#[cfg(feature = "serde")]
mod data;
mod deals;
mod oracle;
mod pools;
mod soak;

use charter_core::{Deal, deal};

/// The table and the accord that docs/reference/charter-game.md works through.
const EXAMPLE_ACCORD: &str =
    "bell=diver,cargo=owners,rum=customs,blame=keeper,parrot=school,chest=bury,lawyers=herring";

fn example() -> Deal {
    deal("black-wreck", 4).unwrap()
}

fn deals(count: usize, players: usize) -> impl Iterator<Item = Deal> {
    (0..count).map(move |seed| deal(&seed.to_string(), players).unwrap())
}
