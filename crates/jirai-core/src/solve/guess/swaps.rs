//! 50/50s, present and to come.
//!
//! A *swap* is two sets of cells, of one size, that no clue tells apart: a pair, a 2×2 block or a
//! chain. Its *witnesses* are the other cells that could. In a layout where one set holds the mines,
//! the other none, and every witness is a mine, only a guess inside the swap can settle it.

use alloc::vec;
use alloc::vec::Vec;

use super::census::{Census, Chances};
use super::knowledge::{Knowledge, Known};
use super::per_clue::CLUES_AT_ONCE;
use crate::Cell;
use crate::solve::{Meter, Stop};

/// A swap with more witnesses than this hardly ever comes about.
const MOST_WITNESSES: usize = 4;
const NEGLIGIBLE: f64 = 0.002;
const RARE: f64 = 0.01;
/// Inside, only a cell with this few doubtful neighbours is in a swap worth counting.
const CRAMPED: u8 = 4;
const LONGEST_CHAIN: usize = 64;

pub(super) struct Swap {
    /// The cells of both sets, those of one marked, and then the witnesses, all marked.
    cells: Vec<(Cell, bool)>,
    own: usize,
    /// The chance that it comes about with the mines on the marked side. The other is as likely.
    chance: f64,
    /// The other cells' chances where it does, unless it is too rare to matter.
    risks: Option<Chances>,
}

impl Swap {
    /// Its chance once a cell has been opened, which is safe by the chance `safety`.
    pub(super) fn chance_if_safe(&self, cell: Cell, safety: f64, census: &Census) -> f64 {
        match &self.risks {
            _ if self.cells.iter().any(|&(named, _)| named == cell) => 0.0,
            Some(risks) if safety < 1.0 - 1e-9 => {
                self.chance * (1.0 - risks.of(cell, census.system)) / safety
            }
            _ => self.chance,
        }
    }

    /// Roughly its chance, from the risks of its cells alone.
    pub(super) fn sign(&self, risk: impl Fn(Cell) -> f64) -> f64 {
        let (own, witnesses) = self.cells.split_at(self.own);
        let own = own.iter().map(|&(cell, _)| risk(cell)).map(|risk| risk.min(1.0 - risk));
        own.fold(1.0, f64::min) * witnesses.iter().map(|&(cell, _)| risk(cell)).product::<f64>()
    }
}

/// A cell that is a mine only where it must be guessed anyway, so that opening it now costs nothing.
pub(super) fn forced(swaps: &[Swap], census: &Census) -> Option<Cell> {
    swaps.iter().find_map(|swap| {
        let mut own = swap.cells[..swap.own].iter().map(|&(cell, _)| cell);
        own.find(|&cell| swap.chance > census.risk(cell) * (1.0 - 1e-12))
    })
}

pub(super) fn find(
    knowledge: &Knowledge,
    census: &mut Census,
    meter: &mut Meter,
) -> Result<Vec<Swap>, Stop> {
    let mut finder = Finder { knowledge, census, swaps: Vec::new(), seen: Vec::new() };
    for cell in knowledge.doubtful_cells() {
        if finder.is_listed_from(cell) {
            finder.add_pairs(cell);
            finder.add_blocks(cell);
        }
    }
    finder.add_chains();
    let mut swaps = finder.swaps;
    for swap in &mut swaps {
        swap.chance = census.ask(&swap.cells, &[], meter)?[0];
        if swap.chance > RARE {
            census.follow([0; CLUES_AT_ONCE], meter)?;
            swap.risks = Some(census.after.clone());
        }
    }
    Ok(swaps)
}

struct Finder<'a> {
    knowledge: &'a Knowledge,
    census: &'a Census<'a>,
    swaps: Vec<Swap>,
    /// Scratch: the cells around a swap, with how many more of one set they see.
    seen: Vec<(Cell, i32)>,
}

