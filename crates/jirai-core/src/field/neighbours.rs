use alloc::vec::Vec;

use super::{Board, Cell, CellSet, Grid};

impl Board {
    /// The playable neighbours of a playable cell, once each and ascending.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        let mut found = Neighbours { cells: [cell; 8], next: 0, end: 0 };
        match self.row_col(cell) {
            Some((row, col)) if self.is_inland(row, col) => self.add_inland(cell, &mut found),
            Some((row, col)) => self.add_on_rim(row, col, &mut found),
            None => {}
        }
        found
    }

    /// The same in a fixed array, for a caller that passes over holes and the cell itself, which
    /// fills the spare places. On a small board it is a toss which steps lead off it.
    #[inline(always)]
    pub(crate) fn around(&self, cell: Cell) -> [Cell; 8] {
        let (mut found, width) = ([cell; 8], self.width());
        if self.grid() != Grid::Square {
            found.iter_mut().zip(self.neighbours(cell)).for_each(|(place, next)| *place = next);
            return found;
        }
        let (row, col) = (cell.number() / width, cell.number() % width);
        for (place, &(across, down)) in found.iter_mut().zip(Grid::Square.steps()) {
            let is_within = (row.wrapping_add_signed(down) < self.height())
                & (col.wrapping_add_signed(across) < width);
            let step = (down * width as i32 + across) * i32::from(is_within);
            *place = Cell::new(cell.number().wrapping_add_signed(step));
        }
        found
    }

    /// Of the cells with the most neighbours, the nearest to the centre by rows and columns, and
    /// the lowest among equals.
    pub(super) fn roomy_middle(&self) -> Cell {
        let (centre, width) = (self.centre(), self.width());
        let rank = |cell: &Cell| {
            let rows = (cell.number() / width).abs_diff(centre.number() / width);
            let cols = (cell.number() % width).abs_diff(centre.number() % width);
            (8 - self.neighbours(*cell).len(), rows * rows + cols * cols)
        };
        self.cells().min_by_key(rank).unwrap_or(centre)
    }

    /// Whether neighbours lead from any playable cell to every other.
    pub(super) fn is_one_piece(&self) -> bool {
        let mut reached = CellSet::new(self.cell_count());
        let mut edge: Vec<Cell> = self.cells().take(1).collect();
        while let Some(cell) = edge.pop() {
            reached.insert(cell);
            edge.extend(self.neighbours(cell).filter(|&next| reached.insert(next)));
        }
        reached.len() == self.playable_count()
    }

    #[inline]
    fn is_inland(&self, row: u32, col: u32) -> bool {
        row > 0 && col > 0 && row + 1 < self.height() && col + 1 < self.width()
    }

    #[inline]
    fn add_inland(&self, cell: Cell, found: &mut Neighbours) {
        for &(across, down) in self.grid().steps() {
            let offset = down * self.width() as i32 + across;
            let neighbour = Cell::new(cell.number().wrapping_add_signed(offset));
            if self.is_rectangle() || self.contains(neighbour) {
                found.push(neighbour);
            }
        }
    }

    fn add_on_rim(&self, row: u32, col: u32, found: &mut Neighbours) {
        let moved = |place: u32, step: i32, side: u32| match self.grid() {
            Grid::Wrap => (place + side).wrapping_add_signed(step) % side,
            _ => place.wrapping_add_signed(step),
        };
        for &(across, down) in self.grid().steps() {
            let to = (moved(row, down, self.height()), moved(col, across, self.width()));
            // On a narrow board that wraps, steps can meet or come back to the cell itself.
            if let Some(neighbour) = self.cell(to.0, to.1)
                && to != (row, col)
                && !found.cells[..found.end].contains(&neighbour)
            {
                found.push(neighbour);
            }
        }
    }
}

#[derive(Clone)]
struct Neighbours {
    cells: [Cell; 8],
    next: usize,
    end: usize,
}

impl Neighbours {
    /// Keeps the cells ascending; only a step across a joined edge comes out of order.
    #[inline]
    fn push(&mut self, cell: Cell) {
        let mut place = self.end;
        while place > 0 && self.cells[place - 1] > cell {
            self.cells[place] = self.cells[place - 1];
            place -= 1;
        }
        self.cells[place] = cell;
        self.end += 1;
    }
}

impl Iterator for Neighbours {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = *self.cells[..self.end].get(self.next)?;
        self.next += 1;
        Some(cell)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.end - self.next, Some(self.end - self.next))
    }
}

impl ExactSizeIterator for Neighbours {}
