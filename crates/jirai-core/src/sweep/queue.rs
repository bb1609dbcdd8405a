use alloc::vec::Vec;

/// A list that is written first and lengthened after, so that adding to it needs no branch.
#[derive(Clone, Default)]
pub(super) struct Queue {
    pub(super) slots: Vec<u32>,
    pub(super) len: usize,
}

impl Queue {
    const ROOM: usize = 16;

    /// The free slots after the end.
    #[inline]
    pub(super) fn room(&mut self) -> &mut [u32; Self::ROOM] {
        if self.slots.len() < self.len + Self::ROOM {
            self.grow();
        }
        self.slots[self.len..].first_chunk_mut().expect("the queue has grown")
    }

    #[cold]
    fn grow(&mut self) {
        self.slots.resize(self.len + 16 * Self::ROOM, 0);
    }

    #[inline]
    pub(super) fn push_if(&mut self, wanted: bool, cell: u32) {
        self.room()[0] = cell;
        self.len += usize::from(wanted);
    }
}
