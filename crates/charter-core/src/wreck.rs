//! The built-in pool. Its ids, names and order are part of every deal, so they never change.

use alloc::borrow::Cow::Borrowed;

use crate::{Clause, Setting};

const fn clause(id: &'static str, name: &'static str, settings: [Setting; 3]) -> Clause {
    Clause { id: Borrowed(id), name: Borrowed(name), settings }
}

const fn setting(id: &'static str, name: &'static str) -> Setting {
    Setting { id: Borrowed(id), name: Borrowed(name) }
}

pub(crate) static CLAUSES: [Clause; 12] = [
    clause(
        "bell",
        "Who keeps the ship's bell",
        [
            setting("chapel", "The chapel, which had been praying for one"),
            setting("tavern", "The tavern, to ring last orders"),
            setting("diver", "The diver, who has not let go of it"),
        ],
    ),
    clause(
        "cargo",
        "What becomes of the cargo",
        [
            setting("auction", "Auctioned as lightly rinsed"),
            setting("shares", "Shared out by the wheelbarrow"),
            setting("owners", "Returned to its owners, with a bill"),
        ],
    ),
    clause(
        "rum",
        "What we say about the rum",
        [
            setting("evaporated", "It evaporated, barrels and all"),
            setting("medicine", "It is medicine, and the village is poorly"),
            setting("customs", "Customs may have both remaining bottles"),
        ],
    ),
    clause(
        "blame",
        "Who takes the blame",
        [
            setting("captain", "The captain, who was in the bath"),
            setting("keeper", "The lighthouse keeper, who was saving oil"),
            setting("rock", "The rock, which has done this before"),
        ],
    ),
    clause(
        "parrot",
        "Where the parrot goes",
        [
            setting("court", "To court, as the only sober witness"),
            setting("school", "To the school, to teach languages"),
            setting("abroad", "Abroad, on a pension, for its silence"),
        ],
    ),
    clause(
        "hull",
        "What is done with the hull",
        [
            setting("refloat", "Refloated and sold as nearly new"),
            setting("hotel", "Opened as a hotel, with water in every room"),
            setting("crabs", "Left to the crabs, who have already moved in"),
        ],
    ),
    clause(
        "figurehead",
        "Where the figurehead stands",
        [
            setting("square", "In the square, in a decent shawl"),
            setting("barley", "In the barley, to shock the crows"),
            setting("council", "On the council, to raise the tone"),
        ],
    ),
    clause(
        "chest",
        "What is done with the locked chest",
        [
            setting("force", "Forced tonight, with all hands in view"),
            setting("sell", "Sold shut, while hopes are high"),
            setting("bury", "Buried, and the maps sold to visitors"),
        ],
    ),
    clause(
        "log",
        "What becomes of the captain's log",
        [
            setting("publish", "Published in full, even the poems"),
            setting("amend", "Corrected to show a storm"),
            setting("lose", "Lost at sea a second time"),
        ],
    ),
    clause(
        "cannon",
        "What the cannon is for",
        [
            setting("weddings", "Fired at weddings, or at least near them"),
            setting("spoons", "Melted into four thousand spoons"),
            setting("neighbours", "Pointed politely at the next village"),
        ],
    ),
    clause(
        "stowaway",
        "What we do with the stowaway",
        [
            setting("fare", "Charged for the part of the trip that floated"),
            setting("mayor", "Made mayor, having no enemies here yet"),
            setting("cousin", "Passed off as somebody's cousin"),
        ],
    ),
    clause(
        "lawyers",
        "How the lawyers are paid",
        [
            setting("third", "With a third of everything, each"),
            setting("herring", "By the hour, in herring"),
            setting("sandbar", "In full, on the sandbar, as the tide comes in"),
        ],
    ),
];
