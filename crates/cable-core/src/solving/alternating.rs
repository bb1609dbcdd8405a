//! Four searches that take turns: red or blue first, from the entries or from the exits.
//!
//! A clash that one of them meets only at its far end, after every way of getting there, is at the
//! start of another. The turns do not depend on the budget, so neither does the routing found.

use alloc::vec::Vec;

use super::budget::{Budget, SolveError};
use super::narrow::OpenRotations;
use super::routing::Routing;
use super::search::{Progress, Search};
use crate::board::{Board, Cable, End};

const PLANS: [(Cable, End); 4] = [
    (Cable::Red, End::Entry),
    (Cable::Blue, End::Exit),
    (Cable::Blue, End::Entry),
    (Cable::Red, End::Exit),
];
/// A turn is long enough for the first search alone to settle a level of generator 1.
const UNITS_A_CELL: u64 = 64;

pub(crate) struct AlternatingSearches<'a> {
    board: &'a Board,
    budget: Budget,
    searches: Vec<Search<'a>>,
    open: OpenRotations<'a>,
    turn: usize,
}

impl<'a> AlternatingSearches<'a> {
    pub(crate) fn new(board: &'a Board, budget: Budget) -> Self {
        Self { board, budget, searches: Vec::new(), open: OpenRotations::new(board), turn: 0 }
    }

    /// A routing other than `known`, which must be the only one found so far.
    pub(crate) fn another(
        &mut self,
        known: Option<&Routing>,
    ) -> Result<Option<Routing>, SolveError> {
        loop {
            let (round, plan) = (self.turn / PLANS.len(), self.turn % PLANS.len());
            if plan == self.searches.len() {
                // Most boards are settled by the first search, and need not pay for this.
                if plan == 1 {
                    self.open.narrow();
                }
                let (first, from) = PLANS[plan];
                self.searches.push(Search::new(self.board, first, from, self.open.by_cell.clone()));
            }
            let spent = self.open.work + self.searches.iter().map(Search::work).sum::<u64>();
            let left = self.budget.units().saturating_sub(spent);
            if left == 0 {
                return Err(SolveError::OutOfBudget { budget: self.budget });
            }
            let search = &mut self.searches[plan];
            let end_of_turn = (round as u64 + 1) * UNITS_A_CELL * self.board.tiles.len() as u64;
            match search.run_until(end_of_turn.min(search.work().saturating_add(left))) {
                Progress::Found(routing) if Some(&routing) == known => {}
                Progress::Found(routing) => return Ok(Some(routing)),
                Progress::Exhausted => return Ok(None),
                Progress::Paused => self.turn += 1,
            }
        }
    }
}
