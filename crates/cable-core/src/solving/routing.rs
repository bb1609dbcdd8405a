use alloc::vec;
use alloc::vec::Vec;

use crate::board::{Board, Cable, Cell, End, Rotation, Shape, Sides};

/// One tile, turned clockwise: a move, or a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Turn {
    row: u32,
    col: u32,
    by: Rotation,
}

impl Turn {
    /// That cell's tile, by that much.
    pub const fn new(cell: Cell, by: Rotation) -> Self {
        Self { row: cell.row(), col: cell.col(), by }
    }

    /// The cell.
    pub const fn cell(self) -> Cell {
        Cell::new(self.row, self.col)
    }

    /// How far.
    pub const fn by(self) -> Rotation {
        self.by
    }
}

/// A red path and a blue path that the tiles can make at once, and the turns that make them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Routing {
    paths: [Vec<Cell>; 2],
    turns: Vec<Turn>,
    solved: Board,
}

impl Routing {
    /// From the paths' cells in order, each with the rotations that would do there, a bit each.
    pub(crate) fn new(board: &Board, steps: impl Iterator<Item = (Cable, usize, u8)>) -> Self {
        let mut routing = Self { paths: Default::default(), turns: vec![], solved: board.clone() };
        for (cable, index, rotations) in steps {
            let (cell, tile) = (board.cell(index), &mut routing.solved.tiles[index]);
            routing.paths[cable as usize].push(cell);
            let from_here = (rotations << 4 | rotations) >> tile.rotation().quarters();
            let by = Rotation::from_quarters(from_here.trailing_zeros() as u8);
            if by != Rotation::Zero {
                *tile = tile.turned(by);
                routing.turns.push(Turn::new(cell, by));
            }
        }
        routing
    }

    /// The cable's cells from its entry to its exit.
    pub fn path(&self, cable: Cable) -> &[Cell] {
        &self.paths[cable as usize]
    }

    /// The least turning that makes this routing, along red and then along blue.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The board after those turns. Tiles off the paths stand as they did.
    pub const fn solved(&self) -> &Board {
        &self.solved
    }

    /// The figures that tell how hard the board is.
    pub fn measure(&self) -> Measure {
        let board = &self.solved;
        let mut paths_through = vec![0u8; board.tiles.len()];
        for &cell in self.paths.iter().flatten() {
            paths_through[board.index_inside(cell)] += 1;
        }
        let [red, blue] = [Cable::Red, Cable::Blue].map(|cable| sides_entered(board, cable));
        let tempts = |index: usize| !(red[index].is_empty() && blue[index].is_empty());
        let off_routing = (0..board.tiles.len()).filter(|&index| paths_through[index] == 0);
        Measure {
            length: self.paths.iter().map(|path| path.len() as u32).sum(),
            turns: self.turns.iter().map(|turn| u32::from(turn.by.quarters())).sum(),
            shared: paths_through.iter().filter(|&&paths| paths == 2).count() as u32,
            decoys: off_routing.filter(|&index| tempts(index)).count() as u32,
        }
    }
}

/// By cell, the sides at which the cable could come into a tile of its colour, if every tile
/// could be turned anew at each visit.
fn sides_entered(board: &Board, cable: Cable) -> Vec<Sides> {
    let shape = |index: usize| Shape::of(board.tiles[index].piece(), cable);
    let mut entered = vec![Sides::NONE; board.tiles.len()];
    let (entry, entry_side) = board.port(cable, End::Entry);
    let facing = board.beside(entry, entry_side).map(|index| (index, entry_side.opposite()));
    let mut waiting: Vec<_> = facing.into_iter().chain([(entry, entry_side)]).collect();
    while let Some((index, side)) = waiting.pop() {
        if shape(index) == Shape::Absent || entered[index].contains(side) {
            continue;
        }
        entered[index] = entered[index].with(side);
        for out in shape(index).exits(side).iter() {
            waiting.extend(board.beside(index, out).map(|next| (next, out.opposite())));
        }
    }
    entered
}

/// The figures of a [`Routing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Measure {
    /// The cells of the red path plus those of the blue path.
    pub length: u32,
    /// The fewest clockwise quarter turns that make it.
    pub turns: u32,
    /// The tiles that both paths use.
    pub shared: u32,
    /// The cells off both paths that a cable could be led into from its entry.
    pub decoys: u32,
}
