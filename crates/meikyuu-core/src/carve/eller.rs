//! Eller's algorithm. Every choice in it is a coin toss, so it is written without branches.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable as select;

use seeded_rng::{Chance, Mulberry32, Stream};

use crate::grid::links::Squares;

const SIDEWAYS: Chance = Chance::new(0.5);
const DOWNWARD: Chance = Chance::new(0.35);

#[inline(never)]
pub(super) fn carve(width: usize, open: &mut [u8], stream: &mut Mulberry32) {
    let mut sets = Sets::new(width);
    let mut members = vec![Member::default(); width];
    let mut rest = open;
    loop {
        let (row, below) = rest.split_at_mut(width);
        sets.join_sideways(row, below.is_empty(), stream);
        if below.is_empty() {
            return;
        }
        sets.rank(&mut members);
        sets.join_downward(&mut members, row, below, stream);
        rest = below;
    }
}

/// The sets of one row, each a ring of its columns in ascending order. Sets never cross, so
/// adjacent columns are in one set exactly when one follows the other.
struct Sets {
    next: Vec<u32>,
    previous: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Member {
    /// The leftmost column of the set.
    leader: u32,
    /// How many columns of the set are further left.
    rank: u32,
    /// At a leader: the columns in the set.
    size: u32,
    /// At a leader: the draws that the sets before take.
    first_draw: u32,
}

impl Sets {
    fn new(width: usize) -> Self {
        let next: Vec<u32> = (0..width as u32).collect();
        Self { previous: next.clone(), next }
    }

    #[inline]
    fn chain(&mut self, first: u32, second: u32) {
        self.next[first as usize] = second;
        self.previous[second as usize] = first;
    }

    #[inline]
    fn join_sideways(&mut self, row: &mut [u8], is_last: bool, stream: &mut Mulberry32) {
        for right in 1..row.len() as u32 {
            let left = right - 1;
            let (after, before) = (self.next[left as usize], self.previous[right as usize]);
            let apart = after != right;
            let join = apart & (is_last | stream.clone().hits(SIDEWAYS));
            stream.skip(u32::from(apart & !is_last));
            self.chain(before, select(join, after, right));
            self.chain(left, select(join, right, after));
            row[left as usize] |= u8::from(join) * Squares::RIGHT;
            row[right as usize] |= u8::from(join) * Squares::LEFT;
        }
    }

    #[inline]
    fn rank(&self, members: &mut [Member]) {
        for (column, &previous) in (0..).zip(&self.previous) {
            let Member { leader, rank, .. } = members[previous as usize];
            let leads = previous >= column;
            let (leader, rank) = (select(leads, column, leader), select(leads, 0, rank + 1));
            members[column as usize] = Member { leader, rank, size: 0, first_draw: 0 };
            members[leader as usize].size = rank + 1;
        }
    }

    /// A set takes as many draws as it has columns, so each column can look its own draw up.
    #[inline]
    fn join_downward(
        &mut self,
        members: &mut [Member],
        row: &mut [u8],
        below: &mut [u8],
        stream: &mut Mulberry32,
    ) {
        let after = |draws: u32| {
            let mut later = stream.clone();
            later.skip(draws);
            later
        };
        let mut draws = 0;
        for (column, (open, below)) in (0..).zip(row.iter_mut().zip(below)) {
            let member = &mut members[column as usize];
            member.first_draw = draws;
            draws += member.size;
            let Member { leader, rank, .. } = *member;
            let Member { size, first_draw, .. } = members[leader as usize];
            let sure = after(first_draw).below(size);
            let own_draw = first_draw + rank + u32::from(rank < sure);
            let join = (rank == sure) | after(own_draw).hits(DOWNWARD);
            *open |= u8::from(join) * Squares::DOWN;
            *below = u8::from(join) * Squares::UP;
            let (before, next) = (self.previous[column as usize], self.next[column as usize]);
            self.chain(before, select(join, column, next));
            self.chain(column, select(join, next, column));
        }
        stream.skip(draws);
    }
}
