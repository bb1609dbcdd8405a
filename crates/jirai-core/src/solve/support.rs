//! Cutting the clues behind a proof or a contradiction down to those that it cannot do without.

use alloc::vec;
use alloc::vec::Vec;

use super::system::Unknown;
use super::{Budget, Meter, Proof, SolveError, Stop, System, sort_by_key};
use crate::{Cell, Position};

/// Tidying an answer may take this fraction of the budget for finding it.
const BUDGET_SHARE: u64 = 8;
/// The budget that reading a clue takes.
const CLUE_COST: usize = 16;

impl System {
    /// All that enumeration proves and, if there is a total, counting.
    pub(super) fn solve(mut self, meter: &mut Meter) -> Result<(Self, Proof), Stop> {
        self.simplify()?;
        let diagrams = self.diagrams(meter)?;
        let mut proof = self.count_layouts(&diagrams, meter)?;
        if proof.cells.is_empty() {
            proof.cells = self.enumerate(&diagrams).cells;
        }
        let settled = |unknown: &Unknown| Some((unknown.cell, unknown.value?));
        proof.cells.extend(self.unknowns.iter().filter_map(settled));
        Ok((self, proof))
    }
}

/// A position from which clues can be left out.
pub(super) struct Evidence<'a> {
    position: &'a Position,
    budget: Budget,
    meter: Meter,
    /// The clues that say anything.
    clues: Vec<Cell>,
    /// The covered cells and the mines among them, as the position gives them.
    covered: u32,
    total: Option<i64>,
}

/// What is taken as given besides the clues.
#[derive(Clone, Copy)]
pub(super) struct Given<'a> {
    /// Covered cells that are proved to be mines, ascending.
    pub(super) mines: &'a [Cell],
    pub(super) total: bool,
}

impl<'a> Evidence<'a> {
    /// `system` is that of the position, with nothing settled.
    pub(super) fn new(position: &'a Position, system: &System, budget: Budget) -> Self {
        Self {
            position,
            budget,
            meter: Meter::new(Budget::new(budget.units() / BUDGET_SHARE)),
            clues: system.clues.iter().map(|clue| clue.cell).collect(),
            covered: system.interior + system.unknowns.len() as u32,
            total: system.total,
        }
    }

    /// The error for a search that stopped.
    pub(super) fn explain(&mut self, stop: Stop) -> SolveError {
        let near = match stop {
            Stop::OutOfBudget => return SolveError::OutOfBudget { budget: self.budget },
            Stop::Clash(cell) => cell,
            Stop::WrongTotal => Cell::new(0),
        };
        let given = Given { mines: &[], total: stop == Stop::WrongTotal };
        // However small the budget for searching, a plain clash deserves a short list.
        self.meter =
            Meter::new(Budget::new(self.budget.max(Budget::DEFAULT).units() / BUDGET_SHARE));
        let room = given.total.then(|| self.room()).flatten();
        let clues = self.narrow(near, &mut |evidence, clues| match evidence.solve(clues, given) {
            Err(Stop::OutOfBudget) => None,
            outcome => Some(outcome.is_err()),
        });
        let total = self.position.total().filter(|_| given.total);
        SolveError::Contradiction { clues, total, room }
    }

    /// The fewest and the most mines of any layout that fits the clues, whatever the total.
    fn room(&self) -> Option<[u32; 2]> {
        let mut system = System::of(self.position);
        system.simplify().ok()?;
        let (fewest, most) = system.room(&system.diagrams(&mut Meter::new(self.budget)).ok()?);
        let settled = i64::from(self.position.total()?) - system.total?;
        Some([(settled + fewest) as u32, (settled + most) as u32])
    }

    /// Whether a cell is a mine, if all the clues prove either.
    pub(super) fn value(&mut self, cell: Cell, given: Given) -> Result<Option<bool>, SolveError> {
        let solved = self.solve(&self.clues.clone(), given);
        let (system, proof) = solved.map_err(|stop| self.explain(stop))?;
        let proved = proof.cells.iter().find(|proved| proved.0 == cell).map(|proved| proved.1);
        Ok(if system.holds(cell) { proved } else { proof.interior })
    }

    /// The fewest clues found to prove `target`, and all that those prove.
    pub(super) fn support(
        &mut self,
        target: (Cell, bool),
        given: Given,
    ) -> (Vec<Cell>, Vec<(Cell, bool)>) {
        let clues = self.narrow(target.0, &mut |evidence, clues| {
            let (system, proof) = evidence.solve(clues, given).ok()?;
            let inside = !system.holds(target.0) && proof.interior.is_some();
            Some(inside || proof.cells.contains(&target))
        });
        let Ok((system, Proof { mut cells, interior })) = self.solve(&clues, given) else {
            return (clues, vec![target]);
        };
        if let Some(mine) = interior {
            let covered = self.position.tiles().filter(|(_, tile)| tile.is_covered());
            let inside =
                |&cell: &Cell| !system.holds(cell) && given.mines.binary_search(&cell).is_err();
            cells.extend(covered.map(|(cell, _)| cell).filter(inside).map(|cell| (cell, mine)));
        }
        (clues, cells)
    }

    fn solve(&mut self, clues: &[Cell], given: Given) -> Result<(System, Proof), Stop> {
        let cell_count = self.position.board().cell_count() as usize;
        self.meter.spend(clues.len() * CLUE_COST + cell_count / 256)?;
        let proved = given.mines.len() as u32;
        let total = self.total.filter(|_| given.total).map(|total| total - i64::from(proved));
        let mut system = System::new(cell_count, self.covered - proved, total);
        for &clue in clues {
            system.read_clue(self.position, clue, &|cell| given.mines.binary_search(&cell).is_ok());
        }
        system.solve(&mut self.meter)
    }

    /// Drops clues for as long as the rest are `enough`, those far from `near` first. `enough`
    /// holds of them all, and gives `None` when it cannot tell. The result is ascending.
    fn narrow(
        &mut self,
        near: Cell,
        enough: &mut dyn FnMut(&mut Self, &[Cell]) -> Option<bool>,
    ) -> Vec<Cell> {
        let mut clues = self.clues.clone();
        let width = self.position.board().width();
        sort_by_key(&mut clues, |clue| {
            let rows = (clue.number() / width).abs_diff(near.number() / width);
            let cols = (clue.number() % width).abs_diff(near.number() % width);
            rows * rows + cols * cols
        });
        let mut drop_spare = || {
            let mut nearest = 1;
            while nearest < clues.len() && !enough(self, &clues[..nearest])? {
                nearest *= 2;
            }
            clues.truncate(nearest);
            let mut run = clues.len();
            loop {
                run = run.div_ceil(2);
                let mut end = clues.len();
                while end > 0 {
                    let start = end.saturating_sub(run);
                    let rest = [&clues[..start], &clues[end..]].concat();
                    if enough(self, &rest)? {
                        clues = rest;
                    }
                    end = start;
                }
                if run <= 1 {
                    return Some(());
                }
            }
        };
        // Whether or not that finishes, what is left is enough.
        drop_spare();
        sort_by_key(&mut clues, |clue| clue.number());
        clues
    }
}
