//! What is measured of a guess, and what each measure is worth.

use core::ops::{Index, IndexMut};

/// From `Stuck` on, each is a mean over the clues that the cell may show. A cell is *living* if it
/// could show two different clues, and the *next risk* is that of the safest living cell that is
/// not proved safe.
#[derive(Clone, Copy)]
pub(super) enum Feature {
    /// Its own chance of a mine, beyond the plain cost of that.
    Risk,
    /// The 50/50s that it heads off from inside, and as a witness.
    Relief,
    WitnessRelief,
    /// It can show only one clue.
    Dead,
    /// It touches no clue.
    Interior,
    /// Its doubtful neighbours in the interior, and all of them, in eighths.
    Unclued,
    Neighbours,
    /// The entropy of its clue.
    Surprise,
    /// No living cell is proved safe; then also the next risk, and the one after.
    Stuck,
    StuckRisk,
    StuckSecondRisk,
    /// One is; then also the next risk.
    OneSafe,
    OneSafeRisk,
    TwoSafe,
    TwoSafeRisk,
    /// Three or four are.
    FewSafe,
    /// The chance that none of the safe cells shows a 0, taking cells as independent.
    NoZero,
    /// When stuck, that chance for the safest living cell.
    StuckNoZero,
    /// There are safe cells, and none touches the interior.
    Enclosed,
    /// Mines proved, up to three.
    Mines,
    /// What it adds to the frontier's sum of p(1 − p).
    Doubt,
    /// With a second move: that move's score where it is a guess, and where it is not.
    SecondGuess,
    SecondSafe,
}

pub(super) const FEATURES: usize = Feature::SecondSafe as usize + 1;

/// What a unit of each feature adds to the logarithm of the chance to win: early in a game, and late.
pub(super) type Weights = [[f64; 2]; FEATURES];

#[derive(Clone, Copy, Default)]
pub(super) struct Features(pub(super) [f64; FEATURES]);

impl Features {
    /// The weights at a point of the game: 0 is the start, and 1 the end.
    pub(super) fn weights(table: &Weights, lateness: f64) -> Self {
        Self(table.map(|[early, late]| early + (late - early) * lateness))
    }

    pub(super) fn worth(&self, weights: &Self) -> f64 {
        self.0.iter().zip(&weights.0).map(|(measure, weight)| measure * weight).sum()
    }
}

impl Index<Feature> for Features {
    type Output = f64;

    fn index(&self, name: Feature) -> &f64 {
        &self.0[name as usize]
    }
}

impl IndexMut<Feature> for Features {
    fn index_mut(&mut self, name: Feature) -> &mut f64 {
        &mut self.0[name as usize]
    }
}
