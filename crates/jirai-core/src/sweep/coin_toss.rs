//! Spotting, before anything is opened, mines that could move without changing another clue.
//!
//! No rule can ever tell such fields apart. About half of all expert candidates have a spot like
//! that, and finding it is far cheaper than solving up to it.

use super::Sweep;
use super::reach::{EAST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST};
use super::word::SAFE_SIDE;
use crate::Grid;
use crate::field::bits;

impl Sweep {
    /// Whether some mine could trade places with a safe neighbour. Dealing to `guess` depends on
    /// exactly this test. Ask right after [`lay`](Self::lay).
    pub(crate) fn has_coin_toss(&self, mines: &[u32], first: u32) -> bool {
        mines.iter().any(|&mine| {
            let word = self.word(mine);
            bits(self.reach.hubs[(word & SAFE_SIDE) as usize].into()).any(|direction| {
                let twin = self.reach.class(word).step(mine, direction);
                twin != first && self.word(twin) & u32::from(self.reach.apart[direction ^ 1]) == 0
            })
        })
    }

    /// Whether two mines of a block of four could take its other diagonal. That is so when no safe
    /// cell touches a corner of the block from outside.
    pub(crate) fn has_turning_block(&self, mines: &[u32], first: u32) -> bool {
        let turns = |mine: u32, side: usize, diagonal: usize, other_diagonal: usize| {
            let word = self.word(mine);
            let pattern = 1 << side | 1 << SOUTH | 0x100 << diagonal;
            word & (pattern | 1 << (diagonal ^ 1)) == pattern && {
                let class = self.reach.class(word);
                let corners =
                    [(side, other_diagonal ^ 1), (SOUTH, other_diagonal), (diagonal, diagonal)];
                corners.into_iter().all(|(inward, outward)| {
                    let cell = class.step(mine, inward);
                    cell != first && self.word(cell) >> outward & 1 == 0
                })
            }
        };
        self.reach.grid == Grid::Square
            && mines.iter().any(|&mine| {
                turns(mine, EAST, SOUTH_EAST, SOUTH_WEST)
                    || turns(mine, WEST, SOUTH_WEST, SOUTH_EAST)
            })
    }
}
