//! Packing arrows, with the generator of Meikyuu's recipes as a yardstick.

use std::hint::black_box;

use meikyuu_core::{ArrowPuzzle, ArrowRecipe, Difficulty};

use crate::table::{compare, comparison_heading};
use crate::timing::Contender;

pub fn pack() {
    comparison_heading();
    let recipe = |line: &str| line.parse::<ArrowRecipe>().expect("a valid line");
    let build = |recipe: &ArrowRecipe, seed| ArrowPuzzle::new(&recipe.clone().with_seed(seed));
    let plain = recipe("square:20x20:6:0");
    for difficulty in Difficulty::ALL {
        let packed = recipe(&format!("packed1:square:20x20:{difficulty}:0"));
        let yardstick = |seed| black_box(build(&plain, seed)).is_ok();
        compare(
            &format!("{difficulty} packed arrows, 20×20"),
            |seed| build(&packed, seed),
            vec![Contender::new("our unpacked arrows", yardstick)],
        );
    }
}
