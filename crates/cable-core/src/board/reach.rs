use alloc::vec;
use alloc::vec::Vec;

use super::cell::{Cell, End};
use super::grid::Board;
use super::piece::Cable;

/// The cells that one cable's current gets to, as the tiles stand.
#[derive(Clone, Debug)]
pub struct Reach {
    cable: Cable,
    rows: u32,
    cols: u32,
    lit: Vec<bool>,
    /// The lit cells, each after the one that it got its current from.
    order: Vec<usize>,
    connected: bool,
    /// How often a cell has been lit, which is what following turns costs.
    pub(crate) work: u64,
}

impl Reach {
    /// Whether the cell is reached; `false` off the board.
    pub fn contains(&self, cell: Cell) -> bool {
        let (row, col) = (cell.row().wrapping_sub(1), cell.col().wrapping_sub(1));
        row < self.rows && col < self.cols && self.lit[(row * self.cols + col) as usize]
    }

    /// The reached cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let reached = (0..).zip(&self.lit).filter(|&(_, &lit)| lit);
        reached.map(|(index, _)| Cell::new(index / self.cols + 1, index % self.cols + 1))
    }

    /// Whether the current leaves by the cable's exit.
    pub const fn is_connected(&self) -> bool {
        self.connected
    }

    /// The cells lit here and not in `other`, nearest the entry first.
    pub(crate) fn beyond(&self, other: &Self, board: &Board) -> Vec<Cell> {
        let indexes = self.order.iter().filter(|&&index| !other.lit[index]);
        indexes.map(|&index| board.cell(index)).collect()
    }

    /// Follows the turning of one tile, at the cost of the cells lit after it. Returns the cells
    /// that lit up and those that went dark.
    pub(crate) fn follow_turn(&mut self, board: &Board, turned: usize) -> [Vec<usize>; 2] {
        let place = self.lit[turned].then(|| self.order.iter().rposition(|&at| at == turned));
        let kept = place.flatten().unwrap_or(self.order.len());
        let mut cut_off = self.order.split_off(kept);
        cut_off.iter().for_each(|&index| self.lit[index] = false);
        self.feed(board, turned);
        cut_off.iter().for_each(|&index| self.feed(board, index));
        cut_off.sort_unstable();
        let mut gained = self.order[kept..].to_vec();
        gained.retain(|index| cut_off.binary_search(index).is_err());
        cut_off.retain(|&index| !self.lit[index]);
        [gained, cut_off]
    }

    /// Lights the cell, and all that hangs on it, if current comes to it.
    fn feed(&mut self, board: &Board, index: usize) {
        let cable = self.cable;
        let at_port = |end| board.has_port(cable, end).then(|| board.port(cable, end).0);
        let fed = at_port(End::Entry) == Some(index)
            || board.joined(cable, index).any(|neighbour| self.lit[neighbour]);
        if fed {
            let mut next = self.order.len();
            self.light(index);
            while let Some(&from) = self.order.get(next) {
                board.joined(cable, from).for_each(|neighbour| self.light(neighbour));
                next += 1;
            }
        }
        self.connected = at_port(End::Exit).is_some_and(|exit| self.lit[exit]);
    }

    fn light(&mut self, index: usize) {
        if !core::mem::replace(&mut self.lit[index], true) {
            self.order.push(index);
            self.work += 1;
        }
    }
}

impl Board {
    /// The cells joined to the cable's entry: none if the entry's tile has no such port there.
    pub fn reachable(&self, cable: Cable) -> Reach {
        let (rows, cols, lit) = (self.rows(), self.cols(), vec![false; self.tiles.len()]);
        let mut reach =
            Reach { cable, rows, cols, lit, order: Vec::new(), connected: false, work: 0 };
        reach.feed(self, self.port(cable, End::Entry).0);
        reach
    }

    /// Whether the cable runs from its entry to its exit. Loose ends do not matter.
    pub fn is_connected(&self, cable: Cable) -> bool {
        self.has_port(cable, End::Exit) && self.reachable(cable).is_connected()
    }

    /// Whether both cables are connected.
    pub fn is_solved(&self) -> bool {
        Cable::ALL.iter().all(|&cable| self.is_connected(cable))
    }

    fn has_port(&self, cable: Cable, end: End) -> bool {
        let (index, side) = self.port(cable, end);
        self.tiles[index].ports(cable).contains(side)
    }

    fn joined(&self, cable: Cable, index: usize) -> impl Iterator<Item = usize> {
        self.tiles[index].ports(cable).iter().filter_map(move |side| {
            let neighbour = self.beside(index, side)?;
            self.tiles[neighbour].ports(cable).contains(side.opposite()).then_some(neighbour)
        })
    }
}
