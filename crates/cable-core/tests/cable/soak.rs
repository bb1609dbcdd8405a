//! For `cargo xtask soak`.

#[path = "../../../../xtask/soak/harness.rs"]
mod harness;

use cable_core::{Cable, Difficulty, Routings, Settings};
use seeded_rng::{Mulberry32, Stream};

use crate::{expert, oracle};

/// 2 to 10 a side. One in ten is an expert level, of 6 or 7 a side.
fn any_settings(seed: u32) -> Settings {
    let random = &mut Mulberry32::new(!seed);
    let (difficulty, least, sizes) = match seed % 10 {
        9 => (Difficulty::Expert, 6, 2),
        digit => (Difficulty::ALL[digit as usize / 3], 2, 9),
    };
    let [rows, cols] = [(); 2].map(|()| least + random.below(sizes));
    Settings::new(rows, cols).unwrap().with_difficulty(difficulty).unwrap().with_seed(seed)
}

#[test]
#[ignore = "cargo xtask soak runs it"]
fn cable() {
    harness::run("cable", any_settings, |settings| {
        let level = settings.generate();
        let Ok(Routings::One(routing)) = level.routings() else { panic!("not one routing") };
        let paths = [Cable::Red, Cable::Blue].map(|cable| routing.path(cable).to_vec());
        assert_eq!(oracle::routings_by_path(&level), [paths.clone()].into());
        for (&cable, path) in Cable::ALL.iter().zip(paths) {
            assert!(oracle::standing_paths(&level, cable).is_empty(), "{cable} starts joined");
            assert_eq!(oracle::standing_paths(routing.solved(), cable), [path]);
        }
        if settings.difficulty() == Difficulty::Expert {
            expert::figures(&level);
        }
        Some(vec![settings.difficulty().to_string()])
    });
}
