//! What each trait of a guess is worth, as the experiment in `fitting.rs` prints it.

use super::traits::Weights;

/// For a guess that is judged by what it leaves.
pub(super) const ONE_MOVE: Weights = [
    [0.1904, 0.1129],   // Risk
    [0.5252, 0.8099],   // Relief
    [0.6310, 0.8413],   // WitnessRelief
    [-0.0038, -0.1071], // Dead
    [-0.0131, -0.0010], // Interior
    [0.0852, 0.0076],   // Unclued
    [-0.0193, 0.0368],  // Neighbours
    [-0.0135, -0.0023], // Surprise
    [-0.0107, -0.0077], // Stuck
    [-0.7447, -0.7595], // StuckRisk
    [-0.2303, -0.1531], // StuckSecondRisk
    [-0.0132, 0.0770],  // OneSafe
    [-0.2254, -0.3043], // OneSafeRisk
    [-0.0026, 0.0421],  // TwoSafe
    [-0.0453, 0.0224],  // TwoSafeRisk
    [0.0004, 0.0289],   // FewSafe
    [-0.0564, -0.0255], // NoZero
    [-0.0314, 0.0197],  // StuckNoZero
    [0.0040, -0.0072],  // Enclosed
    [-0.0012, -0.0061], // Mines
    [-0.0335, -0.0197], // Doubt
    [0.0000, 0.0000],   // SecondGuess
    [0.0000, 0.0000],   // SecondSafe
];

/// For one that is judged by the best move after it too.
pub(super) const TWO_MOVES: Weights = [
    [0.1904, 0.1129],   // Risk
    [0.5252, 0.8099],   // Relief
    [0.6310, 0.8413],   // WitnessRelief
    [-0.0038, -0.1071], // Dead
    [-0.0131, -0.0010], // Interior
    [0.0852, 0.0076],   // Unclued
    [-0.0193, 0.0368],  // Neighbours
    [-0.0135, -0.0023], // Surprise
    [-0.0043, -0.0031], // Stuck
    [-0.2979, -0.3038], // StuckRisk
    [-0.0921, -0.0612], // StuckSecondRisk
    [-0.0053, 0.0308],  // OneSafe
    [-0.0902, -0.1217], // OneSafeRisk
    [-0.0010, 0.0168],  // TwoSafe
    [-0.0181, 0.0090],  // TwoSafeRisk
    [0.0002, 0.0116],   // FewSafe
    [-0.0226, -0.0102], // NoZero
    [-0.0126, 0.0079],  // StuckNoZero
    [0.0016, -0.0029],  // Enclosed
    [-0.0012, -0.0061], // Mines
    [-0.0335, -0.0197], // Doubt
    [0.6000, 0.6000],   // SecondGuess
    [0.6000, 0.6000],   // SecondSafe
];
