use alloc::vec;
use alloc::vec::Vec;

/// Disjoint sets of cells.
pub(crate) struct Sets {
    parents: Vec<u32>,
    ranks: Vec<u8>,
}

impl Sets {
    pub(crate) fn new(cells: usize) -> Self {
        Self { parents: (0..cells as u32).collect(), ranks: vec![0; cells] }
    }

    /// Replaces each cell with an ancestor that is nearly always its root. A root is its own
    /// parent, so the hops need no test.
    #[inline]
    pub(crate) fn climb(&mut self, cells: &mut [u32]) {
        let parents = &mut self.parents[..];
        cells.iter_mut().for_each(|cell| *cell = parents[*cell as usize]);
        for cell in cells {
            let ancestor = (0..3).fold(*cell, |cell, _| parents[cell as usize]);
            parents[*cell as usize] = ancestor;
            *cell = ancestor;
        }
    }

    #[inline(always)]
    pub(crate) fn root(&mut self, mut cell: usize) -> usize {
        while self.parents[cell] as usize != cell {
            self.parents[cell] = self.parents[self.parents[cell] as usize];
            cell = self.parents[cell] as usize;
        }
        cell
    }

    /// Merges the sets of two cells, and tells whether they were apart.
    #[inline(always)]
    pub(crate) fn merge(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        if one == other {
            return false;
        }
        let (rank, other_rank) = (self.ranks[one], self.ranks[other]);
        let higher = core::hint::select_unpredictable(rank < other_rank, other, one);
        (self.parents[one], self.parents[other]) = (higher as u32, higher as u32);
        let rank = rank.max(other_rank) + u8::from(rank == other_rank);
        (self.ranks[one], self.ranks[other]) = (rank, rank);
        true
    }
}
