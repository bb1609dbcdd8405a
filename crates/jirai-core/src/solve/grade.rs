use alloc::vec::Vec;

use super::{Budget, Grade, GradeError, Meter};
use crate::sweep::Sweep;
use crate::{Cell, Layout};

impl Layout {
    /// The weakest rules that open every safe cell, starting from `first`.
    ///
    /// # Errors
    /// [`GradeError`] if `first` is not a safe cell, or [`Budget::DEFAULT`] runs out.
    pub fn grade(&self, first: Cell) -> Result<Grade, GradeError> {
        self.grade_within(first, Budget::DEFAULT)
    }

    /// [`grade`](Self::grade) with a budget of your own, for all its searches together.
    ///
    /// # Errors
    /// As [`grade`](Self::grade).
    pub fn grade_within(&self, first: Cell, budget: Budget) -> Result<Grade, GradeError> {
        if !self.board().contains(first) {
            return Err(GradeError::FirstOutside { first });
        }
        if self.is_mine(first) {
            return Err(GradeError::FirstIsMine { first });
        }
        let mines: Vec<u32> = self.mines().map(Cell::number).collect();
        let mut sweep = Sweep::new(self.board());
        sweep.lay(&mines);
        if sweep.has_coin_toss(&mines, first.number())
            || sweep.has_turning_block(&mines, first.number())
        {
            return Ok(Grade::Guess);
        }
        sweep.settle(first.number());
        // Clues that come from a layout cannot clash, so only the budget can stop this.
        let needed = sweep.reason(Grade::Expert, u32::MAX, &mut Meter::new(budget));
        let needed = needed.map_err(|_| GradeError::OutOfBudget { budget })?;
        Ok(if sweep.is_solved() { needed } else { Grade::Guess })
    }
}
