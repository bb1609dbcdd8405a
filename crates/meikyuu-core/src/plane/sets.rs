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

    /// The first hops need no test either, and are nearly always enough.
    #[inline(always)]
    pub(crate) fn root(&mut self, cell: usize) -> usize {
        let parents = &mut self.parents[..];
        let mut root = parents[parents[cell] as usize];
        while parents[root as usize] != root {
            root = parents[root as usize];
        }
        parents[cell] = root;
        root as usize
    }

    /// Merges the sets of two cells, and tells whether they were apart.
    #[inline(always)]
    pub(crate) fn merge(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        self.merge_roots(one, other);
        one != other
    }

    /// Merges the sets of two roots, which may be the same.
    #[inline(always)]
    pub(crate) fn merge_roots(&mut self, one: usize, other: usize) {
        let (rank, other_rank) = (self.ranks[one], self.ranks[other]);
        let higher = core::hint::select_unpredictable(rank < other_rank, other, one);
        self.parents[one ^ other ^ higher] = higher as u32;
        self.ranks[higher] = rank.max(other_rank) + u8::from((rank == other_rank) & (one != other));
    }
}
