//! The one shape of an environment's observations and actions. A smaller board lies at its top left.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    pub(super) planes: usize,
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) actions: usize,
}

impl Frame {
    /// With an action for each cell.
    pub(super) const fn of_cells(planes: usize, rows: usize, columns: usize) -> Self {
        Self { planes, rows, columns, actions: rows * columns }
    }

    pub(super) const fn cells(self) -> usize {
        self.rows * self.columns
    }

    pub(super) fn shape(self) -> Vec<usize> {
        [self.planes, self.rows, self.columns][usize::from(self.planes == 1)..].to_vec()
    }

    pub(super) const fn holds(self, other: Self) -> bool {
        self.rows >= other.rows && self.columns >= other.columns && self.actions >= other.actions
    }

    /// The number here of a cell's number on a board of so many columns.
    pub(super) const fn place(self, cell: u32, columns: u32) -> usize {
        if columns as usize == self.columns {
            return cell as usize;
        }
        (cell / columns) as usize * self.columns + (cell % columns) as usize
    }

    /// The reverse.
    pub(super) const fn cell(self, place: usize, columns: u32) -> u32 {
        (place / self.columns) as u32 * columns + (place % self.columns) as u32
    }
}

/// An observation.
#[derive(Clone)]
pub(super) struct Seen {
    pub(super) frame: Frame,
    pub(super) values: Vec<i8>,
}

impl Seen {
    /// `write` fills an observation of the board's `own` frame.
    pub(super) fn new(
        frame: Frame,
        own: Frame,
        outside: i8,
        write: impl FnOnce(&mut [i8]),
    ) -> Self {
        let mut board = vec![0; own.planes * own.cells()];
        write(&mut board);
        if frame.cells() == own.cells() {
            return Self { frame, values: board };
        }
        let mut values = vec![outside; frame.planes * frame.cells()];
        for (plane, board) in values.chunks_mut(frame.cells()).zip(board.chunks(own.cells())) {
            for (row, board) in plane.chunks_mut(frame.columns).zip(board.chunks(own.columns)) {
                row[..own.columns].copy_from_slice(board);
            }
        }
        Self { frame, values }
    }

    pub(super) fn plane(&self, plane: usize) -> &[i8] {
        &self.values[plane * self.frame.cells()..][..self.frame.cells()]
    }

    pub(super) fn set(&mut self, plane: usize, place: usize, value: i8) {
        self.values[plane * self.frame.cells() + place] = value;
    }
}
