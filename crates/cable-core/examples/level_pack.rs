//! Builds a level pack for a game: worlds of growing boards, each with levels that get steadily
//! harder, and a par for each. It prints a table, since settings and a seed are all that a game has
//! to ship.
//!
//! `cargo run -p cable-core --example level_pack -- [LEVELS_A_WORLD] [FIRST_SEED]`

use std::error::Error;

use cable_core::{Difficulty, Measure, Settings};

const WORLDS: [(u32, Difficulty); 5] = [
    (5, Difficulty::Easy),
    (6, Difficulty::Medium),
    (7, Difficulty::Medium),
    (8, Difficulty::Hard),
    (10, Difficulty::Hard),
];
/// Candidates generated for each level that is kept.
const CHOICE: u32 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let levels: u16 = arguments.next().map_or(Ok(6), |text| text.parse())?;
    let first_seed: u32 = arguments.next().map_or(Ok(1), |text| text.parse())?;

    println!("level\tsize\tdifficulty\tseed\tpar\tlength\tdecoys");
    for (world, (side, difficulty)) in (1..).zip(WORLDS) {
        let settings = Settings::new(side, side)?.with_difficulty(difficulty)?;
        for (number, (seed, measure)) in (1..).zip(ramp(settings, levels, first_seed)?) {
            let Measure { turns, length, decoys, .. } = measure;
            println!(
                "{world}-{number}\t{side}x{side}\t{difficulty}\t{seed}\t{turns}\t{length}\t{decoys}"
            );
        }
    }
    Ok(())
}

/// Seeds spread evenly from the plainest candidates to the most tangled.
fn ramp(
    settings: Settings,
    levels: u16,
    first_seed: u32,
) -> Result<Vec<(u32, Measure)>, Box<dyn Error>> {
    let mut candidates = Vec::new();
    for seed in (0..u32::from(levels) * CHOICE).map(|step| first_seed.wrapping_add(step)) {
        let routing = settings.with_seed(seed).generate().routing()?;
        candidates.extend(routing.map(|routing| (seed, routing.measure())));
    }
    candidates.sort_by_key(|(_, measure)| measure.length + measure.decoys);
    Ok(candidates.into_iter().skip(CHOICE as usize / 2).step_by(CHOICE as usize).collect())
}
