//! A small neural network that tells the chance to win from a position's features.
//!
//! It only adds and multiplies, in a fixed order, so every platform gets the same numbers.

use super::features::{FEATURES, Features};

/// The units of each of the two hidden layers.
pub(super) const WIDTH: usize = 32;
pub(super) type Layer = [f32; WIDTH];

/// Where each part starts. A hidden layer has a row for each input and then one of biases. The
/// output has a row of weights, and then a row that starts with its bias.
pub(super) const SECOND: usize = FEATURES + 1;
pub(super) const OUTPUT: usize = SECOND + WIDTH + 1;
pub(super) const ROWS: usize = OUTPUT + 2;

#[derive(Clone)]
pub(super) struct Network(pub(super) [Layer; ROWS]);

/// As `fitting.rs` writes it.
pub(super) static FITTED: Network = Network::read(include_bytes!("network.bin"));

impl Network {
    const fn read(bytes: &[u8; 4 * WIDTH * ROWS]) -> Self {
        let (mut rows, mut place) = ([[0.0; WIDTH]; ROWS], 0);
        while place < WIDTH * ROWS {
            rows[place / WIDTH][place % WIDTH] = f32::from_le_bytes(bytes.as_chunks().0[place]);
            place += 1;
        }
        Self(rows)
    }

    pub(super) fn win(&self, features: &Features) -> f32 {
        self.run(features).0
    }

    /// The chance to win, and what each hidden layer sums.
    #[inline]
    pub(super) fn run(&self, features: &Features) -> (f32, [Layer; 2]) {
        let first = weigh(&self.0[..SECOND], features);
        let second = weigh(&self.0[SECOND..OUTPUT], &first.map(ramp));
        let terms = second.map(ramp).into_iter().zip(self.0[OUTPUT]).map(|(unit, by)| unit * by);
        (libm::expf(terms.sum::<f32>() + self.0[OUTPUT + 1][0]), [first, second])
    }
}

#[inline]
fn weigh(rows: &[Layer], inputs: &[f32]) -> Layer {
    let mut sums = rows[inputs.len()];
    for (row, input) in rows.iter().zip(inputs) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * input);
    }
    sums
}

/// Flat below 0, and then rising, with a slope that grows smoothly to 1.
#[inline]
pub(super) fn ramp(sum: f32) -> f32 {
    let slope = sum.clamp(0.0, 1.0);
    slope * (sum - 0.5 * slope)
}
