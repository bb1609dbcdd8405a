use super::arrangement::Arrangement;
use crate::{Kind, Rating};

/// The figures of an arrow puzzle. A *round* removes every arrow that has no blocker left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ArrowMeasure {
    /// `arrows` + 4 × `rounds` + half of `blocked`, rounded up, + 6 × `locks`.
    pub effort: u64,
    /// The effort, on the scale from 1 to 100.
    pub rating: Rating,
    /// How many arrows there are.
    pub arrows: u32,
    /// The cells that they cover.
    pub cells: u32,
    /// The rounds that clear the board, locks ignored.
    pub rounds: u32,
    /// The arrows of the first round.
    pub free: u32,
    /// The arrows of all later rounds.
    pub blocked: u32,
    /// The cells of the longest arrow.
    pub longest: u32,
    /// The arrows that are locked.
    pub locks: u32,
}

impl ArrowMeasure {
    pub(super) fn of(arrangement: &Arrangement, locks: u32) -> Self {
        let round_by_id = arrangement.rounds();
        let arrows = arrangement.count();
        let rounds = round_by_id.iter().max().map_or(0, |last| last + 1);
        let free = round_by_id.iter().filter(|&&round| round == 0).count() as u32;
        let blocked = arrows - free;
        let longest = (0..arrows).map(|id| arrangement.chain(id).len() as u32).max().unwrap_or(0);
        let effort = u64::from(arrows + 4 * rounds + blocked.div_ceil(2) + 6 * locks);
        let (rating, cells) = (Rating::of(Kind::Arrows, effort), arrangement.covered());
        Self { effort, rating, arrows, cells, rounds, free, blocked, longest, locks }
    }
}
