//! Packing arrows, with the generator of Meikyuu's recipes as a yardstick.

use std::hint::black_box;

use meikyuu_core::{ArrowCourse, ArrowDesign, Difficulty};

use crate::table::{compare, comparison_heading};
use crate::timing::Contender;

pub fn pack() {
    comparison_heading();
    let design = |line: &str| line.parse::<ArrowDesign>().expect("a valid line");
    let build = |design: &ArrowDesign, seed| ArrowCourse::new(&design.clone().with_seed(seed));
    let plain = design("square:20x20:6:0");
    for difficulty in Difficulty::ALL {
        let packed = design(&format!("packed1:square:20x20:{difficulty}:0"));
        let yardstick = |seed| black_box(build(&plain, seed)).is_ok();
        compare(
            &format!("{difficulty} packed arrows, 20×20"),
            |seed| build(&packed, seed),
            vec![Contender::new("our unpacked arrows", yardstick)],
        );
    }
}
