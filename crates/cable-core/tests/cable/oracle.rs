//! The rules, written out with no thought for speed and nothing from the solver.

use std::collections::{BTreeMap, BTreeSet};

use cable_core::{Board, Cable, Cell, End, Rotation, Side};

use crate::cells;

pub(crate) type Paths = [Vec<Cell>; 2];

fn has(board: &Board, cable: Cable, cell: Cell, side: Side) -> bool {
    board.tile(cell).unwrap().cable_at(side) == Some(cable)
}

fn joined(board: &Board, cable: Cable, cell: Cell) -> Vec<Cell> {
    let across = |&side: &Side| {
        let next = board.adjacent(cell, side)?;
        (has(board, cable, cell, side) && has(board, cable, next, side.opposite())).then_some(next)
    };
    Side::ALL.iter().filter_map(across).collect()
}

pub(crate) fn reachable(board: &Board, cable: Cable) -> BTreeSet<Cell> {
    let entry = board.endpoint(cable, End::Entry);
    let mut waiting =
        Vec::from_iter(has(board, cable, entry.cell(), entry.side()).then(|| entry.cell()));
    let mut reached = BTreeSet::new();
    while let Some(cell) = waiting.pop() {
        if reached.insert(cell) {
            waiting.extend(joined(board, cable, cell));
        }
    }
    reached
}

/// Every path that the tiles make as they stand.
pub(crate) fn standing_paths(board: &Board, cable: Cable) -> Vec<Vec<Cell>> {
    let [entry, exit] = [End::Entry, End::Exit].map(|end| board.endpoint(cable, end));
    let is_plugged = [entry, exit].iter().all(|at| has(board, cable, at.cell(), at.side()));
    let (mut waiting, mut paths) = (Vec::from_iter(is_plugged.then(|| vec![entry.cell()])), vec![]);
    while let Some(path) = waiting.pop() {
        let last = path[path.len() - 1];
        let onwards = joined(board, cable, last).into_iter().filter(|next| !path.contains(next));
        waiting.extend(onwards.map(|next| [&path[..], &[next]].concat()));
        if last == exit.cell() {
            paths.push(path);
        }
    }
    paths
}

/// Every routing with its fewest turns, by trying every rotation of every tile.
pub(crate) fn routings_by_rotation(board: &Board) -> BTreeMap<Paths, u32> {
    fn try_all(board: &mut Board, rest: &[Cell], turns: u32, found: &mut BTreeMap<Paths, u32>) {
        let Some((&cell, rest)) = rest.split_first() else {
            for red in standing_paths(board, Cable::Red) {
                for blue in standing_paths(board, Cable::Blue) {
                    let fewest = found.entry([red.clone(), blue]).or_insert(turns);
                    *fewest = turns.min(*fewest);
                }
            }
            return;
        };
        for quarters in 0..4 {
            try_all(board, rest, turns + quarters, found);
            board.turn(cell, Rotation::Quarter).unwrap();
        }
    }
    let mut found = BTreeMap::new();
    try_all(&mut board.clone(), &cells(board), 0, &mut found);
    found
}

/// Every routing, by laying every pair of paths: slow, but not exponential in the unused tiles.
pub(crate) fn routings_by_path(board: &Board) -> BTreeSet<Paths> {
    let (reds, blues) = (possible_paths(board, Cable::Red), possible_paths(board, Cable::Blue));
    let mut routings = BTreeSet::new();
    for red in &reds {
        let left: BTreeMap<_, _> = red.iter().copied().collect();
        let fits = |blue: &&Laid| {
            blue.iter().all(|(cell, turns)| left.get(cell).is_none_or(|open| open & turns != 0))
        };
        routings.extend(blues.iter().filter(fits).map(|blue| [red, blue].map(cells_of)));
    }
    routings
}

/// Every path that the cable could take if it were the only one.
pub(crate) fn routes_alone(board: &Board, cable: Cable) -> Vec<Vec<Cell>> {
    possible_paths(board, cable).iter().map(cells_of).collect()
}

fn cells_of(path: &Laid) -> Vec<Cell> {
    path.iter().map(|&(cell, _)| cell).collect()
}

/// A path's cells, each with the turns of its tile that would serve, a bit each.
type Laid = Vec<(Cell, u8)>;

fn serving(board: &Board, cable: Cable, cell: Cell, sides: [Side; 2]) -> u8 {
    let serves = |&&by: &&Rotation| {
        sides.iter().all(|&side| board.tile(cell).unwrap().turned(by).ports(cable).contains(side))
    };
    Rotation::ALL.iter().filter(serves).map(|by| 1 << by.quarters()).sum()
}

fn possible_paths(board: &Board, cable: Cable) -> Vec<Laid> {
    let [entry, exit] = [End::Entry, End::Exit].map(|end| board.endpoint(cable, end));
    let (mut waiting, mut paths) = (vec![(Laid::new(), entry.cell(), entry.side())], vec![]);
    // A path run backwards is a walk from the exit, so no other step is worth following.
    let facing =
        board.adjacent(exit.cell(), exit.side()).map(|cell| (cell, exit.side().opposite()));
    let starts = facing.into_iter().chain([(exit.cell(), exit.side())]);
    let backwards = graph_reach(board, cable, starts.collect());
    while let Some((path, cell, entered)) = waiting.pop() {
        for &out in Side::ALL {
            let turns = serving(board, cable, cell, [entered, out]);
            let may_finish = backwards.contains(&(cell, out));
            if turns == 0 || !may_finish || path.iter().any(|&(visited, _)| visited == cell) {
                continue;
            }
            let longer = [&path[..], &[(cell, turns)]].concat();
            if (cell, out) == (exit.cell(), exit.side()) {
                paths.push(longer.clone());
            }
            waiting.extend(board.adjacent(cell, out).map(|next| (longer, next, out.opposite())));
        }
    }
    paths
}

/// The steps from a cell entered by a side: the side left by, and the cell beyond it if there is one.
pub(crate) fn steps(
    board: &Board,
    cable: Cable,
    (cell, entered): (Cell, Side),
) -> Vec<(Side, Option<Cell>)> {
    let outs = Side::ALL.iter().copied().filter(|&out| out != entered);
    outs.filter(|&out| serving(board, cable, cell, [entered, out]) != 0)
        .map(|out| (out, board.adjacent(cell, out)))
        .collect()
}

/// All that can be reached from `starts` in a cable's graph of cells and sides entered.
pub(crate) fn graph_reach(
    board: &Board,
    cable: Cable,
    mut starts: Vec<(Cell, Side)>,
) -> BTreeSet<(Cell, Side)> {
    let mut reached = BTreeSet::new();
    while let Some(state) = starts.pop() {
        if !board.tile(state.0).unwrap().ports(cable).is_empty() && reached.insert(state) {
            let onwards = steps(board, cable, state).into_iter();
            starts.extend(onwards.filter_map(|(out, next)| Some((next?, out.opposite()))));
        }
    }
    reached
}
