use seeded_rng::{Mulberry32, Stream};

pub(super) fn chance(random: &mut Mulberry32, percent: u32) -> bool {
    random.below(100) < percent
}

/// An index, drawn in proportion to its weight; `None`, without a draw, if all weights are 0.
pub(super) fn weighted(random: &mut Mulberry32, weights: &[u32]) -> Option<usize> {
    let total = weights.iter().sum();
    if total == 0 {
        return None;
    }
    let (drawn, mut sum) = (random.below(total), 0);
    weights.iter().position(|weight| {
        sum += weight;
        drawn < sum
    })
}
