use alloc::vec::Vec;

use super::Paper;
use crate::{Cell, Tile};

impl Paper {
    /// Whether it is solved one clue at a time, with the total used only to fill in all the cells that
    /// are left. The easy grade also allows the total less one clue, which a beginner does not expect.
    pub fn yields_to_single_clues(&self) -> bool {
        let (position, board) = (self.position(), self.position().board());
        let is_mine = |cell: Cell| self.layout().is_mine(cell);
        let mut unknown = alloc::vec![false; board.cell_count() as usize];
        let mut clues = Vec::new();
        for (cell, tile) in position.tiles() {
            match tile {
                Tile::Open(_) => clues.push(cell),
                _ => unknown[cell.index()] = true,
            }
        }
        // One count decides its unknown cells just when they are all alike.
        let are_alike = |cells: &mut dyn Iterator<Item = Cell>| {
            let first = cells.next().map(is_mine);
            cells.map(is_mine).all(|other| Some(other) == first)
        };
        let mut before = usize::MAX;
        while clues.len() < before {
            before = clues.len();
            clues.retain(|&clue| {
                let decides =
                    are_alike(&mut board.neighbours(clue).filter(|it| unknown[it.index()]));
                board
                    .neighbours(clue)
                    .filter(|_| decides)
                    .for_each(|it| unknown[it.index()] = false);
                !decides
            });
        }
        let mut rest = board.cells().filter(|cell| unknown[cell.index()]);
        if position.total().is_some() { are_alike(&mut rest) } else { rest.next().is_none() }
    }
}
