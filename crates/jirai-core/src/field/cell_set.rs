use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::Cell;

/// A set of cells: cell `i` is bit `i % 64` of word `i / 64`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CellSet {
    words: Vec<u64>,
}

impl CellSet {
    /// An empty set with room for the cells numbered below `cell_count`.
    #[inline]
    pub(crate) fn new(cell_count: u32) -> Self {
        Self { words: vec![0; cell_count.div_ceil(64) as usize] }
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.words.get(cell.index() / 64).is_some_and(|word| word >> (cell.index() % 64) & 1 == 1)
    }

    /// Adds a cell that there is room for, and tells whether it is new.
    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell) -> bool {
        let (word, bit) = (&mut self.words[cell.index() / 64], 1 << (cell.index() % 64));
        let new = *word & bit == 0;
        *word |= bit;
        new
    }

    #[inline]
    pub(crate) fn len(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// The cells, ascending.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Cell> + Clone {
        self.words.iter().zip((0..).step_by(64)).flat_map(|(&word, base)| {
            let some = |bits: u64| (bits != 0).then_some(bits);
            iter::successors(some(word), move |bits| some(bits & (bits - 1)))
                .map(move |bits| Cell::new(base + bits.trailing_zeros()))
        })
    }
}
