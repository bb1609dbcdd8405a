//! The repair dealer, version 1. Every choice here decides fields, and is frozen.
//!
//! It looks only at closed positions, which are the same in whatever order a solver works.

use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use super::table::Table;
use crate::{Cell, Grade};

/// Parts this dealer's stream from the classic one.
const SEED_MASK: u32 = 0x5245_5031;
/// A candidate is dropped after this many passes.
const PASSES_A_CANDIDATE: u32 = 48;
/// The dealer gives up after passes over this many cells, each pass counting `PASS_OVERHEAD` more.
const PATIENCE: u32 = 8_000_000;
const PASS_OVERHEAD: u32 = 100;

impl Table<'_> {
    /// The index of the first candidate that could be repaired.
    pub(super) fn deal_repaired(&mut self, seed: u32) -> Option<u32> {
        let mut stream = Mulberry32::new(seed ^ SEED_MASK);
        let pass_cost = self.settings.board().playable_count() + PASS_OVERHEAD;
        let mut passes_left = (PATIENCE / pass_cost).max(2 * PASSES_A_CANDIDATE);
        let mut attempt = 0;
        while passes_left > 0 {
            self.deck.draw(self.settings.mines(), &mut stream);
            if self.repair_candidate(&mut passes_left, &mut stream) {
                return Some(attempt);
            }
            attempt += 1;
        }
        None
    }

    fn repair_candidate(&mut self, passes_left: &mut u32, stream: &mut Mulberry32) -> bool {
        let wanted = self.options.grade();
        for _ in 0..PASSES_A_CANDIDATE.min(*passes_left) {
            *passes_left -= 1;
            if wanted == Some(Grade::Guess) {
                return self.candidate_passes();
            }
            let top = wanted.unwrap_or(Grade::Medium);
            self.sweep.lay(&self.deck.mines);
            self.sweep.settle(self.first);
            let needed = self.reason(top);
            if self.sweep.is_solved() && self.deck.mines.len() as u32 == self.settings.mines() {
                return wanted.is_none_or(|wanted| wanted == needed);
            }
            self.force_through(top);
            self.restore_count(stream);
        }
        false
    }

    /// Changes unknown cells until the field is solved. What count and overlap have proved stays
    /// proved, since neither rests on the value of a cell that it leaves unknown.
    fn force_through(&mut self, top: Grade) {
        let mut missing = self.settings.mines() as i32 - self.deck.mines.len() as i32;
        let (mut seen, mut stuck) = (0, Vec::new());
        loop {
            self.sweep.stuck_since(&mut seen, &mut stuck);
            if stuck.is_empty() {
                break;
            }
            for &clue in &stuck {
                if self.sweep.is_solved() {
                    return;
                }
                if self.sweep.is_stuck(clue) {
                    let (safe, mines) = self.sweep.unknown_counts(clue);
                    let (safe, mines) = (safe as i32, mines as i32);
                    let fill =
                        2 * safe + (missing - safe).abs() < 2 * mines + (missing + mines).abs();
                    missing += if fill { -safe } else { mines };
                    self.sweep.make_uniform(clue, fill);
                    self.sweep.close_again();
                }
            }
            self.reason(top);
        }
        // No clue reaches the safe cells that are left.
        for &cell in &self.deck.available {
            if self.sweep.is_unknown(cell) && !self.sweep.is_mine(cell) {
                self.sweep.flip(cell);
            }
        }
    }

    /// Takes the mines back into the deck, adding or removing some at random to get their number.
    fn restore_count(&mut self, stream: &mut Mulberry32) {
        let (sweep, board) = (&mut *self.sweep, self.settings.board());
        let available = self.deck.available.iter().copied();
        let count = available.clone().filter(|&cell| sweep.is_mine(cell)).count() as u32;
        let too_many = count > self.settings.mines();
        let by_safe_cell =
            |cell: u32| board.neighbours(Cell::new(cell)).any(|next| !sweep.is_mine(next.number()));
        let mut choices: Vec<u32> = available
            .clone()
            .filter(|&cell| sweep.is_mine(cell) == too_many && (!too_many || by_safe_cell(cell)))
            .collect();
        for _ in 0..count.abs_diff(self.settings.mines()).min(choices.len() as u32) {
            sweep.flip(choices.swap_remove(stream.below(choices.len() as u32) as usize));
        }
        self.deck.mines.clear();
        self.deck.mines.extend(available.filter(|&cell| sweep.is_mine(cell)));
    }
}
