//! Values supposed for a sweep's unknown cells, and all that the count rule makes of them.

use alloc::vec::Vec;

use super::Sweep;
use super::queue::Queue;
use super::word::{IDLE, unknown_around};
use crate::field::bits;

/// Twice a cell's number, plus 1 if it is supposed to hold a mine.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Claim(u32);

impl Claim {
    pub(super) fn new(cell: u32, mine: bool) -> Self {
        Self(cell << 1 | u32::from(mine))
    }

    pub(super) const fn cell(self) -> u32 {
        self.0 >> 1
    }

    pub(super) const fn is_mine(self) -> bool {
        self.0 & 1 == 1
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn denied(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Why a claim holds, or why the claims clash.
#[derive(Clone, Copy, Default)]
pub(super) enum Cause {
    /// It was chosen, or is known.
    #[default]
    None,
    /// This clue has all its mines, or all its safe cells.
    Full(Claim),
    /// The index of a lesson.
    Lesson(u32),
}

/// A clue's tally has four bytes: the directions of its cells that have no value, how many more safe
/// cells it can take, how many more mines, and how many mines it has more than in the answer.
/// The last three count from this.
const ZERO: u32 = 16;
const SURPLUS_SHIFT: u32 = 24;

const fn room_shift(mines: bool) -> u32 {
    8 + 8 * mines as u32
}

#[derive(Default)]
pub(super) struct Supposition {
    /// The claims, oldest first.
    pub(super) trail: Vec<Claim>,
    /// By claim: whether it is on the trail.
    holds: Vec<bool>,
    /// By cell that has a value: its place on the trail, and why.
    pub(super) origins: Vec<(u32, Cause)>,
    /// By stuck clue.
    tallies: Vec<u32>,
    /// By unknown cell: the directions of its clues.
    clues: Vec<u8>,
    /// Clues that can take no more cells of a kind, each as a claim of that kind.
    full: Queue,
    /// The clues beside cells that differ from the answer.
    pub(super) upset: Queue,
}

impl Supposition {
    pub(super) fn restart(&mut self, sweep: &Sweep) {
        self.tallies.resize(sweep.words.len(), 0);
        self.clues.clear();
        self.clues.resize(sweep.words.len(), 0);
        for (clue, &word) in (0..).zip(&sweep.words).filter(|&(_, word)| word & IDLE == 0) {
            let mut tally = ZERO * 0x0101_0100 + unknown_around(word);
            for direction in bits(unknown_around(word)) {
                self.clues[sweep.reach.class(word).step(clue, direction) as usize] |=
                    1 << (direction ^ 1);
                tally += 1 << room_shift(word >> direction & 1 == 0);
            }
            self.tallies[clue as usize] = tally;
        }
        self.holds.resize(2 * sweep.words.len(), false);
        self.trail.drain(..).for_each(|claim| self.holds[claim.index()] = false);
        self.origins.resize(sweep.words.len(), Default::default());
        (self.full.len, self.upset.len) = (0, 0);
    }

    pub(super) fn holds(&self, claim: Claim) -> bool {
        self.holds[claim.index()]
    }

    pub(super) fn has_value(&self, cell: u32) -> bool {
        self.holds(Claim::new(cell, false)) | self.holds(Claim::new(cell, true))
    }

    pub(super) fn add(&mut self, sweep: &Sweep, claim: Claim, cause: Cause) {
        let (cell, mine) = (claim.cell(), claim.is_mine());
        self.origins[cell as usize] = (self.trail.len() as u32, cause);
        self.trail.push(claim);
        self.holds[claim.index()] = true;
        let differs = mine != sweep.is_mine(cell);
        let (mut full, mut upset) = (self.full.batch(), self.upset.batch());
        for (clue, change) in changes(sweep, claim, &self.clues) {
            let tally = self.tallies[clue as usize].wrapping_add(change);
            self.tallies[clue as usize] = tally;
            let room = tally >> room_shift(mine) & 0xFF;
            let is_pressing = room < ZERO + u32::from(tally & 0xFF != 0);
            full.push_if(is_pressing, Claim::new(clue, mine).0);
            upset.push_if(differs, clue);
        }
    }

    /// Follows the count rule, and gives a clue that cannot be met.
    pub(super) fn count(&mut self, sweep: &Sweep) -> Option<Cause> {
        let mut done = 0;
        while done < self.full.len {
            let full = Claim(self.full.slots[done]);
            done += 1;
            let tally = self.tallies[full.cell() as usize];
            if tally >> room_shift(full.is_mine()) & 0xFF < ZERO {
                self.full.len = 0;
                return Some(Cause::Full(full));
            }
            for cell in sweep.around(full.cell(), tally & 0xFF) {
                self.add(sweep, Claim::new(cell, !full.is_mine()), Cause::Full(full));
            }
        }
        self.full.len = 0;
        None
    }

    /// Takes back all but so many claims.
    pub(super) fn back_up(&mut self, sweep: &Sweep, length: usize) {
        for claim in self.trail.drain(length..) {
            self.holds[claim.index()] = false;
            for (clue, change) in changes(sweep, claim, &self.clues) {
                self.tallies[clue as usize] = self.tallies[clue as usize].wrapping_sub(change);
            }
        }
        self.full.len = 0;
    }

    /// The directions of the cells that would mend a clue by differing from the answer.
    pub(super) fn menders(&self, sweep: &Sweep, clue: u32) -> u32 {
        let (tally, word) = (self.tallies[clue as usize], sweep.word(clue));
        let surplus = tally >> SURPLUS_SHIFT;
        let helpful =
            (u32::from(surplus < ZERO) * word) | (u32::from(surplus > ZERO) * (word >> 8));
        helpful & tally & 0xFF
    }
}

/// What a claim adds to the tally of each of its clues.
#[inline]
fn changes(sweep: &Sweep, claim: Claim, clues: &[u8]) -> impl Iterator<Item = (u32, u32)> {
    let (cell, mine) = (claim.cell(), claim.is_mine());
    let surplus = u32::from(mine).wrapping_sub(sweep.is_mine(cell).into()) << SURPLUS_SHIFT;
    let (class, change) =
        (sweep.reach.class(sweep.word(cell)), surplus.wrapping_sub(1 << room_shift(mine)));
    bits(clues[cell as usize].into()).map(move |direction| {
        (class.step(cell, direction), change.wrapping_sub(1 << (direction ^ 1)))
    })
}
