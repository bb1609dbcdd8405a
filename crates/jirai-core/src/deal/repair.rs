//! The repair dealer, version 1, as docs/reference/mines-dealers.md defines it.
//! Every choice here is frozen.
//!
//! It looks only at closed positions, which are the same in whatever order a solver works.

use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use super::dealing::Dealing;
use crate::Grade;
use crate::solve::sort_by_key;

/// Parts this dealer's stream from the classic one.
const SEED_MASK: u32 = 0x5245_5031;
/// The dealer gives up after passes over this many cells, each pass counting `PASS_OVERHEAD` more.
const PATIENCE: u32 = 6_000_000;
const PASS_OVERHEAD: u32 = 40;
const FEWEST_PASSES: u32 = 64;
const PASSES_A_CANDIDATE: u32 = 32;
/// Only in its first passes is a candidate with too much walled off dug open instead of dropped.
const DIGGING_PASSES: u32 = 8;
/// A round changes one in this many stuck clues.
const ROUND_SHARE: usize = 8;
/// What a mine too many or too few costs, beside a neighbour that makes a clump.
const BALANCE_COST: u32 = 3;
/// Filling must leave the safe cells behind it a path of at most this many steps to an open cell.
const WAY_OUT: u32 = 3;
/// Each candidate in turn may have one more such part of its safe cells walled off.
const POCKET_PARTS: u64 = 16;
/// One mine can wall off a whole letter of a mask. Filling that would show, so it is dug open.
const POCKET_PARTS_IN_A_MASK: u64 = 256;

/// Making a stuck clue's unknown cells all mines (filling) or all safe (clearing).
struct Change {
    fill: bool,
    cost: u32,
    /// How many mines the field lacks afterwards.
    missing: i32,
}

/// The dealer's patience.
struct Passes<'a> {
    all: u32,
    spent: u32,
    progress: &'a mut dyn FnMut(f64),
}

impl Passes<'_> {
    fn left(&self) -> u32 {
        self.all - self.spent
    }

    fn spend_one(&mut self) {
        self.spent += 1;
        (self.progress)(f64::from(self.spent) / f64::from(self.all));
    }
}

impl Dealing<'_> {
    /// The index of the first candidate that could be repaired.
    pub(super) fn deal_repaired(
        &mut self,
        seed: u32,
        progress: &mut dyn FnMut(f64),
    ) -> Option<u32> {
        let mut stream = Mulberry32::new(seed ^ SEED_MASK);
        let pass_cost = self.settings.board().playable_count() + PASS_OVERHEAD;
        let all = (PATIENCE / pass_cost).max(FEWEST_PASSES);
        let (mut passes, mut attempt) = (Passes { all, spent: 0, progress }, 0);
        while passes.left() > 0 {
            self.deck.draw(self.settings.mines(), &mut stream);
            if self.repair_candidate(attempt, &mut passes, &mut stream) {
                return Some(attempt);
            }
            attempt += 1;
        }
        None
    }

    fn repair_candidate(
        &mut self,
        attempt: u32,
        passes: &mut Passes<'_>,
        stream: &mut Mulberry32,
    ) -> bool {
        let wanted = self.options.grade();
        let top = wanted.unwrap_or(Grade::Medium);
        let safe_cells = self.settings.board().playable_count() - self.settings.mines();
        let (parts, digging_passes) = match self.settings.mask() {
            None => (POCKET_PARTS, DIGGING_PASSES),
            Some(_) => (POCKET_PARTS_IN_A_MASK, PASSES_A_CANDIDATE),
        };
        let most_walled_off = u64::from(safe_cells) * u64::from(attempt + 1) / parts;
        for pass in 0..PASSES_A_CANDIDATE.min(passes.left()) {
            passes.spend_one();
            if top == Grade::Guess {
                return self.candidate_passes();
            }
            self.sweep.lay(&self.deck.mines);
            self.sweep.settle(self.first);
            let needed = self.reason(top);
            if self.sweep.is_solved() && self.missing() == 0 {
                return wanted.is_none_or(|wanted| wanted == needed);
            }
            self.force_through(top);
            if u64::from(self.sweep.safe_left()) <= most_walled_off {
                self.fill_pockets();
                self.restore_count(stream);
            } else if pass < digging_passes {
                self.dig_to_pockets();
            } else {
                return false;
            }
        }
        false
    }

    /// How many mines the deck's candidate lacks.
    fn missing(&self) -> i32 {
        self.settings.mines() as i32 - self.deck.mines.len() as i32
    }

    /// Changes unknown cells until no clue is stuck. What count, total and overlap have proved
    /// stays proved, since none rests on the value of a cell that it leaves unknown.
    fn force_through(&mut self, top: Grade) {
        let mut missing = self.missing();
        let (mut seen, mut stuck) = (0, Vec::new());
        while !self.sweep.is_solved() {
            self.sweep.update_stuck(&mut seen, &mut stuck);
            if stuck.is_empty() {
                return;
            }
            let mut chosen = stuck.clone();
            sort_by_key(&mut chosen, |&clue| self.better_change(clue, missing).cost);
            chosen.truncate(stuck.len().div_ceil(ROUND_SHARE));
            for clue in chosen {
                if self.sweep.is_stuck(clue) && !self.sweep.is_solved() {
                    let change = self.better_change(clue, missing);
                    missing = change.missing;
                    self.sweep.make_uniform(clue, change.fill);
                    self.sweep.close_again();
                }
            }
            self.reason(top);
        }
    }

    fn better_change(&self, clue: u32, missing: i32) -> Change {
        let [clear, fill] = [false, true].map(|fill| {
            let (mut clumping, mut missing) = (0, missing);
            for cell in self.sweep.unknown_next_to(clue, !fill) {
                clumping += self.sweep.neighbours_holding(cell, fill);
                missing += if fill { -1 } else { 1 };
            }
            Change { fill, cost: clumping + BALANCE_COST * missing.unsigned_abs(), missing }
        });
        if fill.cost < clear.cost && !self.sweep.would_wall_off(clue, WAY_OUT) {
            fill
        } else {
            clear
        }
    }

    /// Takes the mines back into the deck, adding or removing some at random to get their number.
    fn restore_count(&mut self, stream: &mut Mulberry32) {
        self.deck.collect(self.sweep);
        let missing = self.missing();
        if missing == 0 {
            return;
        }
        let may_change = |&cell: &u32| match self.sweep.is_mine(cell) {
            false => missing > 0,
            true => missing < 0 && self.sweep.neighbours_holding(cell, false) > 0,
        };
        let mut choices: Vec<u32> =
            self.deck.available.iter().copied().filter(may_change).collect();
        for _ in 0..missing.unsigned_abs().min(choices.len() as u32) {
            self.sweep.flip(choices.swap_remove(stream.below(choices.len() as u32) as usize));
        }
        self.deck.collect(self.sweep);
    }
}
