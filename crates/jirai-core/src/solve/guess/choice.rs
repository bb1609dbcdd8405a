//! Choosing a guess: by search where the layouts are few, else a forced one, else by looking ahead.

use alloc::vec::Vec;

use super::answer::{Best, BestReason, Effort};
use super::candidates::{self, Breadth};
use super::census::Census;
use super::knowledge::{Frontier, Knowledge};
use super::layouts::Layouts;
use super::outlook::{Lookout, Outlook};
use super::{second, swaps};
use crate::Cell;
use crate::solve::{Budget, Meter, Stop};

/// With this many layouts or fewer, the search may take the whole budget.
const ALWAYS_SEARCHED: f64 = 1000.5;

pub(super) struct Style {
    /// The most layouts that are searched, and the budget for more than a thousand.
    pub(super) layouts: f64,
    pub(super) search: u64,
    pub(super) breadth: Breadth,
    /// How many of the best candidates are followed for a second move.
    pub(super) finalists: usize,
}

impl Style {
    pub(super) const fn of(effort: Effort) -> Self {
        match effort {
            Effort::Normal => Self {
                layouts: ALWAYS_SEARCHED,
                search: 0,
                breadth: Breadth { share: 0.88, frontier: 12, interior: 6 },
                finalists: 0,
            },
            Effort::Deep => Self {
                layouts: 10_000.5,
                search: 1 << 22,
                breadth: Breadth { share: 0.85, frontier: 20, interior: 12 },
                finalists: 6,
            },
        }
    }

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
        let units = if is_small { budget.units() } else { self.search.min(budget.units()) };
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

/// A guess that needs no estimate, or the outlooks of the candidates.
pub(super) enum Options {
    Settled(Best),
    Open(Vec<Outlook>),
}

/// There must be a doubtful cell, and none that is proved safe.
pub(super) fn options(
    knowledge: &Knowledge,
    frontier: &Frontier,
    style: &Style,
    budget: Budget,
    meter: &mut Meter,
) -> Result<Options, Stop> {
    let census = &mut Census::new(frontier, meter)?;
    let settled = |census: &Census, cell, win, reason| {
        Ok(Options::Settled(Best::new(cell, 1.0 - census.risk(cell), win, reason)))
    };
    if let Some((cell, win)) = style.search_field(knowledge, census, budget, &mut meter.ran_out)
        && let Some(cell) = cell.or_else(|| safest(census, knowledge.doubtful_cells()))
    {
        return settled(census, cell, Some(win), BestReason::Exact);
    }
    if let Some(cell) = style.search_closed(knowledge, census, budget, &mut meter.ran_out) {
        return settled(census, cell, None, BestReason::Forced);
    }
    let swaps = swaps::find(knowledge, census, meter).unwrap_or_default();
    if let Some(cell) = swaps::forced(&swaps, census) {
        return settled(census, cell, None, BestReason::Forced);
    }
    let cells = candidates::list(knowledge, census, style.breadth);
    let mut outlooks = Lookout::new(knowledge, census, &swaps).look_at(&cells, meter);
    second::deepen(&mut outlooks, style.finalists, knowledge, meter);
    match cells.first() {
        Some(&cell) if outlooks.is_empty() => settled(census, cell, None, BestReason::Estimate),
        _ => Ok(Options::Open(outlooks)),
    }
}

/// The best guess. There must be a doubtful cell, and none that is proved safe.
pub(super) fn choose(
    knowledge: &Knowledge,
    frontier: &Frontier,
    effort: Effort,
    budget: Budget,
) -> Result<Best, Stop> {
    let meter = &mut Meter::new(budget);
    let best = match options(knowledge, frontier, &Style::of(effort), budget, meter)? {
        Options::Settled(best) => best,
        Options::Open(outlooks) => {
            let &Outlook { cell, safety, .. } = outlooks.first().ok_or(Stop::OutOfBudget)?;
            Best::new(cell, safety, None, BestReason::Estimate)
        }
    };
    Ok(Best { out_of_budget: meter.ran_out, ..best })
}
