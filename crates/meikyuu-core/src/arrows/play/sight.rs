//! What each cell sees next in its row and column, kept up as arrows go and come back.

use alloc::{vec, vec::Vec};

use crate::arrows::Direction;
use crate::arrows::arrangement::Arrangement;
use crate::arrows::rectangle::NONE;

/// Dancing links: a covered cell is linked to the nearest covered cell in each direction, so a tap
/// finds its blocker without a walk, and arrows that come back in reverse order restore the links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sight {
    links: Vec<[u32; 4]>,
}

impl Sight {
    pub(super) fn new(arrangement: &Arrangement) -> Self {
        let mut links = vec![[NONE; 4]; arrangement.board.cells()];
        for &direction in Direction::ALL {
            for lane in arrangement.board.lanes_against(direction) {
                let mut ahead = NONE;
                for cell in lane.filter(|&cell| arrangement.owner(cell).is_some()) {
                    links[cell as usize][direction as usize] = ahead;
                    ahead = cell;
                }
            }
        }
        Self { links }
    }

    /// The nearest covered cell ahead of `cell`, which must itself be covered.
    pub(super) fn next(&self, cell: u32, direction: Direction) -> Option<u32> {
        Some(self.links[cell as usize][direction as usize]).filter(|&next| next != NONE)
    }

    pub(super) fn remove(&mut self, chain: &[u32]) {
        for &cell in chain {
            let own = self.links[cell as usize];
            self.relink(own, |back| own[back]);
        }
    }

    /// Undoes the latest `remove`.
    pub(super) fn restore(&mut self, chain: &[u32]) {
        for &cell in chain.iter().rev() {
            self.relink(self.links[cell as usize], |_| cell);
        }
    }

    /// Points each of four `neighbours` back at what `target` gives for that direction.
    fn relink(&mut self, neighbours: [u32; 4], target: impl Fn(usize) -> u32) {
        for (&direction, neighbour) in Direction::ALL.iter().zip(neighbours) {
            let back = direction.opposite() as usize;
            if neighbour != NONE {
                self.links[neighbour as usize][back] = target(back);
            }
        }
    }
}
