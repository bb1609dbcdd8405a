//! The cells worth looking ahead from.

use alloc::vec::Vec;

use super::census::Census;
use super::knowledge::Knowledge;
use crate::Cell;
use crate::solve::sort_by_key;

/// In an interior of fewer cells, no two are taken to be alike.
const SMALL_INTERIOR: u32 = 40;

/// How widely to look.
#[derive(Clone, Copy)]
pub(super) struct Breadth {
    /// A candidate has at least this share of the best safety.
    pub(super) share: f64,
    /// The most candidates next to a clue, and the most others.
    pub(super) frontier: usize,
    pub(super) interior: usize,
}

/// Risks that differ only by rounding get one rank.
fn rank(risk: f64) -> u32 {
    (risk * 1e6 + 0.123) as u32
}

/// Safest first. There is at least one if any cell is doubtful.
pub(super) fn list(knowledge: &Knowledge, census: &Census, breadth: Breadth) -> Vec<Cell> {
    let mut cells: Vec<Cell> = census.system.unknowns.iter().map(|unknown| unknown.cell).collect();
    let inside = || knowledge.doubtful_cells().filter(|&cell| !census.system.holds(cell));
    let safety = |cell: Cell| 1.0 - census.risk(cell);
    let best = cells.iter().copied().chain(inside().next()).map(safety).fold(0.0, f64::max);
    let is_safe_enough = |&cell: &Cell| safety(cell) >= best * breadth.share;

    cells.retain(is_safe_enough);
    // Among equals, a cell that sees little of the interior is likelier to tell something.
    sort_by_key(&mut cells, |&cell| {
        rank(census.risk(cell)) * 16 + unclued(knowledge, census, cell)
    });
    cells.truncate(breadth.frontier);
    if inside().next().is_some_and(|cell| is_safe_enough(&cell)) {
        cells.extend(promising(knowledge, census, breadth.interior));
    }
    sort_by_key(&mut cells, |&cell| rank(census.risk(cell)));
    cells
}

/// A cell's neighbours in the interior.
fn unclued(knowledge: &Knowledge, census: &Census, cell: Cell) -> u32 {
    let around = knowledge.doubtful_around(cell);
    around.iter().filter(|&&next| !census.system.holds(Cell::new(next))).count() as u32
}

/// Interior cells by how few of their neighbours are in the interior too: corners, and cells two
/// steps from a clue. Of those that see the interior alone, one of each kind is enough.
fn promising(knowledge: &Knowledge, census: &Census, most: usize) -> Vec<Cell> {
    let system = census.system;
    let mut near: Vec<Cell> = Vec::new();
    for unknown in &system.unknowns {
        let around = knowledge.doubtful_around(unknown.cell);
        near.extend(around.iter().copied().map(Cell::new).filter(|&cell| !system.holds(cell)));
    }
    sort_by_key(&mut near, |cell| cell.number());
    let runs = near.chunk_by(|one, other| one == other);
    let mut scored: Vec<(Cell, u32)> = runs
        .map(|run| {
            let (all, clued) =
                (u32::from(knowledge.doubtful_count_around(run[0])), run.len() as u32);
            (run[0], 16 * (all - clued) + 2 + clued)
        })
        .collect();
    let mut kinds = 0_u128;
    for cell in knowledge.doubtful_cells() {
        let around = knowledge.doubtful_count_around(cell);
        let kind = 1 << (9 * around + knowledge.mines_around(cell));
        if (kinds & kind == 0 || system.interior < SMALL_INTERIOR)
            && !system.holds(cell)
            && near.binary_search(&cell).is_err()
        {
            kinds |= kind;
            scored.push((cell, if around == 0 { u32::MAX } else { 16 * u32::from(around) }));
        }
    }
    sort_by_key(&mut scored, |&(_, score)| score);
    scored.into_iter().take(most).map(|(cell, _)| cell).collect()
}
