//! Where the arrows lie, and who blocks whom.
//!
//! Walking every ray would cost the board's side for each arrow, so the questions about all arrows
//! at once are answered by sweeps that touch each cell four times.

use alloc::{vec, vec::Vec};

use super::Direction;
use super::rectangle::{NONE, Rectangle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Arrangement {
    pub(super) board: Rectangle,
    /// By cell: the arrow on it, or `NONE`.
    owners: Vec<u32>,
    /// The cells of all arrows, by id, each from tail to head.
    chains: Vec<u32>,
    /// Where each arrow begins in `chains`, and where the last one ends.
    starts: Vec<u32>,
    directions: Vec<Direction>,
    /// An order in which the arrows can leave. Empty where that is from the last id to the first.
    order: Vec<u32>,
}

impl Arrangement {
    pub(super) fn empty(board: Rectangle) -> Self {
        let owners = vec![NONE; board.cells()];
        let (chains, directions) = (Vec::with_capacity(board.cells()), Vec::new());
        Self { board, owners, chains, starts: vec![0], directions, order: Vec::new() }
    }

    pub(super) fn push(&mut self, cells: impl Iterator<Item = u32>, direction: Direction) {
        let id = self.count();
        for cell in cells {
            self.owners[cell as usize] = id;
            self.chains.push(cell);
        }
        self.starts.push(self.chains.len() as u32);
        self.directions.push(direction);
    }

    pub(super) fn count(&self) -> u32 {
        self.directions.len() as u32
    }

    pub(super) fn covered(&self) -> u32 {
        self.chains.len() as u32
    }

    pub(super) fn chain(&self, id: u32) -> &[u32] {
        &self.chains[self.starts[id as usize] as usize..self.starts[id as usize + 1] as usize]
    }

    pub(super) fn head(&self, id: u32) -> u32 {
        self.chains[self.starts[id as usize + 1] as usize - 1]
    }

    pub(super) fn direction(&self, id: u32) -> Direction {
        self.directions[id as usize]
    }

    pub(super) fn owner(&self, cell: u32) -> Option<u32> {
        self.owners.get(cell as usize).copied().filter(|&id| id != NONE)
    }

    pub(super) fn ray(&self, id: u32) -> impl ExactSizeIterator<Item = u32> + Clone + use<> {
        self.board.ray(self.head(id), self.direction(id))
    }

    fn leaves_from(&self, id: u32, cell: u32, direction: Direction) -> bool {
        self.direction(id) == direction && self.head(id) == cell
    }

    /// The arrows on an arrow's ray, nearest first, up to one that leaves along the same ray: what
    /// lies beyond that blocks it too.
    fn nearest_blockers(&self, id: u32) -> impl Iterator<Item = u32> {
        let (direction, mut ended) = (self.direction(id), false);
        let covered = self.ray(id).filter_map(|cell| Some((self.owner(cell)?, cell)));
        covered.map_while(move |(blocker, cell)| {
            let is_last = self.leaves_from(blocker, cell, direction);
            (!core::mem::replace(&mut ended, is_last)).then_some(blocker)
        })
    }

    /// Every arrow, each after those that block it.
    pub(super) fn leaving_order(&self) -> impl Iterator<Item = u32> {
        let descending = if self.order.is_empty() { self.count() } else { 0 };
        (0..descending).rev().chain(self.order.iter().copied())
    }

    /// Finds the [`leaving_order`](Self::leaving_order) of arrows that were laid in any order. If there
    /// is none, it gives a ring of arrows, each blocked by the next.
    pub(super) fn put_in_order(self) -> Result<Self, Vec<u32>> {
        let (mut is_met, mut has_left) =
            (vec![false; self.directions.len()], vec![false; self.directions.len()]);
        // Each arrow of the chain waits for the next, and has the blockers that are still to be seen.
        let (mut order, mut chain) = (Vec::new(), Vec::new());
        for first in 0..self.count() {
            let mut next = Some(first);
            loop {
                match next {
                    Some(id) if has_left[id as usize] => {}
                    Some(id) if core::mem::replace(&mut is_met[id as usize], true) => {
                        return Err(chain
                            .iter()
                            .map(|(id, _)| *id)
                            .skip_while(|&it| it != id)
                            .collect());
                    }
                    Some(id) => chain.push((id, self.nearest_blockers(id))),
                    None => {
                        let left = chain.pop().map(|(id, _)| id);
                        order.extend(left.inspect(|&id| has_left[id as usize] = true));
                    }
                }
                let Some((_, blockers)) = chain.last_mut() else { break };
                next = blockers.next();
            }
        }
        drop(chain);
        Ok(Self { order, ..self })
    }

    /// By id: the round, from 0, in which the arrow goes when all that can go do so at once.
    pub(super) fn rounds(&self) -> Vec<u32> {
        let mut rounds = vec![0; self.directions.len()];
        for id in self.leaving_order() {
            let after = self.nearest_blockers(id).map(|blocker| rounds[blocker as usize] + 1);
            rounds[id as usize] = after.max().unwrap_or(0);
        }
        rounds
    }

    /// By id: itself if it is `locked`, else a locked arrow that must go before it, or `NONE`.
    pub(super) fn holders(&self, locked: &[u32]) -> Vec<u32> {
        let mut holders = vec![NONE; self.directions.len()];
        locked.iter().for_each(|&id| holders[id as usize] = id);
        for id in self.leaving_order().take_while(|_| !locked.is_empty()) {
            let own_then_blockers = core::iter::once(id).chain(self.nearest_blockers(id));
            let mut theirs = own_then_blockers.map(|arrow| holders[arrow as usize]);
            holders[id as usize] = theirs.find(|&lock| lock != NONE).unwrap_or(NONE);
        }
        holders
    }

    /// By id: on the rays of how many `present` arrows the arrow lies.
    pub(super) fn blocked_counts(&self, present: &dyn Fn(u32) -> bool) -> Vec<u32> {
        let mut counts = vec![0; self.directions.len()];
        let mut last_lane = vec![0; self.directions.len()];
        let mut lane_number = 0_u32;
        for &direction in Direction::ALL {
            let leaves = |id, cell| self.leaves_from(id, cell, direction) && present(id);
            for lane in self.board.lanes_against(direction) {
                lane_number += 1;
                let covered = lane.filter_map(|cell| Some((self.owner(cell)?, cell)));
                let mut behind = covered.clone().filter(|&(id, cell)| leaves(id, cell)).count();
                for (id, cell) in covered {
                    behind -= usize::from(leaves(id, cell));
                    if last_lane[id as usize] != lane_number {
                        last_lane[id as usize] = lane_number;
                        counts[id as usize] += behind as u32;
                    }
                }
            }
        }
        counts
    }
}
