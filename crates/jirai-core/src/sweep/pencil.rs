//! Solving on paper, where a cell that is proved safe shows no new clue.

use super::rivals::{Outcome, Rivals};
use super::word::{MINE_SIDE, SAFE_SIDE};
use super::{Overlap, Sweep};
use crate::solve::Meter;
use crate::{Board, Budget, Grade};

/// The rules of a grade, with or without those that need the mine total.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) grade: Grade,
    pub(crate) total: bool,
}

pub(crate) struct Rehearsal {
    /// How often the routine rules were stuck, and a few clues together got further.
    pub(crate) cruxes: u32,
    /// The cells that enumeration proves where few clues prove nothing more.
    pub(crate) deep_cells: u32,
}

/// Solves one layout again and again, with different clues shown.
pub(crate) struct Pencil {
    sweep: Sweep,
    /// The sweep with the layout laid, and nothing open.
    laid: Sweep,
    rivals: Rivals,
}

impl Pencil {
    pub(crate) fn new(board: &Board) -> Self {
        let sweep = Sweep::new(board);
        Self { laid: sweep.clone(), sweep, rivals: Rivals::default() }
    }

    pub(crate) fn lay(&mut self, mines: &[u32]) {
        self.laid.lay(mines);
    }

    /// Whether the rules decide every cell. `shown` tells by cell number which show their clues.
    pub(crate) fn solves(&mut self, shown: &[bool], rules: Rules) -> bool {
        let Self { sweep, laid, rivals } = self;
        sweep.start_on_paper(laid, shown);
        loop {
            let before = sweep.close_on_paper(rules);
            if before == 0 || rules.grade < Grade::Hard {
                return before == 0;
            }
            if rivals.enumerate(sweep, rules.total) == Outcome::SecondAnswer {
                return false;
            }
            if sweep.unknown_left() == before && !(rules.grade == Grade::Expert && sweep.count()) {
                return false;
            }
        }
    }

    /// How a puzzle that these rules solve goes for a person, who weighs few clues at a time.
    pub(crate) fn rehearse(&mut self, shown: &[bool], rules: Rules) -> Rehearsal {
        let Self { sweep, laid, rivals } = self;
        sweep.start_on_paper(laid, shown);
        let searches = rules.grade >= Grade::Hard;
        let routine = Rules { grade: if searches { Grade::Medium } else { Grade::Easy }, ..rules };
        let step = if searches { Sweep::enumerate_few_at_once } else { Sweep::overlap_at_once };
        let (mut cruxes, mut seen) = (0, 0);
        while sweep.close_on_paper(routine) > 0 && step(sweep, &mut seen) {
            cruxes += 1;
        }
        let stuck = sweep.close_on_paper(routine);
        if stuck == 0 {
            return Rehearsal { cruxes, deep_cells: 0 };
        }
        rivals.enumerate(sweep, rules.total);
        Rehearsal { cruxes, deep_cells: stuck - sweep.unknown_left() }
    }
}

impl Sweep {
    fn start_on_paper(&mut self, laid: &Self, shown: &[bool]) {
        // A cell that seems to have no unknown neighbours never acts as a clue.
        let words = laid.words.iter().zip(shown);
        self.words.clear();
        self.words.extend(words.map(|(&word, &shown)| match shown {
            true => word,
            false => word & !(SAFE_SIDE | MINE_SIDE),
        }));
        self.restart(laid.mines_left);
        for (cell, _) in (0..).zip(shown).filter(|&(_, &shown)| shown) {
            self.settle(cell);
        }
    }

    /// Applies the rules up to overlap, and returns how many cells they leave undecided.
    fn close_on_paper(&mut self, rules: Rules) -> u32 {
        let overlap = if rules.grade == Grade::Easy { Overlap::Never } else { Overlap::Any };
        if rules.total {
            self.close(overlap);
        } else {
            self.close_without_total(overlap);
        }
        if rules.total && self.is_solved() { 0 } else { self.unknown_left() }
    }

    pub(super) fn close_without_total(&mut self, overlap: Overlap) {
        self.apply_count();
        while self.apply_overlap(overlap) {
            self.apply_count();
        }
    }

    fn unknown_left(&self) -> u32 {
        self.safe_left + self.mines_left
    }

    /// Uses the counting rule, and tells whether it proved anything.
    fn count(&mut self) -> bool {
        let unlimited = &mut Meter::new(Budget::new(u64::MAX));
        matches!(self.search(Grade::Expert, unlimited), Ok(Some(_)))
    }
}
