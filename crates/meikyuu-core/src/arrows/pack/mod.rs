//! The packed generator, version 1: arrows on every cell, of which only so many are free at a time.
//!
//! Its steps are written out in `docs/reference/packed-arrows.md`.
//! What a seed gives must never change.

mod peel;
mod rim;

use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use super::arrangement::Arrangement;
use super::rectangle::Rectangle;
use crate::Difficulty;
use peel::{Peeled, Style, peel};
use rim::{Front, Rim};

/// The cells of all candidates together, unless that makes fewer than 3 or more than 16.
const CANDIDATE_CELLS: u32 = 6000;
/// An arrow of one cell too many weighs as much as this many hundredths of a free arrow.
const STUB_FAULT: usize = 40;
const TRIAL_GAMES: u64 = 3;
/// A picture of this side or more has room for all the free arrows that a difficulty wants.
const ROOMY_SIDE: u32 = 10;
/// Past this side, arrows grow no longer.
const LONG_SIDE: u32 = 40;

pub(super) fn pack(
    board: Rectangle,
    picture: &[bool],
    difficulty: Difficulty,
    stream: &mut Mulberry32,
) -> Arrangement {
    let cells = picture.iter().filter(|&&inside| inside).count() as u32;
    let (mut style, wanted) = aim(difficulty, cells.isqrt());
    let rim = Rim::new(board, picture);
    let candidate = |style: Style, stream: &mut Mulberry32| {
        let peeled = peel(&rim, style, stream);
        (free_hundredths(&rim, &peeled, stream), peeled)
    };
    let fault = |(free, peeled): &(u32, Peeled)| {
        let arrows = peeled.heads.len();
        let stubs = (0..arrows).filter(|&arrow| peeled.chain(arrow).len() == 1).count();
        let miss = free.abs_diff((*free).clamp(wanted.0, wanted.1));
        miss as usize + STUB_FAULT * stubs.saturating_sub(arrows / 50)
    };
    let mut best = candidate(style, stream);
    let mut free = best.0;
    for _ in 1..(CANDIDATE_CELLS / cells).clamp(3, 16) {
        if fault(&best) == 0 {
            break;
        }
        style.wave = (style.wave + u32::from(free < wanted.0) - u32::from(free > wanted.1)).max(1);
        let next = candidate(style, stream);
        free = next.0;
        if fault(&next) < fault(&best) {
            best = next;
        }
    }
    arrangement_of(board, &rim, &best.1)
}

/// The style to begin with, and the least and most free arrows that will do, in hundredths.
fn aim(difficulty: Difficulty, side: u32) -> (Style, (u32, u32)) {
    let (room, reach) = (side.min(ROOMY_SIDE), side.min(LONG_SIDE));
    let (wave, lengths, apart, bodies, wanted) = match difficulty {
        Difficulty::Easy => {
            ((room * 3 / 2).max(side * 2 / 3), (3, 3 + reach * 2 / 5), 0, 1, (room * 90, u32::MAX))
        }
        Difficulty::Medium => (room.div_ceil(2), (3, 3 + reach / 2), 1, 1, (room * 47, room * 63)),
        Difficulty::Hard => (1, (4, 4 + reach * 2 / 3), 8, 4, (0, room * 10 + 160)),
    };
    (Style { wave, lengths, apart, bodies }, wanted)
}

/// The arrows that are free at a move, on average, in a few games of random taps.
fn free_hundredths(rim: &Rim, peeled: &Peeled, stream: &mut Mulberry32) -> u32 {
    let freed = |front: Front| {
        let arrow = peeled.owners[front.slot] as usize;
        let head = peeled.heads[arrow];
        (head.slot == front.slot && head.direction == front.direction).then_some(arrow)
    };
    let at_first: Vec<usize> = rim.fronts().filter_map(freed).collect();
    let (mut total, mut uncovered) = (0, Vec::new());
    for _ in 0..TRIAL_GAMES {
        let (mut rim, mut free) = (rim.clone(), at_first.clone());
        while !free.is_empty() {
            total += free.len() as u64;
            let chain = peeled.chain(free.swap_remove(stream.below(free.len() as u32) as usize));
            chain.iter().for_each(|&slot| rim.take(slot));
            uncovered.extend(rim.uncovered(chain));
            for front in uncovered.drain(..) {
                rim.advance_to(front);
                free.extend(freed(front));
            }
        }
    }
    (100 * total / (TRIAL_GAMES * peeled.heads.len() as u64)) as u32
}

/// The last arrow peeled gets id 0, so that here too only a higher id can block an arrow.
fn arrangement_of(board: Rectangle, rim: &Rim, peeled: &Peeled) -> Arrangement {
    let mut arrangement = Arrangement::empty(board);
    for (arrow, head) in peeled.heads.iter().enumerate().rev() {
        arrangement
            .push(peeled.chain(arrow).iter().rev().map(|&slot| rim.cell(slot)), head.direction);
    }
    arrangement
}