impl Finder<'_> {
    fn is_listed_from(&self, cell: Cell) -> bool {
        self.census.system.holds(cell) || self.knowledge.doubtful_count_around(cell) <= CRAMPED
    }

    /// Each swap is proposed once, from the lowest of its cells that proposes any.
    fn propose(&mut self, from: Cell, cells: &[(Cell, bool)]) {
        if self.looks_balanced(cells)
            && cells.iter().all(|&(cell, _)| cell >= from || !self.is_listed_from(cell))
        {
            self.add(cells);
        }
    }

    fn add_pairs(&mut self, cell: Cell) {
        let system = self.census.system;
        let Some(unknown) = system.index_of(cell) else {
            for &other in self.knowledge.doubtful_around(cell).iter() {
                self.propose(cell, &[(cell, true), (Cell::new(other), false)]);
            }
            return;
        };
        let clue = system.unknowns[unknown as usize].clues[0];
        for &other in system.clues[clue as usize].unknowns.iter().filter(|&&other| other != unknown)
        {
            self.propose(cell, &[(cell, true), (system.unknowns[other as usize].cell, false)]);
        }
    }

    fn add_blocks(&mut self, cell: Cell) {
        let board = self.knowledge.board();
        let Some((row, col)) = board.row_col(cell) else { return };
        let doubtful = |row, col| {
            board.cell(row, col).filter(|&cell| self.knowledge.known(cell) == Known::Nothing)
        };
        let columns = [col.wrapping_sub(1), col + 1].map(|other| (other, doubtful(row, other)));
        for other_row in [row.wrapping_sub(1), row + 1] {
            let Some(upright) = doubtful(other_row, col) else { continue };
            for (other_col, beside) in columns {
                let Some((beside, across)) = beside.zip(doubtful(other_row, other_col)) else {
                    continue;
                };
                self.propose(
                    cell,
                    &[(cell, true), (across, true), (beside, false), (upright, false)],
                );
            }
        }
    }

    /// Cells linked by clues that need one mine in two cells are mines by turns.
    fn add_chains(&mut self) {
        let system = self.census.system;
        let mut reached = vec![false; system.unknowns.len()];
        let mut chain = Vec::new();
        for start in 0..system.unknowns.len() {
            if core::mem::replace(&mut reached[start], true) {
                continue;
            }
            chain.clear();
            chain.push((system.unknowns[start].cell, true));
            let mut done = 0;
            while let Some(&(cell, side)) = chain.get(done) {
                done += 1;
                let clues = system.index_of(cell).map(|at| system.unknowns[at as usize].clues);
                for &clue in clues.unwrap_or_default().iter() {
                    let cells = system.clues[clue as usize].unknowns;
                    for &next in cells.iter().filter(|_| cells.len() == 2) {
                        if !core::mem::replace(&mut reached[next as usize], true) {
                            chain.push((system.unknowns[next as usize].cell, !side));
                        }
                    }
                }
            }
            let is_even = 2 * chain.iter().filter(|(_, side)| *side).count() == chain.len();
            let is_known = |swap: &Swap| {
                swap.own == chain.len()
                    && swap.cells[..swap.own]
                        .iter()
                        .all(|(cell, _)| chain.iter().any(|(link, _)| link == cell))
            };
            if is_even
                && (4..=LONGEST_CHAIN).contains(&chain.len())
                && !self.swaps.iter().any(is_known)
            {
                self.add(&chain);
            }
        }
    }

    /// A quick test that every swap passes: its two sets have the same clues, by their sum.
    #[inline]
    fn looks_balanced(&self, cells: &[(Cell, bool)]) -> bool {
        let system = self.census.system;
        let mut sums = [0; 2];
        for &(cell, side) in cells {
            let Some(unknown) = system.index_of(cell) else { continue };
            let clues = system.unknowns[unknown as usize].clues.iter();
            sums[usize::from(side)] += clues.map(|&clue| u64::from(clue) + (1 << 32)).sum::<u64>();
        }
        sums[0] == sums[1]
    }

    fn add(&mut self, cells: &[(Cell, bool)]) {
        self.seen.clear();
        for &(cell, side) in cells {
            let sign = if side { 1 } else { -1 };
            for next in self.knowledge.board().neighbours(cell) {
                match self.seen.iter_mut().find(|(seen, _)| *seen == next) {
                    Some((_, more)) => *more += sign,
                    None if self.knowledge.known(next) == Known::Mine => {}
                    None => self.seen.push((next, sign)),
                }
            }
        }
        self.seen.retain(|&(seen, more)| more != 0 && cells.iter().all(|&(own, _)| own != seen));
        let is_doubtful = |&(seen, _): &(Cell, i32)| self.knowledge.known(seen) == Known::Nothing;
        if self.seen.len() > MOST_WITNESSES || !self.seen.iter().all(is_doubtful) {
            return;
        }
        let witnesses = self.seen.iter().map(|&(witness, _)| (witness, true));
        let risk = |(cell, _)| self.census.risk(cell);
        let own = cells.iter().copied().map(risk).fold(1.0, f64::min);
        if own * witnesses.clone().map(risk).product::<f64>() > NEGLIGIBLE || self.seen.is_empty() {
            let (own, cells) = (cells.len(), cells.iter().copied().chain(witnesses).collect());
            self.swaps.push(Swap { cells, own, chance: 0.0, risks: None });
        }
    }
}
