//! Solving on paper, where a cell that is proved safe shows no new clue.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::rivals::{Outcome, Rivals};
use super::word::{BOTH_SIDES, MINE_SIDE, SAFE_SIDE, UNKNOWN, unknown_around};
use super::{Overlap, Sweep};
use crate::solve::{Meter, Stop};
use crate::{Board, Budget, Grade};

/// The rules of a grade, with or without those that need the mine total.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) grade: Grade,
    pub(crate) total: bool,
}

impl Rules {
    fn overlap(self) -> Overlap {
        if self.grade == Grade::Easy { Overlap::Never } else { Overlap::Any }
    }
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
    /// For all searches together.
    meter: Meter,
    /// The most that one of them gets, which bounds its memory.
    share: u64,
    /// The words of the positions that will be gone back to, one after another.
    saved: Vec<u32>,
    /// Some of the cells at which the puzzle being thinned has a rival.
    loose: Vec<u32>,
    /// By cell: whether the puzzle has a second answer without that clue, as it then always will.
    is_vital: Vec<bool>,
    /// What the last enumeration came to.
    outcome: Outcome,
}

impl Pencil {
    pub(crate) fn new(board: &Board, budget: Budget) -> Self {
        let (sweep, rivals, meter) = (Sweep::new(board), Rivals::default(), Meter::new(budget));
        let (saved, loose, is_vital) = Default::default();
        Self {
            laid: sweep.clone(),
            sweep,
            rivals,
            meter,
            share: budget.units() / 8,
            saved,
            loose,
            is_vital,
            outcome: Outcome::Closed,
        }
    }

    pub(crate) fn lay(&mut self, mines: &[u32]) {
        self.laid.lay(mines);
        self.loose.clear();
        self.is_vital = vec![false; self.laid.words.len()];
    }

    /// Whether the rules decide every cell when these show their clues.
    pub(crate) fn solves(&mut self, clues: &[u32], rules: Rules) -> Result<bool, Stop> {
        self.start(clues);
        self.finishes(rules)
    }

    /// Goes through the clues in order, and drops each without which the rules solve the puzzle.
    pub(crate) fn thin(&mut self, clues: &mut Vec<u32>, rules: Rules) -> Result<(), Stop> {
        if self.solves(clues, rules)? {
            let (vital, others): (Vec<u32>, Vec<u32>) =
                clues.iter().partition(|&&clue| self.is_vital[clue as usize]);
            let mut kept = Vec::new();
            self.start(&vital);
            self.thin_among(&others, rules, &mut kept)?;
            let mut kept = kept.iter().peekable();
            clues.retain(|clue| kept.next_if_eq(&clue).is_some() || self.is_vital[*clue as usize]);
        }
        Ok(())
    }

    /// The sweep shows the clues kept before these, and all after them. A sweep can take in a clue
    /// but not forget one, so going by halves lets the tests share nearly all of their reasoning.
    fn thin_among(&mut self, clues: &[u32], rules: Rules, kept: &mut Vec<u32>) -> Result<(), Stop> {
        self.sweep.close_without_total(rules.overlap());
        match *clues {
            _ if self.sweep.unknown_left() == 0 => {}
            [] => {}
            [clue] if self.is_spare(clue, rules)? => {}
            [clue] => {
                self.is_vital[clue as usize] = self.outcome == Outcome::SecondAnswer;
                kept.push(clue);
            }
            _ => {
                let ((early, late), before) = (clues.split_at(clues.len() / 2), kept.len());
                self.aside(|pencil| {
                    pencil.show(late);
                    pencil.thin_among(early, rules, kept)
                })?;
                self.show(&kept[before..]);
                self.thin_among(late, rules, kept)?;
            }
        }
        Ok(())
    }

    /// Whether the rules can do without the one clue that the sweep lacks of a puzzle that they solve.
    fn is_spare(&mut self, clue: u32, rules: Rules) -> Result<bool, Stop> {
        self.outcome = Outcome::Closed;
        if rules.grade < Grade::Hard {
            return self.finishes(rules);
        }
        // Once these cells are proved the clue could add nothing, so the rest needs no search.
        let neighbours = self.laid.around(clue, unknown_around(self.laid.word(clue)));
        let near: Vec<u32> = iter::once(clue).chain(neighbours).collect();
        if !self.enumerate(&near, rules)? {
            return Ok(false);
        }
        let Self { sweep, rivals, loose, .. } = self;
        if near.iter().all(|&cell| !sweep.is_unknown(cell)) {
            return Ok(true);
        }
        // Only the total can decide them. It mostly fails to, even with all other cells given away.
        loose.iter().for_each(|&cell| rivals.loose[cell as usize] = true);
        let (loose, given): (Vec<u32>, Vec<u32>) =
            sweep.unknown_cells().iter().partition(|&&cell| rivals.loose[cell as usize]);
        let may_finish = self.aside(|pencil| {
            given.iter().for_each(|&cell| pencil.sweep.settle(cell));
            pencil.finishes(rules)
        });
        let finishes = may_finish? && self.finishes(rules)?;
        if finishes {
            self.loose = loose;
        }
        Ok(finishes)
    }

