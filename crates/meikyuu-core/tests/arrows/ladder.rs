//! Ladders of any length.

use std::collections::HashSet;

use meikyuu_core::{ArrowPuzzle, ArrowRecipe};

#[test]
fn effort_never_falls_and_shapes_vary() {
    for (length, seed) in [(1, 0), (2, u32::MAX), (50, 7)] {
        let levels = ArrowRecipe::ladder(length, seed).unwrap();
        assert!(levels.iter().map(|level| level.number()).eq(1..=length));
        assert!(levels.is_sorted_by_key(|level| level.effort()));
        for level in &levels {
            assert!(level.recipe().difficulty().is_some());
            assert_eq!(ArrowPuzzle::new(level.recipe()).unwrap().measure().effort, level.effort());
        }
        for near in levels.windows(20).skip(10) {
            assert!(
                near.iter().map(|level| level.recipe().shape()).collect::<HashSet<_>>().len() >= 4
            );
        }
    }
    assert!(ArrowRecipe::ladder(0, 1).is_err() && ArrowRecipe::ladder(10_001, 1).is_err());
}

#[test]
fn a_length_and_a_seed_keep_their_ladder() {
    let recipes =
        ArrowRecipe::ladder(4, 7).unwrap().into_iter().map(|level| level.recipe().to_string());
    assert_eq!(
        recipes.collect::<Vec<_>>().join(" "),
        "packed1:square:6x6:easy:36516 packed1:heart:14:hard:59234 packed1:diamond:32:hard:11686 packed1:cross:56:hard:48162"
    );
}
