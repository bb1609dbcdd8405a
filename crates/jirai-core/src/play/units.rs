//! What 3BV counts: the openings of a layout, and its lone cells.

use alloc::vec;
use alloc::vec::Vec;

use crate::{Board, Cell, Layout};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    /// Or outside the shape.
    Mine,
    /// A 0, in the opening of this number.
    Zero(u32),
    /// A clue beside a 0.
    Shore,
    /// A safe cell that neither is nor touches a 0.
    Lone,
}

pub(super) struct Units<'a> {
    pub(super) board: &'a Board,
    /// By cell number.
    grounds: Vec<Ground>,
    pub(super) openings: u32,
}

impl<'a> Units<'a> {
    pub(super) fn of(layout: &'a Layout) -> Self {
        const UNNUMBERED: Ground = Ground::Zero(u32::MAX);
        let board = layout.board();
        let mut grounds = vec![Ground::Mine; board.cell_count() as usize];
        board.cells().for_each(|cell| grounds[cell.index()] = UNNUMBERED);
        for cell in layout.mines().flat_map(|mine| board.neighbours(mine)) {
            grounds[cell.index()] = Ground::Lone;
        }
        layout.mines().for_each(|mine| grounds[mine.index()] = Ground::Mine);
        let (mut openings, mut edge) = (0, Vec::new());
        for start in board.cells() {
            if grounds[start.index()] == UNNUMBERED {
                edge.push(start);
                while let Some(cell) = edge.pop() {
                    let ground = &mut grounds[cell.index()];
                    if *ground == UNNUMBERED {
                        *ground = Ground::Zero(openings);
                        edge.extend(board.neighbours(cell));
                    } else if *ground == Ground::Lone {
                        *ground = Ground::Shore;
                    }
                }
                openings += 1;
            }
        }
        Self { board, grounds, openings }
    }

    pub(super) fn ground(&self, cell: Cell) -> Ground {
        self.grounds[cell.index()]
    }

    /// The connected groups of lone cells.
    pub(super) fn islands(&self) -> u32 {
        let mut is_left: Vec<bool> = self.grounds.iter().map(|&it| it == Ground::Lone).collect();
        let (mut islands, mut edge) = (0, Vec::new());
        for start in self.board.cells() {
            islands += u32::from(is_left[start.index()]);
            edge.push(start);
            while let Some(cell) = edge.pop() {
                if core::mem::take(&mut is_left[cell.index()]) {
                    edge.extend(self.board.neighbours(cell));
                }
            }
        }
        islands
    }

    /// The units that are completely open.
    pub(super) fn solved(&self, is_open: impl Fn(Cell) -> bool) -> u32 {
        let (mut is_whole, mut lone) = (vec![true; self.openings as usize], 0);
        for cell in self.board.cells() {
            match self.ground(cell) {
                Ground::Zero(opening) => {
                    is_whole[opening as usize] &=
                        is_open(cell) && self.board.neighbours(cell).all(&is_open);
                }
                ground => lone += u32::from(ground == Ground::Lone && is_open(cell)),
            }
        }
        lone + is_whole.into_iter().filter(|&whole| whole).count() as u32
    }
}
