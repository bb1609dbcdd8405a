//! Scores under all accords at once. An accord's number is its settings' places read in base 3,
//! with the first clause as the highest digit.

use crate::{
    charge::Stakes,
    clause::{CLAUSES, SETTINGS},
};

pub(crate) const ACCORDS: usize = SETTINGS.pow(CLAUSES as u32);

/// One seat's score under each accord.
pub(crate) type Scores = [i8; ACCORDS];

pub(crate) fn scores(stakes: &Stakes) -> Scores {
    let mut weights = [[0; SETTINGS]; CLAUSES];
    for stake in stakes {
        weights[usize::from(stake.clause)][usize::from(stake.setting)] = stake.weight;
    }
    // Each clause, from the last, triples the accords that are known.
    let (mut scores, mut known) = ([0; ACCORDS], 1);
    for [first, later @ ..] in weights.into_iter().rev() {
        let (done, rest) = scores.split_at_mut(known);
        for (copy, weight) in rest.chunks_exact_mut(known).zip(later) {
            copy.iter_mut().zip(&*done).for_each(|(score, base)| *score = base + weight);
        }
        done.iter_mut().for_each(|score| *score += first);
        known *= SETTINGS;
    }
    scores
}

/// The place of each clause's setting in the accord with this number.
pub(crate) fn settings_of(accord: usize) -> [usize; CLAUSES] {
    core::array::from_fn(|clause| accord / SETTINGS.pow((CLAUSES - 1 - clause) as u32) % SETTINGS)
}