    /// Whether the rules decide the cells that are left.
    fn finishes(&mut self, rules: Rules) -> Result<bool, Stop> {
        loop {
            let before = self.sweep.close_on_paper(rules);
            if before == 0 || rules.grade < Grade::Hard {
                return Ok(before == 0);
            }
            if !self.enumerate(&self.sweep.unknown_cells(), rules)? {
                return Ok(false);
            }
            if self.sweep.unknown_left() == before {
                let count = |meter: &mut _| self.sweep.search(Grade::Expert, meter);
                if rules.grade < Grade::Expert
                    || one_search(&mut self.meter, self.share, count)?.is_none()
                {
                    return Ok(false);
                }
            }
        }
    }

    /// Settles what enumeration proves of these cells, unless a rival shows that the rules will fail.
    fn enumerate(&mut self, cells: &[u32], rules: Rules) -> Result<bool, Stop> {
        let search =
            |meter: &mut _| self.rivals.enumerate(&mut self.sweep, cells, rules.total, meter);
        self.outcome = one_search(&mut self.meter, self.share, search)?;
        Ok(self.outcome == Outcome::Closed)
    }

    /// Does some work on a closed position, and then goes back to that.
    fn aside<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let Sweep { safe_left, mines_left, .. } = self.sweep;
        let (parked, saved) = (self.sweep.parked.len(), self.saved.len());
        self.saved.extend_from_slice(&self.sweep.words);
        let done = work(self);
        let sweep = &mut self.sweep;
        sweep.words.copy_from_slice(&self.saved[saved..]);
        self.saved.truncate(saved);
        sweep.parked.truncate(parked);
        (sweep.safe_left, sweep.mines_left) = (safe_left, mines_left);
        (sweep.forced.len, sweep.fresh.len) = (0, 0);
        done
    }

    fn start(&mut self, clues: &[u32]) {
        // A cell that seems to have no unknown neighbours never acts as a clue.
        self.sweep.words.clear();
        self.sweep.words.extend(self.laid.words.iter().map(|word| word & !(SAFE_SIDE | MINE_SIDE)));
        self.sweep.restart(self.laid.mines_left);
        self.show(clues);
    }

    fn show(&mut self, clues: &[u32]) {
        let Self { sweep, laid, .. } = self;
        for &clue in clues {
            let word = laid.word(clue);
            let is_unknown =
                |direction| sweep.is_unknown(laid.reach.class(word).step(clue, direction));
            let unknown: u32 = (0..8).map(|it| u32::from(is_unknown(it)) << it).sum();
            // A cell that was proved safe is opened once more, now with its clue.
            sweep.safe_left += u32::from(!sweep.is_unknown(clue));
            sweep.words[clue as usize] |= word & (unknown * BOTH_SIDES) | UNKNOWN;
            sweep.settle(clue);
        }
    }

    /// How a puzzle that these rules solve goes for a person, who weighs few clues at a time.
    pub(crate) fn rehearse(&mut self, clues: &[u32], rules: Rules) -> Result<Rehearsal, Stop> {
        self.start(clues);
        let sweep = &mut self.sweep;
        let searches = rules.grade >= Grade::Hard;
        let routine = Rules { grade: if searches { Grade::Medium } else { Grade::Easy }, ..rules };
        let step = if searches { Sweep::enumerate_few_at_once } else { Sweep::overlap_at_once };
        let (mut cruxes, mut seen) = (0, 0);
        while sweep.close_on_paper(routine) > 0 && step(sweep, &mut seen) {
            cruxes += 1;
        }
        let stuck = sweep.close_on_paper(routine);
        if stuck > 0 {
            self.enumerate(&self.sweep.unknown_cells(), rules)?;
        }
        let deep_cells = stuck.saturating_sub(self.sweep.unknown_left());
        Ok(Rehearsal { cruxes, deep_cells })
    }
}

fn one_search<T>(
    meter: &mut Meter,
    share: u64,
    search: impl FnOnce(&mut Meter) -> Result<T, Stop>,
) -> Result<T, Stop> {
    meter.attempt(share, search)?.ok_or(Stop::OutOfBudget)
}

impl Sweep {
    /// Applies the rules up to overlap, and returns how many cells they leave undecided.
    fn close_on_paper(&mut self, rules: Rules) -> u32 {
        if rules.total {
            self.close(rules.overlap());
        } else {
            self.close_without_total(rules.overlap());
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

    pub(super) fn unknown_cells(&self) -> Vec<u32> {
        let (mut cells, mut count) = (vec![0; self.words.len()], 0);
        for (cell, word) in (0..).zip(&self.words) {
            cells[count] = cell;
            count += usize::from(word & UNKNOWN != 0);
        }
        cells.truncate(count);
        cells
    }
}
