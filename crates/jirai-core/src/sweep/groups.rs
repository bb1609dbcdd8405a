//! Gathering the small groups of a sweep, for enumeration.

use super::Sweep;
use super::assignments::{Group, SMALL};
use super::state::Gathering;
use super::word::{BOTH_SIDES, IDLE, MARK, MARK_SHIFT, MINE, unknown_around};
use crate::field::bits;

impl Sweep {
    /// Enumerates every small group of a closed position, and only then acts on what they proved.
    pub(crate) fn enumerate_small_groups(&mut self) -> bool {
        // A group with no newly parked clue is just as it was when it last proved nothing.
        for index in self.enumerated..self.parked.len() {
            let clue = self.parked[index];
            if self.word(clue) & (IDLE | MARK) == 0 {
                self.enumerate_group_of(clue);
            }
        }
        self.enumerated = self.parked.len();

        let Gathering { clues, cells, .. } = &mut self.gathering;
        for cell in cells.drain(..).chain(clues.slots[..clues.len].iter().copied()) {
            self.words[cell as usize] &= !MARK;
        }
        clues.len = 0;
        let proved_any = !self.gathering.proved.is_empty();
        while let Some(cell) = self.gathering.proved.pop() {
            self.settle(cell);
        }
        proved_any
    }

    fn enumerate_group_of(&mut self, clue: u32) {
        let first_cell = self.gathering.cells.len();
        self.gather(clue);
        let Gathering { cells, sets, proved, .. } = &mut self.gathering;
        let cells = &cells[first_cell..];
        // Two cells that count has left alone are a mine and a safe cell, either way round.
        if cells.len() > SMALL || cells.len() <= 2 {
            return;
        }
        let is_mine = |cell: u32| u32::from(self.words[cell as usize] & MINE != 0);
        let answer = cells.iter().rev().fold(0, |answer, &cell| answer << 1 | is_mine(cell));
        let group = Group { sets, answer };
        proved.extend(bits(group.fixed_cells(cells.len())).map(|index| cells[index]));
    }

    /// Marks a clue's group. An unknown cell's mark is its place in the group, counted from 1.
    fn gather(&mut self, first_clue: u32) {
        let Gathering { clues, cells, sets, .. } = &mut self.gathering;
        let words = &mut self.words[..];
        let (mut done, first_cell) = (clues.len, cells.len());
        sets.clear();
        clues.push_if(true, first_clue);
        words[first_clue as usize] |= MARK;
        while done < clues.len {
            let clue = clues.slots[done];
            done += 1;
            let (clue_word, mut set) = (words[clue as usize], 0);
            for direction in bits(unknown_around(clue_word)) {
                let cell = self.reach.class(clue_word).step(clue, direction);
                let mut word = words[cell as usize];
                if word & MARK == 0 {
                    cells.push(cell);
                    word |= ((cells.len() - first_cell).min(SMALL + 1) as u32) << MARK_SHIFT;
                    words[cell as usize] = word;
                    let (class, mut batch) = (self.reach.class(word), clues.batch());
                    for onward in 0..8 {
                        let next = class.step(cell, onward);
                        let next_word = &mut words[next as usize];
                        let touches = *next_word & BOTH_SIDES << (onward ^ 1) != 0;
                        let new = touches & (*next_word & (IDLE | MARK) == 0);
                        *next_word |= if new { MARK } else { 0 };
                        batch.push_if(new, next);
                    }
                }
                set |= 1 << ((word & MARK) >> MARK_SHIFT);
            }
            sets.push(set >> 1);
        }
    }
}
