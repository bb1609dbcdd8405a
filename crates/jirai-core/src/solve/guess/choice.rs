//! Choosing a guess: by search where the layouts are few, else a forced one, else by looking ahead.

use alloc::vec;
use alloc::vec::Vec;

use super::answer::{Best, BestReason};
use super::census::Census;
use super::features::telling_safe_cells;
use super::knowledge::{Frontier, Knowledge};
use super::layouts::Layouts;
use super::outlook::{Lookout, Outlook};
use super::style::{ALWAYS_SEARCHED, LARGE_SEARCH, Style};
use super::{candidates, swaps};
use crate::Cell;
use crate::solve::{Budget, Meter, Stop};

impl Style<'_> {
    /// The cell to open and the chance to win, if the layouts are few enough to tell.
    fn search(
        &self,
        count: f64,
        layouts: impl FnOnce() -> Layouts,
        knowledge: &Knowledge,
        budget: Budget,
        ran_out: &mut bool,
    ) -> Option<(Option<Cell>, f64)> {
        let is_small = count < ALWAYS_SEARCHED;
        let units = if is_small { budget.units() } else { LARGE_SEARCH.min(budget.units()) };
        let meter = &mut Meter::new(Budget::new(units));
        if count > self.layouts {
            return None;
        }
        let paid = meter.spend_each(count as usize, knowledge.doubtful_count() as usize);
        let found = paid.and_then(|()| layouts().solve(knowledge, meter));
        // The style's own limit is part of the effort, and no larger budget would lift it.
        *ran_out |= found.is_err() && units == budget.units();
        found.ok()
    }

    pub(super) fn search_field(
        &self,
        knowledge: &Knowledge,
        census: &Census,
        budget: Budget,
        ran_out: &mut bool,
    ) -> Option<(Option<Cell>, f64)> {
        let layouts = || Layouts::of_field(knowledge, census);
        self.search(census.layouts, layouts, knowledge, budget, ran_out)
    }

    /// The best start on a group that nothing outside it can help with, and that helps nothing else.
    fn search_closed(
        &self,
        knowledge: &Knowledge,
        census: &Census,
        budget: Budget,
        ran_out: &mut bool,
    ) -> Option<Cell> {
        let (_, group) = census.groups.iter().enumerate().find(|&(index, group)| {
            let is_inside = |&next: &u32| census.group_of(Cell::new(next)) == Some(index);
            let cells = group.order.iter().map(|&at| census.system.unknowns[at as usize].cell);
            group.ends == 1 && 1.0 / group.unit < self.layouts && { cells }
                .all(|cell| knowledge.doubtful_around(cell).iter().all(is_inside))
        })?;
        let layouts = || Layouts::of_group(census, group);
        let (cell, _) = self.search(1.0 / group.unit, layouts, knowledge, budget, ran_out)?;
        cell.or_else(|| {
            safest(census, group.order.iter().map(|&at| census.system.unknowns[at as usize].cell))
        })
    }
}

fn safest(census: &Census, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
    let clearly_less = |one: Cell, other: Cell| census.risk(one) < census.risk(other) - 1e-12;
    cells.reduce(|best, next| if clearly_less(next, best) { next } else { best })
}

pub(super) enum Options {
    /// The best cell and its chance to win.
    Searched(Best, f64),
    /// A cell to fall back on, and the outlooks of the candidates, best first.
    Open(Best, Vec<Outlook>),
}

/// There must be a doubtful cell. If a safe cell has something to tell, it is the only candidate.
pub(super) fn options(
    knowledge: &Knowledge,
    frontier: &Frontier,
    style: &Style,
    budget: Budget,
    meter: &mut Meter,
) -> Result<Options, Stop> {
    let census = &mut Census::new(frontier, meter)?;
    if let Some((cell, win)) = style.search_field(knowledge, census, budget, &mut meter.ran_out)
        && let Some(cell) = cell.or_else(|| safest(census, knowledge.doubtful_cells()))
    {
        let best = Best::new(cell, 1.0 - census.risk(cell), Some(win), BestReason::Exact);
        return Ok(Options::Searched(best, win));
    }
    let swaps = swaps::find(knowledge, census, meter).unwrap_or_default();
    for cell in telling_safe_cells(knowledge) {
        let clues = census.ask(&[], &knowledge.doubtful_around(cell), meter)?;
        if clues.iter().filter(|&&chance| chance > 0.0).count() > 1 {
            let outlook =
                Lookout::new(knowledge, census, &swaps, style.network).look(cell, meter)?;
            return Ok(Options::Open(Best::new(cell, 1.0, None, BestReason::Safe), vec![outlook]));
        }
    }
    let closed = style.search_closed(knowledge, census, budget, &mut meter.ran_out);
    let (cells, reason) = match closed.or_else(|| swaps::forced(&swaps, census)) {
        Some(cell) => (vec![cell], BestReason::Forced),
        None => (candidates::list(knowledge, census, style.breadth), BestReason::Estimate),
    };
    let &first = cells.first().ok_or(Stop::OutOfBudget)?;
    let outlooks = Lookout::new(knowledge, census, &swaps, style.network).look_at(&cells, meter);
    Ok(Options::Open(Best::new(first, 1.0 - census.risk(first), None, reason), outlooks))
}
