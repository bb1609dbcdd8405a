//! How widely and how far each effort looks.

use super::answer::Effort;
use super::candidates::Breadth;
use super::knowledge::Knowledge;
use super::network::{FITTED, Network};

/// With this many layouts or fewer, the search may take the whole budget.
pub(super) const ALWAYS_SEARCHED: f64 = 1000.5;
/// The budget of a search of more.
pub(super) const LARGE_SEARCH: u64 = 1 << 20;
/// With fewer doubtful cells, guesses differ more, and the best is often far from the safest.
const LATE: u32 = 80;

const EARLY_ROUNDS: [Round; 2] = [
    Round { finalists: 6, share: 0.975, likely: 0.03, fading: 0.0, plenty: 6.0 },
    Round { finalists: 3, share: 0.993, likely: 0.05, fading: 0.9, plenty: 6.0 },
];
const LATE_ROUNDS: [Round; 2] = [
    Round { finalists: 10, share: 0.92, likely: 0.01, fading: 0.0, plenty: f32::INFINITY },
    Round { finalists: 5, share: 0.965, likely: 0.02, fading: 0.9, plenty: f32::INFINITY },
];

#[derive(Clone, Copy)]
pub(super) struct Round {
    /// The most guesses that are followed, and the share of the best one's chance that they need.
    pub(super) finalists: usize,
    pub(super) share: f64,
    /// A line is followed while it is this likely. Each move after the first counts as `fading`.
    pub(super) likely: f64,
    pub(super) fading: f64,
    /// Nor is it followed past so many safe cells, as the next move then tells little.
    pub(super) plenty: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Style<'a> {
    /// The most layouts that are searched.
    pub(super) layouts: f64,
    pub(super) breadth: Breadth,
    pub(super) rounds: &'a [Round],
    pub(super) network: &'a Network,
}

impl Style<'_> {
    /// For the moves along a line that is followed.
    pub(super) const HASTY: Self = Self {
        layouts: 150.5,
        breadth: Breadth { share: 0.92, frontier: 6, interior: 3 },
        rounds: &[],
        network: &FITTED,
    };

    pub(super) fn of(effort: Effort, knowledge: &Knowledge) -> Self {
        let is_late = knowledge.doubtful_count() < LATE;
        let (layouts, (share, frontier, interior), rounds) = match (effort, is_late) {
            (Effort::Normal, false) => (ALWAYS_SEARCHED, (0.88, 12, 6), &[][..]),
            (Effort::Normal, true) => (ALWAYS_SEARCHED, (0.8, 16, 10), &[][..]),
            (Effort::Deep, false) => (10_000.5, (0.85, 16, 12), &EARLY_ROUNDS[..]),
            (Effort::Deep, true) => (10_000.5, (0.75, 24, 16), &LATE_ROUNDS[..]),
        };
        Self { layouts, breadth: Breadth { share, frontier, interior }, rounds, ..Self::HASTY }
    }
}
