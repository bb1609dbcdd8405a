//! Generator 1, whose cables each have one route of their own, and so can be solved separately.

use seeded_rng::Mulberry32;

use super::draft::Draft;
use super::draws::best_level;
use super::style::Style;
use super::{judge, lay, trails};
use crate::board::{Board, Difficulty};

pub(super) const VERSION: u32 = 1;

/// From this side up, a level must have all that [`judge`] asks for.
const FULL_SIDE: u32 = 5;
/// After so many attempts, any level with one routing will do. It is a bound that no test reaches.
const MOST_ATTEMPTS: u32 = 10_000;

pub(super) fn generate(rows: u32, cols: u32, difficulty: Difficulty, seed: u32) -> Board {
    let style = Style::of(difficulty);
    let mut draft = Draft::new(rows, cols);
    let is_full_size = rows.min(cols) >= FULL_SIDE;
    let mut attempts = 0;
    let candidate = |random: &mut Mulberry32| loop {
        attempts += 1;
        let is_judged = is_full_size && attempts <= MOST_ATTEMPTS;
        lay::both(&mut draft, style, random);
        if is_judged && !judge::cables_will_do(&draft, style) {
            continue;
        }
        trails::surround(&mut draft, style, random);
        if !is_judged || judge::tiles_will_do(&draft, style) {
            return (judge::temptation(&draft), draft.to_board());
        }
    };
    best_level(style.candidates(rows * cols), &mut Mulberry32::new(seed), candidate)
}
