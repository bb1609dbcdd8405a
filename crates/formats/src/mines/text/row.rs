use std::ops::Range;

use crate::mines::legend::EMPTY;

/// A sign for each cell of a row, and the line of the file that it stands on.
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) signs: Vec<char>,
}

impl Row {
    pub(super) fn is_empty(&self) -> bool {
        self.signs.iter().all(|&sign| sign == EMPTY)
    }

    /// From the first sign to the last.
    pub(super) fn span(&self) -> Range<usize> {
        let is_sign = |&sign: &char| sign != EMPTY;
        let end = self.signs.iter().rposition(is_sign).map_or(0, |last| last + 1);
        self.signs.iter().position(is_sign).unwrap_or(0)..end
    }
}
