use super::{Bitboard, Board, Cell, Grid, Rows};

/// Where a board's cells lie in a [`Bitboard`]. A tall board lies on its side.
#[derive(Clone, Copy)]
pub(crate) struct Frame<Set = Rows> {
    width: u32,
    /// 2¹⁶ / width, rounded up: exact as a divider for cell numbers this small.
    reciprocal: u32,
    on_its_side: bool,
    pub(crate) playable: Set,
}

impl<Set: Bitboard> Frame<Set> {
    /// `None` unless the board is of plain squares and fits.
    pub(crate) fn of(board: &Board) -> Option<Self> {
        let (width, height) = (board.width(), board.height());
        let on_its_side = height as usize > Set::ROWS;
        let (cols, rows) = if on_its_side { (height, width) } else { (width, height) };
        let fits = cols as usize <= Set::COLS && rows as usize <= Set::ROWS;
        if board.grid() != Grid::Square || !fits {
            return None;
        }
        let reciprocal = u32::div_ceil(1 << 16, width);
        let mut frame = Self { width, reciprocal, on_its_side, playable: Set::NONE };
        if board.is_rectangle() {
            (0..rows as usize).for_each(|row| frame.playable.add(row, u32::MAX >> (32 - cols)));
        } else {
            frame.playable = frame.rows(board.cells().map(Cell::number));
        }
        Some(frame)
    }

    #[inline]
    pub(crate) fn rows(&self, cells: impl IntoIterator<Item = u32>) -> Set {
        let mut rows = Set::NONE;
        cells.into_iter().for_each(|cell| {
            let row = (cell * self.reciprocal) >> 16;
            let col = cell - row * self.width;
            let (row, col) = if self.on_its_side { (col, row) } else { (row, col) };
            rows.add(row as usize, 1 << col);
        });
        rows
    }
}
