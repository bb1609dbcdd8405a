use crate::maze::grid::links::{Link, Links};

/// A grid that is being carved.
pub(crate) struct Plot<'a, L> {
    pub(super) links: L,
    /// For each cell, the sides that lead to another.
    pub(super) inner: &'a [u8],
    /// For each cell, the sides that are passages.
    pub(super) open: &'a mut [u8],
}

impl<L: Links> Plot<'_, L> {
    /// Opens a side as the next step of carving, and gives the cell across it.
    #[inline(always)]
    pub(super) fn join(&mut self, cell: usize, side: usize) -> usize {
        self.links.opened(Link::new(cell, side));
        self.open_side(cell, side)
    }

    /// [`join`](Self::join) for a step that `links` has heard of already.
    #[inline(always)]
    pub(super) fn open_side(&mut self, cell: usize, side: usize) -> usize {
        let (far, back) = self.links.across(cell, side);
        self.open[cell] |= 1 << side;
        self.open[far] |= 1 << back;
        far
    }
}
