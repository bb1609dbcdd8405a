//! Generator 2, whose cables each have several routes, of which only one pair fits together.

use core::mem::swap;

use seeded_rng::Mulberry32;

use super::deduce::Deduction;
use super::detour::Planner;
use super::draft::Draft;
use super::draws::best_level;
use super::style::Style;
use super::{judge, lay, trails};
use crate::board::{Board, Cable, Difficulty, Shape};

pub(super) const VERSION: u32 = 2;

/// With its true route, that gives a cable three.
const FEWEST_DETOURS: u32 = 2;
/// Each can double a cable's routes, which the solver has to go through.
const MOST_DETOURS: u32 = 6;
/// After one round, each cable would be settled by what the other plainly needs.
const FEWEST_ROUNDS: u32 = 2;
const TRIES: u32 = 32;
/// Cables are dropped unless each gains a detour in so many tries, until it has the fewest allowed.
const TRIES_A_DETOUR: u32 = 8;
/// From so many cells up, there is room to keep every clash two tiles away from its forks.
const ROOMY_CELLS: u32 = 64;
/// On fewer cells, cables must be longer to run past each other often enough.
const CRAMPED_SLACK: u32 = 22;
/// On fewer cells than this, a second candidate takes too long to find.
const FEWEST_CELLS_WITH_RIVALS: u32 = 49;

pub(super) fn generate(rows: u32, cols: u32, seed: u32) -> Board {
    let style = *Style::of(Difficulty::Expert);
    let (style, shortest_half) = if rows * cols >= ROOMY_CELLS {
        (style, 2)
    } else {
        (Style { slack: CRAMPED_SLACK, ..style }, 1)
    };
    let candidates = if rows * cols >= FEWEST_CELLS_WITH_RIVALS { style.candidates } else { 1 };
    let mut draft = Draft::new(rows, cols);
    let (mut planner, mut deduction) =
        (Planner::new(&draft, shortest_half), Deduction::new(&draft));
    best_level(candidates, &mut Mulberry32::new(seed), |random| {
        loop {
            lay::both(&mut draft, &style, random);
            if judge::cables_will_do(&draft, &style)
                && judge::cables_bend(&draft)
                && let Some(score) = tangle(&mut draft, &mut planner, &mut deduction, random)
                && trails::surround_routes(&mut draft, &style, random)
                && judge::tiles_will_do(&draft, &style)
            {
                return (score, draft.to_board());
            }
        }
    })
}

/// Adds detours as long as the routing can still be deduced. Scores the draft, if it will do.
fn tangle(
    draft: &mut Draft,
    planner: &mut Planner,
    deduction: &mut Deduction,
    random: &mut Mulberry32,
) -> Option<u32> {
    draft.settle_cables();
    planner.restart(draft);
    deduction.restart(draft);
    let (mut detours, mut has_shortcut, mut rounds) = ([0; 2], [false; 2], 0);
    for tries in 1..=TRIES {
        for &cable in Cable::ALL {
            if detours[cable as usize] < MOST_DETOURS
                && let Some(detour) = planner.plan(draft, cable, random)
            {
                exchange(draft, deduction, cable, &mut detour.shapes);
                match deduction.rounds(draft) {
                    Some(needed) => {
                        rounds = needed;
                        detours[cable as usize] += 1;
                        has_shortcut[cable as usize] |= detour.is_shortcut;
                        planner.keep(draft);
                    }
                    None => exchange(draft, deduction, cable, &mut detour.shapes),
                }
            }
        }
        if detours[0].min(detours[1]) < FEWEST_DETOURS.min(tries / TRIES_A_DETOUR) {
            return None;
        }
    }
    let shortcuts: u32 = has_shortcut.into_iter().map(u32::from).sum();
    (rounds >= FEWEST_ROUNDS && shortcuts > 0)
        .then_some(rounds * detours[0].min(detours[1]) * shortcuts * shortcuts)
}

/// Swaps the shapes with those of the draft, so that doing it again takes it back.
fn exchange(
    draft: &mut Draft,
    deduction: &mut Deduction,
    cable: Cable,
    shapes: &mut [(usize, Shape)],
) {
    for (at, shape) in shapes {
        swap(&mut draft.strand_mut(*at, cable).shape, shape);
        deduction.note(draft, cable, *at);
    }
}
