//! The moments at which weaker rules are stuck. A stronger rule then proves all that it can on
//! that one position, so their number does not depend on the order of work.

use alloc::vec::Vec;
use core::mem;

use super::assignments::Group;
use super::word::unknown_around;
use super::{Overlap, Sweep};
use crate::Grade;
use crate::field::bits;
use crate::solve::{Meter, Stop};

/// The most clues that a person is expected to weigh together. The paper generator depends on it.
const FEW: usize = 4;

impl Sweep {
    /// Solves a field of this grade, and counts how often the `weaker` rules are stuck.
    pub(crate) fn count_cruxes(
        &mut self,
        weaker: Grade,
        grade: Grade,
        meter: &mut Meter,
    ) -> Result<u32, Stop> {
        let (mut cruxes, mut seen) = (0, 0);
        loop {
            self.reason(weaker, u32::MAX, meter)?;
            let goes_on = match grade {
                _ if self.is_solved() => false,
                Grade::Medium => self.overlap_at_once(&mut seen),
                _ => self.search(grade, meter)?.is_some(),
            };
            if !goes_on {
                return Ok(cruxes);
            }
            cruxes += 1;
        }
    }

    /// Settles what overlap proves on a closed position, and tells whether that is anything.
    /// `seen` starts at 0, and spares the clues that are as they were at the last call.
    pub(super) fn overlap_at_once(&mut self, seen: &mut usize) -> bool {
        let mut proved = Vec::new();
        for clue in self.newly_stuck(seen) {
            let steps = self.steps_to_partners(clue);
            for pair in steps.filter_map(|step| self.pair(clue, step, Overlap::Any)) {
                proved.extend(self.around(clue, pair.ours));
                proved.extend(self.around(pair.partner, pair.theirs));
            }
        }
        self.settle_unknown(&proved)
    }

    /// The same for enumeration over any [`FEW`] clues.
    pub(super) fn enumerate_few_at_once(&mut self, seen: &mut usize) -> bool {
        let mut few = FewClues { sweep: self, listed: Vec::new(), proved: Vec::new() };
        for clue in self.newly_stuck(seen) {
            if !few.listed.contains(&clue) {
                few.listed.push(clue);
                few.grow(&mut Vec::new(), few.listed.len() - 1);
            }
        }
        let proved = few.proved;
        self.settle_unknown(&proved)
    }

    fn newly_stuck(&self, seen: &mut usize) -> impl Iterator<Item = u32> + use<'_> {
        let parked = &self.parked[mem::replace(seen, self.parked.len())..];
        parked.iter().copied().filter(|&clue| self.is_stuck(clue))
    }

    fn settle_unknown(&mut self, cells: &[u32]) -> bool {
        for &cell in cells {
            if self.is_unknown(cell) {
                self.settle(cell);
            }
        }
        !cells.is_empty()
    }

    /// The stuck clues that share an unknown cell with this one.
    fn linked_to(&self, clue: u32) -> impl Iterator<Item = u32> {
        let unknown = unknown_around(self.word(clue));
        let class = self.reach.class(self.word(clue));
        bits(class.on_board)
            .filter(move |&step| unknown & !u32::from(self.reach.apart[step]) != 0)
            .map(move |step| class.step(clue, step))
            .filter(|&other| self.is_stuck(other))
    }
}

/// Goes through the linked sets of few clues, each once.
struct FewClues<'a> {
    sweep: &'a Sweep,
    /// Clues whose sets are all done, then the chosen ones and those linked to them.
    listed: Vec<u32>,
    proved: Vec<u32>,
}

impl FewClues<'_> {
    /// Tries `chosen` with the listed clue at `place`, and then with those listed after it.
    fn grow(&mut self, chosen: &mut Vec<u32>, place: usize) {
        let (clue, length) = (self.listed[place], self.listed.len());
        chosen.push(clue);
        if chosen.len() < FEW {
            for other in self.sweep.linked_to(clue) {
                if !self.listed.contains(&other) {
                    self.listed.push(other);
                }
            }
        }
        let further = place + 1..self.listed.len();
        if chosen.len() == FEW || further.is_empty() {
            self.enumerate(chosen);
        } else {
            further.for_each(|next| self.grow(chosen, next));
        }
        self.listed.truncate(length);
        chosen.pop();
    }

    fn enumerate(&mut self, clues: &[u32]) {
        let (sweep, mut cells) = (self.sweep, Vec::with_capacity(8 * FEW));
        let (mut sets, mut answer) = ([0; FEW], 0);
        for (set, &clue) in sets.iter_mut().zip(clues) {
            for cell in sweep.around(clue, unknown_around(sweep.word(clue))) {
                let place = cells.iter().position(|&other| other == cell).unwrap_or(cells.len());
                if place == cells.len() {
                    cells.push(cell);
                }
                *set |= 1 << place;
                answer |= u32::from(sweep.is_mine(cell)) << place;
            }
        }
        let fixed = Group { sets: &sets, answer }.fixed_cells(cells.len());
        self.proved.extend(bits(fixed).map(|place| cells[place]));
    }
}
