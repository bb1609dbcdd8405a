//! Enumeration of groups of any size, by looking for *rivals*: other layouts that fit the clues.
//!
//! Clues on paper are spread over the whole board, where counting all layouts is hopeless. But a
//! rival differs from the answer in a few cells close together, and a cell is proved if none
//! differs there.

use alloc::vec::Vec;

use super::word::unknown_around;
use super::word::{BOTH_SIDES, IDLE, MARK, MARK_SHIFT, MINE, MINE_SIDE, SAFE_SIDE, UNKNOWN};
use super::{Overlap, Sweep};
use crate::field::bits;

/// In the search's copy of a clue's word, the mark is this plus the mines that it has too many.
const BALANCED: u32 = 8;
/// In the search's copy of a cell's word: it differs from the answer.
const TURNED: u32 = 1 << 25;
/// Every cell gets a short search before any gets a long one, as one proof often brings the rest.
const FIRST_PATIENCE: u64 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    /// All that enumeration proves is settled.
    Closed,
    /// A rival fits all that a player is told, so no rule can finish the puzzle.
    SecondAnswer,
}

/// Scratch space for the search.
#[derive(Default)]
pub(super) struct Rivals {
    /// The sweep's words. Cells that the search has chosen a value for are no longer unknown.
    words: Vec<u32>,
    /// Words as they were, for backing up.
    trail: Vec<(u32, u32)>,
    /// Clues that have changed and are still to be looked at.
    waiting: Vec<u32>,
    /// Cells that were turned by choice, each with the length of the trail before it.
    choices: Vec<(u32, usize)>,
    /// By cell: whether a rival is known to differ there.
    loose: Vec<bool>,
    /// By clue: how often it could not be met. Turning to those first finds dead ends sooner.
    clashes: Vec<u32>,
}

enum Search {
    /// With so many more mines than the answer.
    Rival(i32),
    Proved,
    Unfinished,
}

impl Rivals {
    /// Settles what enumeration proves in a closed position.
    pub(super) fn enumerate(&mut self, sweep: &mut Sweep, total: bool) -> Outcome {
        let cell_count = sweep.words.len();
        self.loose.clear();
        self.loose.resize(cell_count, false);
        self.clashes.clear();
        self.clashes.resize(cell_count, 1);
        self.copy(sweep);
        let mut patience = FIRST_PATIENCE;
        loop {
            let (mut unfinished, mut proved) = (false, false);
            for cell in 0..cell_count as u32 {
                if !sweep.is_unknown(cell) || self.loose[cell as usize] {
                    continue;
                }
                match self.search(sweep, cell, patience) {
                    Search::Rival(more) if more == 0 || !total => return Outcome::SecondAnswer,
                    Search::Rival(_) => {}
                    Search::Unfinished => unfinished = true,
                    Search::Proved => {
                        sweep.settle(cell);
                        sweep.close_without_total(Overlap::Any);
                        self.copy(sweep);
                        proved = true;
                    }
                }
            }
            if !unfinished {
                return Outcome::Closed;
            }
            patience = if proved { patience } else { patience.saturating_mul(4) };
        }
    }

    fn copy(&mut self, sweep: &Sweep) {
        self.trail.clear();
        self.words.clear();
        self.words.extend(sweep.words.iter().map(|word| word | BALANCED << MARK_SHIFT));
    }

    /// Looks for a rival that differs at `first`, through at most `patience` dead ends.
    fn search(&mut self, sweep: &Sweep, first: u32, mut patience: u64) -> Search {
        self.back_up(0);
        self.choices.clear();
        let mut fits = self.choose(sweep, first, true);
        loop {
            if fits {
                let Some(cell) = self.next_to_turn(sweep) else {
                    return Search::Rival(self.note_rival());
                };
                self.choices.push((cell, self.trail.len()));
                fits = self.choose(sweep, cell, true);
                continue;
            }
            let Some((cell, length)) = self.choices.pop() else { return Search::Proved };
            if patience == 0 {
                return Search::Unfinished;
            }
            patience -= 1;
            self.back_up(length);
            fits = self.choose(sweep, cell, false);
        }
    }

    /// Gives a cell its value, follows the count rule, and tells whether the clues can still be met.
    fn choose(&mut self, sweep: &Sweep, cell: u32, turned: bool) -> bool {
        self.waiting.clear();
        self.fix(sweep, cell, turned);
        let mut done = 0;
        while let Some(&clue) = self.waiting.get(done) {
            done += 1;
            let word = self.words[clue as usize];
            let (safe, mines) = ((word & SAFE_SIDE).count_ones(), (word & MINE_SIDE).count_ones());
            let need = (BALANCED + mines).wrapping_sub(balance(word));
            if need > safe + mines {
                self.clashes[clue as usize] = self.clashes[clue as usize].saturating_add(1);
                return false;
            }
            if need == 0 || need == safe + mines {
                for next in sweep.around(clue, unknown_around(word)) {
                    self.fix(sweep, next, sweep.is_mine(next) == (need == 0));
                }
            }
        }
        true
    }

    fn fix(&mut self, sweep: &Sweep, cell: u32, turned: bool) {
        let word = self.words[cell as usize];
        self.set(cell, word & !UNKNOWN | (u32::from(turned) * TURNED));
        let change = if turned { gain(word) << MARK_SHIFT } else { 0 };
        let class = sweep.reach.class(word);
        for direction in 0..8 {
            let (clue, back) = (class.step(cell, direction), BOTH_SIDES << (direction ^ 1));
            let clue_word = self.words[clue as usize];
            if clue_word & IDLE == 0 && clue_word & back != 0 {
                self.set(clue, (clue_word & !back).wrapping_add_signed(change));
                self.waiting.push(clue);
            }
        }
    }

    /// A cell that would mend the most pressing clue; `None` if every clue is met.
    fn next_to_turn(&self, sweep: &Sweep) -> Option<u32> {
        let mut best = None;
        // A clue that is out of balance was in balance before some entry of the trail.
        for &(clue, _) in self.trail.iter().filter(|&&(_, old)| balance(old) == BALANCED) {
            let word = self.words[clue as usize];
            let helpful = match balance(word) {
                BALANCED => continue,
                ..BALANCED => word & SAFE_SIDE,
                _ => (word & MINE_SIDE) >> 8,
            };
            let urgency =
                u64::from(self.clashes[clue as usize]) * 64 / u64::from(helpful.count_ones());
            if best.is_none_or(|(most, _, _)| urgency > most) {
                best = Some((urgency, clue, helpful));
            }
        }
        let (_, clue, helpful) = best?;
        let class = sweep.reach.class(sweep.word(clue));
        bits(helpful).next().map(|direction| class.step(clue, direction))
    }

    /// Marks the turned cells as loose, and returns how many mines they add.
    fn note_rival(&mut self) -> i32 {
        let mut more = 0;
        for &(cell, _) in &self.trail {
            let word = self.words[cell as usize];
            if word & TURNED != 0 {
                self.loose[cell as usize] = true;
                more += gain(word);
            }
        }
        more
    }

    fn set(&mut self, cell: u32, word: u32) {
        self.trail.push((cell, core::mem::replace(&mut self.words[cell as usize], word)));
    }

    fn back_up(&mut self, length: usize) {
        for (cell, word) in self.trail.drain(length..).rev() {
            self.words[cell as usize] = word;
        }
    }
}

const fn balance(word: u32) -> u32 {
    (word & MARK) >> MARK_SHIFT
}

/// The mines that turning a cell adds.
const fn gain(word: u32) -> i32 {
    if word & MINE == 0 { 1 } else { -1 }
}
