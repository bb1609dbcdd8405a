//! Generating cable levels, with Tatham's Net, a different tile puzzle, as a yardstick.

use cable_core::{Difficulty, Settings};

use crate::table::{compare, comparison_heading};
use crate::tatham;

pub fn generate() {
    comparison_heading();
    for side in [7, 25] {
        let settings = Settings::new(side, side).expect("within the limits");
        compare(
            &format!("hard cable level, {side}×{side}"),
            0.05,
            |seed| settings.with_difficulty(Difficulty::Hard).with_seed(seed).generate(),
            vec![tatham::generator("sgt-net", format!("{side}x{side}"))],
        );
    }
}
