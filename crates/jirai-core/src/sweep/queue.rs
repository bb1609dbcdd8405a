use alloc::vec::Vec;

const BATCH: usize = 1 << u8::BITS;

/// A list that is written first and lengthened after, so that adding to it needs no branch.
#[derive(Clone, Default)]
pub(super) struct Queue {
    pub(super) slots: Vec<u32>,
    pub(super) len: usize,
}

impl Queue {
    /// Room to add fewer than 256 cells with no further checks.
    #[inline]
    pub(super) fn batch(&mut self) -> Batch<'_> {
        if self.slots.len() < self.len + BATCH {
            self.grow();
        }
        let room = self.slots[self.len..].first_chunk_mut().expect("the queue has grown");
        Batch { room, added: 0, len: &mut self.len }
    }

    #[cold]
    fn grow(&mut self) {
        self.slots.resize(self.len + 2 * BATCH, 0);
    }

    #[inline]
    pub(super) fn push_if(&mut self, wanted: bool, cell: u32) {
        self.batch().push_if(wanted, cell);
    }
}

/// Cells that join their queue when this is dropped.
pub(super) struct Batch<'a> {
    room: &'a mut [u32; BATCH],
    added: usize,
    len: &'a mut usize,
}

impl Batch<'_> {
    #[inline]
    pub(super) fn push_if(&mut self, wanted: bool, cell: u32) {
        self.room[self.added % BATCH] = cell;
        self.added += usize::from(wanted);
    }
}

impl Drop for Batch<'_> {
    #[inline]
    fn drop(&mut self) {
        *self.len += self.added;
    }
}
