//! Climbing from the weakest rules to the strongest, each only when those below are stuck.

use alloc::vec::Vec;

use super::word::unknown_around;
use super::{Overlap, Sweep};
use crate::solve::{Meter, Stop, System};
use crate::{Cell, Grade};

impl Sweep {
    /// Proves what the rules of `top` can, and returns the grade of those it has needed since the
    /// field was laid. Large groups and counting wait until at most `endgame` safe cells are left.
    pub(crate) fn reason(
        &mut self,
        top: Grade,
        endgame: u32,
        meter: &mut Meter,
    ) -> Result<Grade, Stop> {
        loop {
            self.close_again();
            if self.is_solved() || top == Grade::Easy {
                return Ok(self.needed);
            }
            if self.needed == Grade::Easy {
                self.needed = Grade::Medium;
                self.wake_all();
                continue;
            }
            let step = if top == Grade::Medium {
                None
            } else if self.enumerate_small_groups() {
                Some(Grade::Hard)
            } else if self.safe_left <= endgame {
                self.search(top, meter)?
            } else {
                None
            };
            match step {
                Some(grade) => self.needed = self.needed.max(grade),
                None => return Ok(self.needed),
            }
        }
    }

    /// Closes the position under count and total, and overlap if that has been needed.
    pub(crate) fn close_again(&mut self) {
        self.close(if self.needed == Grade::Easy { Overlap::Never } else { Overlap::Any });
    }

    /// Enumerates every group; if that proves nothing and `top` allows it, counts.
    pub(super) fn search(&mut self, top: Grade, meter: &mut Meter) -> Result<Option<Grade>, Stop> {
        let system = self.system(meter)?;
        let diagrams = system.diagrams(meter)?;
        let mut proof = system.enumerate(&diagrams);
        let mut grade = Grade::Hard;
        if proof.is_empty() && top > Grade::Hard {
            (proof, grade) = (system.count_layouts(&diagrams, meter)?, Grade::Expert);
        }
        if proof.interior.is_some() {
            for cell in 0..self.words.len() as u32 {
                if self.is_unknown(cell) && !system.holds(Cell::new(cell)) {
                    self.settle(cell);
                }
            }
        }
        for &(cell, _) in &proof.cells {
            self.settle(cell.number());
        }
        Ok((!proof.is_empty()).then_some(grade))
    }

    /// The stuck clues, as a player sees them.
    fn system(&self, meter: &mut Meter) -> Result<System, Stop> {
        meter.spend(self.parked.len())?;
        let mut stuck = Vec::new();
        self.update_stuck(&mut 0, &mut stuck);
        let unknown = self.safe_left + self.mines_left;
        let mut system = System::new(self.words.len(), unknown, Some(self.mines_left.into()));
        for clue in stuck {
            let cells = self.around(clue, unknown_around(self.word(clue))).map(Cell::new);
            system.add_clue(Cell::new(clue), self.unknown_counts(clue).1 as i32, cells);
        }
        Ok(system)
    }
}
