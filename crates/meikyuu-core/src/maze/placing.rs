//! Chooses the start, the goal and the doors.

use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use super::tree::Tree;
use crate::{Cell, Grid, Mode, Passages};

/// A side of a boundary cell that is open to the outside. [`Grid::edge`] gives its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Door {
    /// The cell.
    pub cell: Cell,
    /// The index of the side among [`Grid::sides`].
    pub side: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Ends {
    pub(super) start: Cell,
    pub(super) goal: Cell,
    pub(super) entrance: Option<Door>,
    pub(super) exit: Option<Door>,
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
        Mode::ToGoal | Mode::Keys(_) => inner_cell(grid, &boundary, stream),
    };
    let tree = Tree::new(passages, start);
    // The boundary has a cell besides the start, so the start, at distance 0, is never chosen.
    let goal = match mode {
        Mode::EnterLeave => farthest(&boundary, &tree),
        Mode::ToGoal => deep(grid.cells(), &tree, stream),
        Mode::CentreOut | Mode::Keys(_) => deep(boundary.iter().copied(), &tree, stream),
    };
    let entrance = (mode == Mode::EnterLeave).then(|| door(grid, start, stream));
    let exit = (mode != Mode::ToGoal).then(|| door(grid, goal, stream));
    (Ends { start, goal, entrance, exit }, tree)
}

/// The first of the cells that are farthest from the root.
fn farthest(cells: &[Cell], tree: &Tree) -> Cell {
    let last_of_reversed = cells.iter().rev().max_by_key(|cell| tree.depths[cell.index()]);
    *last_of_reversed.expect("every grid has a boundary")
}

/// One of the cells that are at least four fifths as far from the root as the farthest.
fn deep(cells: impl Iterator<Item = Cell> + Clone, tree: &Tree, stream: &mut Mulberry32) -> Cell {
    let depth = |cell: Cell| tree.depths[cell.index()];
    let least = (4 * cells.clone().map(depth).max().unwrap_or(0)).div_ceil(5);
    pick(cells.filter(|&cell| depth(cell) >= least), stream)
}

fn door(grid: &Grid, cell: Cell, stream: &mut Mulberry32) -> Door {
    let outward = grid.sides(cell).enumerate().filter(|(_, far)| far.is_none());
    Door { cell, side: pick(outward, stream).0 }
}

/// A cell that is not on the boundary, or any cell if all are.
fn inner_cell(grid: &Grid, boundary: &[Cell], stream: &mut Mulberry32) -> Cell {
    match grid.cell_count() - boundary.len() as u32 {
        0 => Cell(stream.below(grid.cell_count())),
        inner => {
            let step_over = |number: u32, cell: &Cell| number + u32::from(cell.0 <= number);
            Cell(boundary.iter().fold(stream.below(inner), step_over))
        }
    }
}

fn pick<T>(mut items: impl Iterator<Item = T> + Clone, stream: &mut Mulberry32) -> T {
    let index = stream.below(items.clone().count() as u32);
    items.nth(index as usize).expect("placing picks only from lists that have an item")
}
