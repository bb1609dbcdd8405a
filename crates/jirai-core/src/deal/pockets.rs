//! Safe cells that mines have walled off: the repair dealer fills them, or digs through to them.

use alloc::vec;

use super::dealing::Dealing;
use crate::Cell;

const UNREACHED: u32 = u32::MAX;

impl Dealing<'_> {
    /// Puts mines on the safe cells that no clue reaches.
    pub(super) fn fill_pockets(&mut self) {
        for &cell in &self.deck.available {
            if self.sweep.is_unknown(cell) && !self.sweep.is_mine(cell) {
                self.sweep.flip(cell);
            }
        }
    }

    /// Joins every safe cell to the first one, by taking away the mines on short paths.
    pub(super) fn dig_to_pockets(&mut self) {
        let board = self.settings.board();
        let mut reached_from = vec![UNREACHED; board.cell_count() as usize];
        reached_from[self.first as usize] = self.first;
        // Safe cells go before any mine, so a pocket is entered once, and then taken whole.
        let mut queues = [vec![self.first], vec![]];
        let mut done = [0, 0];
        while let Some(kind) = (0..2).find(|&kind| done[kind] < queues[kind].len()) {
            let cell = queues[kind][done[kind]];
            done[kind] += 1;
            for next in board.neighbours(Cell::new(cell)).map(Cell::number) {
                if reached_from[next as usize] == UNREACHED {
                    reached_from[next as usize] = cell;
                    queues[usize::from(self.sweep.is_mine(next))].push(next);
                    let mut wall = cell;
                    while !self.sweep.is_mine(next) && self.sweep.is_mine(wall) {
                        self.sweep.flip(wall);
                        wall = reached_from[wall as usize];
                    }
                }
            }
        }
        self.deck.collect(self.sweep);
    }
}
