//! Chooses the start, the goal and the doors as a mode has them.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::convert::identity;

use seeded_rng::{Mulberry32, Stream};

use crate::maze::built::Tree;
use crate::plane::Ends;
use crate::{Cell, Door, Grid, Mode, Passages};

/// The cell that a mode starts on whatever the passages, if it has one.
pub(super) fn fixed_cell(grid: &Grid, mode: Mode) -> Option<Cell> {
    (mode == Mode::CentreOut).then(|| grid.centre())
}

/// The ends of a maze, and the maze hung from its start.
pub(super) fn place(passages: &Passages, mode: Mode, stream: &mut Mulberry32) -> (Ends, Tree) {
    let grid = passages.grid();
    let boundary: Vec<Cell> = grid.boundary().collect();
    let start = match mode {
        Mode::EnterLeave => {
            let any = boundary[stream.below(boundary.len() as u32) as usize];
            farthest(&boundary, &Tree::new(passages, any))
        }
        Mode::CentreOut => grid.centre(),
        Mode::ToGoal | Mode::Keys(_) => inner_cell(passages, &boundary, stream),
    };
    let tree = Tree::new(passages, start);
    // The boundary has a cell besides the start, so the start, at distance 0, is never chosen.
    let goal = match mode {
        Mode::EnterLeave => farthest(&boundary, &tree),
        Mode::ToGoal if passages.crossings().len() == 0 => {
            deep(grid.cells(), identity, &tree, stream)
        }
        Mode::ToGoal => {
            deep(grid.cells().filter(|&cell| !passages.is_crossing(cell)), identity, &tree, stream)
        }
        Mode::CentreOut | Mode::Keys(_) => deep(boundary.iter().copied(), identity, &tree, stream),
    };
    let entrance = (mode == Mode::EnterLeave).then(|| door(grid, start, stream));
    let exit = (mode != Mode::ToGoal).then(|| door(grid, goal, stream));
    (Ends { start, goal, entrance, exit }, tree)
}

/// The first of the cells that are farthest from the root.
fn farthest(cells: &[Cell], tree: &Tree) -> Cell {
    let is_farthest = tree.depth_test(tree.greatest_depth(cells.iter().copied()));
    cells.iter().copied().find(|&cell| is_farthest(cell)).expect("every grid has a boundary")
}

/// One of the items whose cell is at least four fifths as far from the root as the farthest.
pub(super) fn deep<T: Copy>(
    items: impl Iterator<Item = T> + Clone,
    cell_of: impl Fn(T) -> Cell,
    tree: &Tree,
    stream: &mut Mulberry32,
) -> T {
    let greatest = tree.greatest_depth(items.clone().map(&cell_of));
    let is_deep = tree.depth_test((4 * greatest).div_ceil(5));
    pick(items.filter(|&item| is_deep(cell_of(item))), stream)
}

fn door(grid: &Grid, cell: Cell, stream: &mut Mulberry32) -> Door {
    let outward = grid.sides(cell).enumerate().filter(|(_, far)| far.is_none());
    Door { cell, side: pick(outward, stream).0 }
}

/// A cell that is neither on the boundary nor a crossing, or else one of the boundary.
fn inner_cell(passages: &Passages, boundary: &[Cell], stream: &mut Mulberry32) -> Cell {
    let mut unfit = Cow::Borrowed(boundary);
    if passages.crossings().len() > 0 {
        unfit.to_mut().extend(passages.crossings().map(|crossing| crossing.over));
        unfit.to_mut().sort_unstable();
    }
    match passages.grid().cell_count() - unfit.len() as u32 {
        0 => pick(boundary.iter().copied(), stream),
        inner => {
            let step_over = |number: u32, cell: &Cell| number + u32::from(cell.0 <= number);
            Cell(unfit.iter().fold(stream.below(inner), step_over))
        }
    }
}

pub(super) fn pick<T>(mut items: impl Iterator<Item = T> + Clone, stream: &mut Mulberry32) -> T {
    let index = stream.below(items.clone().count() as u32);
    items.nth(index as usize).expect("placing picks only from lists that have an item")
}
