//! Generating cable levels, with Tatham's Net, a different tile puzzle, as a yardstick.

use std::hint::black_box;

use cable_core::{Difficulty, Settings};

use crate::table::{compare, comparison_heading, cost};
use crate::tatham;
use crate::timing::Contender;

/// The yardstick for an expert level is so many hard ones.
const HARD_LEVELS: u32 = 200;

pub fn generate() {
    comparison_heading();
    for side in [7, 25] {
        let settings = Settings::new(side, side).expect("within the limits");
        compare(
            &format!("hard cable level, {side}×{side}"),
            |seed| {
                settings
                    .with_difficulty(Difficulty::Hard)
                    .expect("large enough")
                    .with_seed(seed)
                    .generate()
            },
            vec![tatham::generator("sgt-net", format!("{side}x{side}"))],
        );
    }
    // Expert levels cost most, beside hard ones, on the least board and just over 225 cells.
    for side in [6, 16, 25] {
        let settings = Settings::new(side, side).expect("within the limits");
        let level = |difficulty, seed| {
            settings.with_difficulty(difficulty).expect("large enough").with_seed(seed).generate()
        };
        let hard_levels = Contender::new("200 hard levels", |case: u32| {
            for seed in 0..HARD_LEVELS {
                black_box(level(
                    Difficulty::Hard,
                    case.wrapping_mul(HARD_LEVELS).wrapping_add(seed),
                ));
            }
            true
        });
        let work = format!("expert cable level, {side}×{side}");
        compare(&work, |seed| level(Difficulty::Expert, seed), vec![hard_levels]);
    }
    let least = Settings::new(6, 6).and_then(|it| it.with_difficulty(Difficulty::Expert));
    let least = least.expect("large enough");
    cost("expert cable level, 6×6", |seed| least.with_seed(seed).generate(), tatham::expert_deal());
}
