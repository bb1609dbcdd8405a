use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use crate::board::Board;

pub(super) fn chance(random: &mut Mulberry32, percent: u32) -> bool {
    random.below(100) < percent
}

/// An index, drawn in proportion to its weight; `None`, without a draw, if all weights are 0.
#[inline]
pub(super) fn weighted(random: &mut Mulberry32, weights: &[u32]) -> Option<usize> {
    let total = weights.iter().sum();
    if total == 0 {
        return None;
    }
    let (drawn, mut sum) = (random.below(total), 0);
    let is_passed = |weight: &&u32| {
        sum += **weight;
        sum <= drawn
    };
    // Counting takes no branch, where stopping at the item would.
    Some(weights.iter().filter(is_passed).count())
}

/// Draws an item out of the list, and moves the last one into its place.
pub(super) fn take<T>(random: &mut Mulberry32, list: &mut Vec<T>) -> Option<T> {
    let count = list.len() as u32;
    (count > 0).then(|| list.swap_remove(random.below(count) as usize))
}

/// The first of so many candidates that has the highest score, scrambled.
pub(super) fn best_level(
    candidates: u32,
    random: &mut Mulberry32,
    mut candidate: impl FnMut(&mut Mulberry32) -> (u32, Board),
) -> Board {
    let mut best = candidate(random);
    for _ in 1..candidates {
        let rival = candidate(random);
        if rival.0 > best.0 {
            best = rival;
        }
    }
    best.1.scramble(random);
    best.1
}
