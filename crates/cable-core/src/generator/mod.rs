//! Generator 1, which is frozen: `docs/cable.md` describes each draw. It never calls the solver.

mod draft;
mod judge;
mod lay;
mod style;
mod trails;

use seeded_rng::{Mulberry32, Stream};

use self::draft::Draft;
use self::style::Style;
use crate::board::Board;
use crate::piece::{Cable, Piece};
use crate::settings::Settings;

pub(crate) const VERSION: u32 = 1;

/// Its own list, so that a new piece changes no level.
const PIECES: [Piece; 8] = [
    Piece::RedStraight,
    Piece::BlueStraight,
    Piece::RedCorner,
    Piece::BlueCorner,
    Piece::RedT,
    Piece::BlueT,
    Piece::RbCorners,
    Piece::RbCross,
];

/// From this side up, a level must have all that [`judge`] asks for.
const FULL_SIDE: u32 = 5;
/// After so many attempts, any level with one routing will do. It is a bound that no test reaches.
const MOST_ATTEMPTS: u32 = 10_000;
/// After so many cables in a row found no way, the first one leaves a column free for the second.
const FAILURES_BEFORE_LANE: u32 = 16;

pub(crate) fn generate(settings: Settings) -> Board {
    let mut random = Mulberry32::new(settings.seed());
    let style = Style::of(settings.difficulty());
    let mut draft = Draft::new(settings.rows(), settings.cols());
    let is_full_size = settings.rows().min(settings.cols()) >= FULL_SIDE;
    let mut attempts = 0;
    let mut candidate = |random: &mut Mulberry32| loop {
        attempts += 1;
        let is_judged = is_full_size && attempts <= MOST_ATTEMPTS;
        lay_both(&mut draft, style, random);
        if is_judged && !judge::cables_will_do(&draft, style) {
            continue;
        }
        trails::surround(&mut draft, style, random);
        if !is_judged || judge::tiles_will_do(&draft, style) {
            return (judge::temptation(&draft), draft.to_board());
        }
    };
    let mut best = candidate(&mut random);
    for _ in 1..style.candidates(settings.rows() * settings.cols()) {
        let rival = candidate(&mut random);
        if rival.0 > best.0 {
            best = rival;
        }
    }
    let mut board = best.1;
    board.scramble(&mut random);
    board
}

fn lay_both(draft: &mut Draft, style: &Style, random: &mut Mulberry32) {
    for failures in 0.. {
        draft.clear();
        let first = Cable::ALL[random.below(2) as usize];
        let lane =
            (failures >= FAILURES_BEFORE_LANE).then(|| 1 + random.below(2) * (draft.cols - 1));
        if lay::cable(draft, first, lane, style, random)
            && lay::cable(draft, first.other(), None, style, random)
        {
            return;
        }
    }
}

fn chance(random: &mut Mulberry32, percent: u32) -> bool {
    random.below(100) < percent
}

/// An index, drawn in proportion to its weight; `None`, without a draw, if all weights are 0.
fn weighted(random: &mut Mulberry32, weights: &[u32]) -> Option<usize> {
    let total = weights.iter().sum();
    if total == 0 {
        return None;
    }
    let (drawn, mut sum) = (random.below(total), 0);
    weights.iter().position(|weight| {
        sum += weight;
        drawn < sum
    })
}
