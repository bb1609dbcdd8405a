//! Listing the layouts of an endgame, with what each cell would show in them.

use alloc::vec;
use alloc::vec::Vec;

use super::census::Census;
use super::endgame::{BLOCK, MINE, Table};
use super::knowledge::Knowledge;
use super::paths::Paths;
use crate::Cell;
use crate::solve::{Meter, Stop, sort_by_key};

/// Covered cells, and the mines of each layout of them.
pub(super) struct Layouts {
    /// Ascending.
    cells: Vec<Cell>,
    mines: Vec<Vec<Cell>>,
}

impl Layouts {
    /// Those of one group, which must hold the same number of mines in all of them.
    pub(super) fn of_group(census: &Census, group: &Paths) -> Self {
        let mut cells = cells_of(census, &group.order);
        sort_by_key(&mut cells, |cell| cell.number());
        let assignments = group.assignments(|_| true);
        Self { cells, mines: assignments.iter().map(|mines| cells_of(census, mines)).collect() }
    }

    /// Those of the whole field, from a census that has not been asked anything.
    pub(super) fn of_field(knowledge: &Knowledge, census: &Census) -> Self {
        let telling = |&cell: &Cell| knowledge.doubtful_count_around(cell) > 0;
        let mut cells: Vec<Cell> = knowledge.doubtful_cells().collect();
        let mut interior = cells.clone();
        interior.retain(|&cell| !census.system.holds(cell));
        cells.extend(knowledge.safe_cells().filter(telling));
        sort_by_key(&mut cells, |cell| cell.number());

        // For the groups from each one on: after how many mines they can finish the field.
        let most: usize = census.groups.iter().map(|group| group.ends - 1).sum();
        let room = (0..=most).map(|used| census.interior.mines(used).is_some());
        let mut finishes: Vec<Vec<bool>> = vec![room.collect()];
        for group in census.groups.iter().rev() {
            let can_finish = |later: &[bool]| {
                later.iter().zip(group.spread(0)).any(|(&finishes, &share)| finishes && share > 0.0)
            };
            let finish = finishes[finishes.len() - 1].windows(group.ends).map(can_finish).collect();
            finishes.push(finish);
        }
        let mut begun = vec![(0, Vec::new())];
        for (group, later) in census.groups.iter().zip(finishes.iter().rev().skip(1)) {
            let wanted = |own: usize| begun.iter().any(|(used, _)| later[used + own]);
            let mut longer = Vec::new();
            for assignment in group.assignments(wanted) {
                let own = assignment.len() - group.fewest as usize;
                let added = cells_of(census, &assignment);
                for (used, mines) in begun.iter().filter(|(used, _)| later[used + own]) {
                    longer.push((used + own, [&mines[..], &added].concat()));
                }
            }
            begun = longer;
        }
        let mut mines = Vec::new();
        for (used, frontier) in begun {
            for_each_choice(interior.len(), census.interior.mines(used).unwrap_or(0), |chosen| {
                let inside = chosen.iter().map(|&place| interior[place]);
                mines.push(frontier.iter().copied().chain(inside).collect());
            });
        }
        Self { cells, mines }
    }

    /// The cell to open, unless none is left, and the chance to win with best play.
    pub(super) fn solve(
        &self,
        knowledge: &Knowledge,
        meter: &mut Meter,
    ) -> Result<(Option<Cell>, f64), Stop> {
        let column = |cell: Cell| self.cells.binary_search(&cell).ok();
        let around = |&cell: &Cell| knowledge.board().neighbours(cell).filter_map(column).collect();
        let around: Vec<Vec<usize>> = self.cells.iter().map(around).collect();
        let blocks = self.cells.len().div_ceil(BLOCK).max(1);
        let mut rows = vec![[0_u8; BLOCK]; blocks * self.mines.len()];
        for (row, mines) in rows.chunks_mut(blocks).zip(&self.mines) {
            let row = row.as_flattened_mut();
            for mine in mines.iter().copied().filter_map(column) {
                row[mine] = MINE;
                around[mine].iter().for_each(|&next| row[next] = row[next].saturating_add(1));
            }
        }
        let (column, win) = Table { rows, blocks }.solve(meter)?;
        Ok((column.map(|column| self.cells[column]), win))
    }
}

fn cells_of(census: &Census, unknowns: &[u32]) -> Vec<Cell> {
    unknowns.iter().map(|&unknown| census.system.unknowns[unknown as usize].cell).collect()
}

/// Visits every way to choose `count` of the places below `places`.
fn for_each_choice(places: usize, count: usize, mut visit: impl FnMut(&[usize])) {
    let mut chosen: Vec<usize> = (0..count).collect();
    loop {
        visit(&chosen);
        let Some(moved) = (0..count).rfind(|&one| chosen[one] < places - count + one) else {
            return;
        };
        let from = chosen[moved] + 1;
        chosen[moved..].iter_mut().zip(from..).for_each(|(chosen, place)| *chosen = place);
    }
}
