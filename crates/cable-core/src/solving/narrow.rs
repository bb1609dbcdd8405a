//! Rules out rotations before a search: a side that a cable cannot do without has that cable's port.
//!
//! This alone settles an expert level, however many routes each of its cables has.

use alloc::vec;
use alloc::vec::Vec;

use crate::board::{Board, Cable, End, Side};

const ANY_ROTATION: u8 = 0b1111;
/// More than a generated level takes; it keeps the work linear on any other board.
const MOST_ROUNDS: u32 = 16;

/// A cell, and the side by which a cable comes into it.
type Arrival = (usize, Side);

/// By cell: the rotations that a routing might use, a bit each.
pub(super) struct OpenRotations<'a> {
    board: &'a Board,
    pub(super) by_cell: Vec<u8>,
    pub(super) work: u64,
}

impl<'a> OpenRotations<'a> {
    /// Those that the endpoints allow.
    pub(super) fn new(board: &'a Board) -> Self {
        let mut open = Self { board, by_cell: vec![ANY_ROTATION; board.tiles.len()], work: 0 };
        for &cable in Cable::ALL {
            End::ALL.iter().for_each(|&end| _ = open.require(cable, board.port(cable, end)));
        }
        open
    }

    pub(super) fn narrow(&mut self) {
        for _ in 0..MOST_ROUNDS {
            let mut has_changed = false;
            for &cable in Cable::ALL {
                let walk = self.shortest_walk(cable);
                for step in self.needed_steps(cable, &walk) {
                    let ((from, _), (to, entered)) = (walk[step - 1], walk[step]);
                    has_changed |= self.require(cable, (from, entered.opposite()));
                    has_changed |= self.require(cable, (to, entered));
                }
            }
            if !has_changed {
                return;
            }
        }
    }

    fn with_port(&self, cable: Cable, (at, side): Arrival) -> u8 {
        self.by_cell[at] & self.board.tiles[at].piece().rotations_with(cable, side)
    }

    /// Returns whether that rules out more.
    fn require(&mut self, cable: Cable, port: Arrival) -> bool {
        let open = self.with_port(cable, port);
        core::mem::replace(&mut self.by_cell[port.0], open) != open
    }

    fn joins(&self, cable: Cable, (at, entered): Arrival, out: Side) -> bool {
        self.with_port(cable, (at, entered)) & self.with_port(cable, (at, out)) != 0
    }

    fn finishes(&self, cable: Cable, arrival: Arrival) -> bool {
        let (exit, side) = self.board.port(cable, End::Exit);
        arrival.0 == exit && self.joins(cable, arrival, side)
    }

    fn onwards(&self, cable: Cable, arrival: Arrival) -> impl Iterator<Item = Arrival> {
        // An entry that faces another cell may be left by the side that it came in.
        let may_turn_back = arrival == self.board.port(cable, End::Entry);
        let outs = Side::ALL.iter().filter(move |&&out| may_turn_back || out != arrival.1);
        outs.filter(move |&&out| self.joins(cable, arrival, out))
            .filter_map(move |&out| Some((self.board.beside(arrival.0, out)?, out.opposite())))
    }

    /// From the entry to the exit, turning each tile anew at each visit; empty if there is none.
    fn shortest_walk(&mut self, cable: Cable) -> Vec<Arrival> {
        let start = self.board.port(cable, End::Entry);
        let mut seen = vec![[false; 4]; self.by_cell.len()];
        seen[start.0][start.1 as usize] = true;
        let (mut queue, mut next) = (vec![(start, None)], 0);
        while let Some(&(arrival, _)) = queue.get(next)
            && !self.finishes(cable, arrival)
        {
            for (at, entered) in self.onwards(cable, arrival) {
                if !core::mem::replace(&mut seen[at][entered as usize], true) {
                    queue.push(((at, entered), Some(next)));
                }
            }
            next += 1;
        }
        self.work += next as u64;
        let back = core::iter::successors(queue.get(next), |(_, before)| queue.get((*before)?));
        let mut walk: Vec<_> = back.map(|&(arrival, _)| arrival).collect();
        walk.reverse();
        walk
    }

    /// The places on the walk, after its first, that no other walk gets round.
    fn needed_steps(&mut self, cable: Cable, walk: &[Arrival]) -> Vec<usize> {
        // An arrival that is off the walk has the place 0 once it has been seen.
        let mut places = vec![[None; 4]; self.by_cell.len()];
        for (place, &(at, entered)) in (0u32..).zip(walk) {
            places[at][entered as usize] = Some(place);
        }
        let (mut needed, mut furthest, mut waiting) = (Vec::new(), 0, Vec::new());
        for (place, &arrival) in walk.iter().enumerate() {
            if place > 0 && furthest == place {
                needed.push(place);
            }
            waiting.push(arrival);
            while let Some(from) = waiting.pop() {
                self.work += 1;
                if self.finishes(cable, from) {
                    return needed;
                }
                for (at, entered) in self.onwards(cable, from) {
                    match places[at][entered as usize] {
                        Some(place) => furthest = furthest.max(place as usize),
                        None => {
                            places[at][entered as usize] = Some(0);
                            waiting.push((at, entered));
                        }
                    }
                }
            }
        }
        needed
    }
}

#[cfg(test)]
mod tests {
    use seeded_rng::{Mulberry32, Stream};

    use super::super::search::{Progress, Search};
    use super::*;
    use crate::board::{Endpoint, Piece, Rotation, Tile};
    use crate::solving::routing::Routing;

    fn every_routing(open: &OpenRotations<'_>) -> Vec<Routing> {
        let mut search = Search::new(open.board, Cable::Red, End::Entry, open.by_cell.clone());
        let next = || match search.run_until(u64::MAX) {
            Progress::Found(routing) => Some(routing),
            _ => None,
        };
        core::iter::from_fn(next).collect()
    }

    /// Few boards that an oracle can check outlast the first search, so few of those are narrowed.
    #[test]
    fn narrowing_loses_no_routing() {
        let pieces =
            [Piece::RedT, Piece::BlueT, Piece::RbCorners, Piece::RbCorners, Piece::RbCross];
        let (mut random, mut narrowed) = (Mulberry32::new(1), 0);
        for _ in 0..5000 {
            let mut board = Board::blank(3, 4);
            board.tiles.fill_with(|| Tile::new(*random.pick(&pieces).unwrap(), Rotation::Zero));
            for port in 0..4 {
                let cell = board.cell(random.below(12) as usize);
                board.endpoints[port / 2][port % 2] =
                    Endpoint::new(cell, *random.pick(Side::ALL).unwrap());
            }
            let mut open = OpenRotations::new(&board);
            let (before, all) = (open.by_cell.clone(), every_routing(&open));
            open.narrow();
            let left = every_routing(&open);
            assert!(all.len() == left.len() && all.iter().all(|it| left.contains(it)), "{board:?}");
            narrowed += usize::from(!all.is_empty() && open.by_cell != before);
        }
        assert!(narrowed > 200, "{narrowed}");
    }
}
