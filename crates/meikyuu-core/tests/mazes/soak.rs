//! For `cargo xtask soak`.

#[path = "../../../../xtask/soak/harness.rs"]
mod harness;

use meikyuu_core::Maze;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::{any_maze, any_with_options, building, misleading, options, seeded};

fn drawn<S: Strategy>(strategy: S, seed: u32) -> S::Value {
    let config = ProptestConfig { rng_seed: RngSeed::Fixed(seed.into()), ..seeded(1) };
    strategy.new_tree(&mut TestRunner::new(config)).unwrap().current()
}

/// The longest side. The oracles are slow, so only one case in a hundred is large.
fn largest(seed: u32) -> u32 {
    if seed.is_multiple_of(100) { 32 } else { 12 }
}

#[test]
#[ignore = "cargo xtask soak runs it"]
fn mazes() {
    let case_of = |seed| drawn(any_maze(largest(seed)), seed).recipe().to_string();
    harness::run("mazes", case_of, |line| {
        let maze = Maze::new(&line.parse().unwrap()).unwrap();
        building::assert_as_the_oracle_builds_it(&maze);
        misleading::assert_as_the_walker_finds_it(&maze);
        Some(vec![maze.recipe().algorithm().to_string()])
    });
}

#[test]
#[ignore = "cargo xtask soak runs it"]
fn options() {
    let case_of = |seed| drawn(any_with_options(largest(seed)), seed).recipe().to_string();
    harness::run("options", case_of, |line| {
        let maze = Maze::new(&line.parse().unwrap()).unwrap();
        options::assert_promises(&maze);
        misleading::assert_as_the_walker_finds_it(&maze);
        let options = ["mask", "from", "loops", "rooms", "weave", "paint", "hard"].into_iter();
        Some(options.filter(|name| line.contains(&format!(":{name}"))).map(String::from).collect())
    });
}
