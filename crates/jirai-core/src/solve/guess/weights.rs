//! What each feature of a guess is worth, as the experiment in `fitting.rs` prints it.

use super::features::Weights;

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
    [0.2266, 0.0869],   // Risk
    [0.3719, 0.6963],   // Relief
    [0.5760, 0.7643],   // WitnessRelief
    [0.0251, -0.2485],  // Dead
    [0.0058, -0.0107],  // Interior
    [0.0443, 0.0325],   // Unclued
    [-0.0130, -0.0078], // Neighbours
    [0.0036, -0.0151],  // Surprise
    [-0.0330, 0.0060],  // Stuck
    [-0.2101, -0.2555], // StuckRisk
    [0.0084, -0.0070],  // StuckSecondRisk
    [-0.0488, 0.0688],  // OneSafe
    [-0.0728, -0.0537], // OneSafeRisk
    [-0.0175, -0.0251], // TwoSafe
    [-0.0302, 0.0133],  // TwoSafeRisk
    [-0.0291, 0.0135],  // FewSafe
    [-0.0292, 0.0001],  // NoZero
    [-0.0263, 0.0205],  // StuckNoZero
    [-0.0049, -0.0026], // Enclosed
    [0.0023, -0.0068],  // Mines
    [-0.0130, -0.0322], // Doubt
    [0.6531, 0.5685],   // SecondGuess
    [0.7585, 0.6475],   // SecondSafe
];
