//! For `cargo xtask soak`.

#[path = "../../../../xtask/soak/harness.rs"]
mod harness;

use crate::oracle;

#[test]
#[ignore = "cargo xtask soak runs it"]
fn charter() {
    let case_of = |seed: u32| (seed.to_string(), 4 + seed as usize % 3);
    harness::run("charter", case_of, |(seed, players)| {
        let deal = charter_core::deal(seed, *players).unwrap();
        oracle::assert_rules_of_the_charges(&deal);
        oracle::assert_guarantees(&deal);
        Some(vec![format!("{}-player", deal.players())])
    });
}
