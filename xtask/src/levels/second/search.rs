//! Finds a level near each rung of a smooth climb. The rungs do not depend on each other, and a
//! level need not meet its own exactly, since they are sorted afterward: so a few dozen seeds do.

use anyhow::{Context, Result};
use rayon::prelude::*;
use seeded_rng::{Mulberry32, Stream};

use crate::levels::ladder::Ladder;

const STYLES_PER_RUNG: u32 = 200;
const SEEDS_PER_STYLE: u32 = 50;
/// A level lies within this part of its rung.
const TOLERANCE: u64 = 20;

/// What a level is chosen among.
pub(super) trait Candidate: Sized + Send {
    /// What the others of a level's size usually reach, as a share of its own figure.
    const USUAL: f64;

    /// The one of this style and size, if there is any. `turn` rises from level to level.
    fn new(turn: u32, rung: u64, scale: u32, seed: u32) -> Option<Self>;

    /// The figure that climbs, and whether it is fit to be a level.
    fn judge(&self) -> Option<(u64, bool)>;
}

/// Each level with its figure, ascending.
pub(super) fn climb<C: Candidate>(ladder: &Ladder) -> Result<Vec<(C, u64)>> {
    let level = |index: u32| {
        let (rung, mut stream) = (*ladder.rung(index).start(), Mulberry32::new(index));
        // Steps of 13 keep the shape of a maze, while its other traits move on.
        let mut turns = (0..STYLES_PER_RUNG).map(|tried| index + 13 * tried + tried / 3);
        let found = turns.find_map(|turn| find(turn, rung, &mut stream));
        found.with_context(|| format!("no level of {} comes near {rung}", ladder.levels))
    };
    let mut levels: Vec<_> =
        (0..ladder.levels).into_par_iter().map(level).collect::<Result<_>>()?;
    levels.sort_by_key(|&(_, figure)| figure);
    Ok(levels)
}

/// Each miss nudges the size, less and less.
fn find<C: Candidate>(turn: u32, rung: u64, stream: &mut Mulberry32) -> Option<(C, u64)> {
    let mut scale = (rung as f64).sqrt();
    for tried in 0..SEEDS_PER_STYLE {
        // The lists hold a seed in 16 bits.
        let candidate = C::new(turn, rung, scale.round() as u32, stream.below(1 << 16))?;
        let (figure, is_sound) = candidate.judge()?;
        if is_sound && figure.abs_diff(rung) <= (rung / TOLERANCE).max(1) {
            return Some((candidate, figure));
        }
        scale *=
            libm::pow(C::USUAL * rung as f64 / figure as f64, 1.0 / f64::from(2 + tried.min(12)));
    }
    None
}
