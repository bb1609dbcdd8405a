use alloc::vec::Vec;

use super::answer::{Best, BestReason, Effort};
use super::census::Census;
use super::choice::{Options, options};
use super::deeper::Follower;
use super::knowledge::{Frontier, Knowledge, Known};
use super::outlook::Outlook;
use super::style::Style;
use crate::solve::support::Evidence;
use crate::solve::{Budget, Meter, SolveError, Stop, System};
use crate::{Cell, Position};

impl Position {
    /// The cell to open next: a safe one if any can be proved, else the best guess. `None` if only
    /// mines are left. Flags are not believed.
    ///
    /// ```
    /// use jirai_core::{Effort, Position, BestReason};
    ///
    /// let position = "1#1\n###\n###".parse::<Position>()?.with_total(2);
    /// let best = position.best(Effort::Normal)?.expect("cells are left");
    /// assert_eq!(best.reason(), BestReason::Exact);
    /// assert!(best.win() <= Some(best.safety()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`SolveError`] if the position has no total, or no layout fits it.
    pub fn best(&self, effort: Effort) -> Result<Option<Best>, SolveError> {
        self.best_within(effort, Budget::DEFAULT)
    }

    /// [`best`](Self::best) with a budget of your own, for each of proving, searching and looking
    /// ahead. The answer [tells](Best::is_out_of_budget) if one ran out. It is a safe cell whenever
    /// [`hint_within`](Self::hint_within) has one.
    ///
    /// # Errors
    /// As [`best`](Self::best). A contradiction that lies past the budget is not noticed.
    pub fn best_within(&self, effort: Effort, budget: Budget) -> Result<Option<Best>, SolveError> {
        let mut knowledge = Knowledge::of(self, self.total().ok_or(SolveError::NoTotal)?);
        match knowledge.prove_all(&mut Meter::new(budget)) {
            Ok(frontier) => Ok(knowledge.best(Some(&frontier), effort, budget)),
            Err(Stop::OutOfBudget) => {
                knowledge.prove_as_a_hint_would(self, budget)?;
                Ok(knowledge.best(None, effort, budget))
            }
            Err(stop) => Err(Evidence::new(self, &System::of(self), budget).explain(stop)),
        }
    }
}

impl Knowledge {
    /// Unless the cells can all be proved safe: the chance that they are, and the best cell. Of
    /// safe cells, that is the nearest to the one that was clicked.
    pub(crate) fn judge(
        &mut self,
        clicked: Cell,
        cells: &[Cell],
        budget: Budget,
        meter: &mut Meter,
    ) -> Result<Option<(f64, Best)>, Stop> {
        let unproved = |all: &Self| -> Vec<(Cell, bool)> {
            let cells = cells.iter().filter(|&&cell| all.known(cell) != Known::Safe);
            cells.map(|&cell| (cell, false)).collect()
        };
        self.count()?;
        if unproved(self).is_empty() {
            return Ok(None);
        }
        meter.spend(self.board().cell_count() as usize)?;
        let frontier = self.prove_all(meter)?;
        let given = unproved(self);
        let safety = match given[..] {
            [] => return Ok(None),
            _ if given.iter().any(|&(cell, _)| self.known(cell) == Known::Mine) => 0.0,
            _ => Census::new(&frontier, meter)?.ask(&given, &[], meter)?[0],
        };
        if let Some(cell) = self.board().nearest(clicked, self.safe_cells()) {
            return Ok(Some((safety, Best::new(cell, 1.0, None, BestReason::Safe))));
        }
        match self.best(Some(&frontier), Effort::Normal, budget) {
            Some(best) if best.out_of_budget && best.safety < 1.0 => Err(Stop::OutOfBudget),
            best => Ok(best.map(|best| (safety, best))),
        }
    }

    /// There is no frontier if proving ran out of budget.
    pub(super) fn best(
        &self,
        frontier: Option<&Frontier>,
        effort: Effort,
        budget: Budget,
    ) -> Option<Best> {
        if let Some(cell) = self.safe_cells().min() {
            let census = frontier.and_then(|all| Census::new(all, &mut Meter::new(budget)).ok());
            let mut out_of_budget = census.is_none();
            let search = |census| {
                Style::of(effort, self).search_field(self, &census, budget, &mut out_of_budget)
            };
            let win = census.and_then(search).map(|(_, win)| win);
            return Some(Best { out_of_budget, ..Best::new(cell, 1.0, win, BestReason::Safe) });
        }
        let frontier = frontier.filter(|_| self.doubtful_count() > 0);
        frontier.and_then(|all| choose(self, all, effort, budget).ok()).or_else(|| {
            let exact = frontier.and_then(|all| all.safest(self, &mut Meter::new(budget)));
            let (cell, safety) = exact.or_else(|| self.roughly_safest())?;
            Some(Best {
                out_of_budget: true,
                ..Best::new(cell, safety, None, BestReason::Estimate)
            })
        })
    }
}

/// The best guess. There must be a doubtful cell, and none that is proved safe.
fn choose(
    knowledge: &Knowledge,
    frontier: &Frontier,
    effort: Effort,
    budget: Budget,
) -> Result<Best, Stop> {
    let (style, meter) = (Style::of(effort, knowledge), &mut Meter::new(budget));
    let best = match options(knowledge, frontier, &style, budget, meter)? {
        Options::Searched(best, _) => best,
        Options::Open(first, mut outlooks) => {
            for &round in style.rounds {
                Follower { round, style: Style::HASTY, budget, meter }
                    .deepen(&mut outlooks, knowledge);
            }
            outlooks.first().map_or(first, |&Outlook { cell, safety, .. }| Best {
                cell,
                safety,
                ..first
            })
        }
    };
    Ok(Best { out_of_budget: meter.ran_out, ..best })
}
