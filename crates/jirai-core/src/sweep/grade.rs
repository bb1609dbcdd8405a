use alloc::vec::Vec;

use super::{SmallSweep, Sweep};
use crate::field::{Bitboard, Frame};
use crate::solve::Meter;
use crate::{Budget, Cell, Grade, GradeError, Layout};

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
        match self.grade_small(first)? {
            Some(grading) => Ok(grading.grade),
            None => Grader::new(self, first, budget).grade(),
        }
    }

    /// The [`grade`](Self::grade), and how often the field needs that grade's rule.
    ///
    /// # Errors
    /// As [`grade`](Self::grade).
    pub fn grading(&self, first: Cell) -> Result<Grading, GradeError> {
        if let Some(grading) = self.grade_small(first)? {
            return Ok(grading);
        }
        let mut grader = Grader::new(self, first, Budget::DEFAULT);
        let grade = grader.grade()?;
        Ok(Grading { grade, cruxes: grader.cruxes(grade)? })
    }

    /// Checks the first cell, and grades the field if it is small and needs no search.
    fn grade_small(&self, first: Cell) -> Result<Option<Grading>, GradeError> {
        if !self.board().contains(first) {
            return Err(GradeError::FirstOutside { first });
        }
        if self.is_mine(first) {
            return Err(GradeError::FirstIsMine { first });
        }
        Ok(Frame::of(self.board()).and_then(|frame: Frame| {
            let mines = frame.rows(self.mines().map(Cell::number));
            SmallSweep::new(frame.playable, mines, frame.rows([first.number()])).grading()
        }))
    }
}

/// How hard a field is, from [`Layout::grading`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Grading {
    /// The weakest rules that open every safe cell.
    pub grade: Grade,
    /// The moments at which all weaker rules are stuck, when the grade's own rule then proves all
    /// that it can on that position. It is 0 for [`Grade::Easy`] and [`Grade::Guess`].
    pub cruxes: u32,
}

impl<Set: Bitboard> SmallSweep<Set> {
    /// `None` for a field that is harder than medium.
    pub(crate) fn grading(mut self) -> Option<Grading> {
        let cruxes = self.count_cruxes()?;
        Some(Grading { grade: if cruxes == 0 { Grade::Easy } else { Grade::Medium }, cruxes })
    }
}

/// Clues that come from a layout cannot clash, so only the budget can stop its searches.
struct Grader {
    sweep: Sweep,
    mines: Vec<u32>,
    first: u32,
    budget: Budget,
}

impl Grader {
    fn new(layout: &Layout, first: Cell, budget: Budget) -> Self {
        let mines = layout.mines().map(Cell::number).collect();
        Self { sweep: Sweep::new(layout.board()), mines, first: first.number(), budget }
    }

    fn grade(&mut self) -> Result<Grade, GradeError> {
        let Self { ref mut sweep, ref mines, first, budget } = *self;
        sweep.lay(mines);
        if sweep.has_coin_toss(mines, first) || sweep.has_turning_block(mines, first) {
            return Ok(Grade::Guess);
        }
        sweep.settle(first);
        let needed = sweep.reason(Grade::Expert, u32::MAX, &mut Meter::new(budget));
        let needed = needed.map_err(|_| GradeError::OutOfBudget { budget })?;
        Ok(if sweep.is_solved() { needed } else { Grade::Guess })
    }

    fn cruxes(&mut self, grade: Grade) -> Result<u32, GradeError> {
        let Self { ref mut sweep, ref mines, first, budget } = *self;
        let Some(weaker) = grade.weaker().filter(|_| grade != Grade::Guess) else { return Ok(0) };
        sweep.lay(mines);
        sweep.settle(first);
        let cruxes = sweep.count_cruxes(weaker, grade, &mut Meter::new(budget));
        cruxes.map_err(|_| GradeError::OutOfBudget { budget })
    }
}
