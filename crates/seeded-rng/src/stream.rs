pub(crate) mod sealed {
    // Public in name only: it keeps other crates from implementing `Stream`.
    pub trait Sealed {}
}

/// The draws that every generator here offers. Their order is part of what a seed means.
pub trait Stream: sealed::Sealed {
    /// A number from 0 to `bound - 1`. It draws also when `bound` is 1; a `bound` of 0 gives 0.
    fn below(&mut self, bound: u32) -> u32;

    /// The item at `below(list.len())`, or `None`, without a draw, for an empty list.
    ///
    /// Indexes are drawn as 32 bits, so that all targets agree.
    #[inline]
    fn pick<'a, T>(&mut self, list: &'a [T]) -> Option<&'a T> {
        if list.is_empty() {
            return None;
        }
        list.get(self.below(drawable_length(list)) as usize)
    }

    /// Shuffles in place: for `i` from the last index down to 1, swaps item `i` with item
    /// `below(i + 1)`.
    #[inline]
    fn shuffle<T>(&mut self, list: &mut [T]) {
        for last in (1..drawable_length(list)).rev() {
            list.swap(last as usize, self.below(last + 1) as usize);
        }
    }
}

#[inline]
fn drawable_length<T>(list: &[T]) -> u32 {
    u32::try_from(list.len()).unwrap_or(u32::MAX)
}
