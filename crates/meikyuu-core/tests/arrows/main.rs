//! Arrow and mixed puzzles, against a literal oracle and the published rows.

mod building;
mod editions;
mod golden;
mod ladder;
mod mixed;
mod oracle;
mod own;
mod packed;
mod packed_oracle;
mod play;
mod recipes;
mod soak;

use meikyuu_core::{ArrowPuzzle, ArrowRecipe, Outline, Shape, Size};
use proptest::prelude::*;

fn fixture(name: &str) -> String {
    let path = format!("{}/../../fixtures/mazes/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

fn puzzle(recipe: &str) -> ArrowPuzzle {
    ArrowPuzzle::new(&recipe.parse().unwrap()).unwrap()
}

/// The same cases on every run.
fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn any_recipe() -> impl Strategy<Value = ArrowRecipe> {
    let square = (2..14_u32, 2..14_u32)
        .prop_map(|(width, height)| (Shape::Square, Size::Rectangle { width, height }));
    let outline = (proptest::sample::select(Outline::ALL), 2..18_u32)
        .prop_map(|(outline, size)| (outline.shape(), Size::Single(size)));
    let longest = prop_oneof![4 => 1..10_u32, 1 => 10..200_u32, 1 => Just(u32::MAX)];
    (prop_oneof![square, outline], longest, any::<u32>(), 0..4_u32).prop_map(
        |((shape, size), longest, seed, locks)| {
            ArrowRecipe::new(shape, size, longest, seed).unwrap().with_locks(locks)
        },
    )
}

fn any_puzzle() -> impl Strategy<Value = ArrowPuzzle> {
    any_recipe().prop_filter_map("it cannot be built", |recipe| ArrowPuzzle::new(&recipe).ok())
}
