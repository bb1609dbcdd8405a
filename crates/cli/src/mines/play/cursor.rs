//! Moving over a board of any grid and shape, so that every cell can be reached.

use jirai_core::{Board, Cell, Grid};

#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor {
    cell: Cell,
    /// Where up and down aim, which keeps them straight on a hex grid and around a shape.
    aim_x: f64,
}

impl Cursor {
    /// On `cell`, or on the first playable one if that is outside the shape.
    pub(super) fn new(board: &Board, cell: Cell) -> Self {
        let cell = if board.contains(cell) { cell } else { board.cells().next().unwrap_or(cell) };
        Self { cell, aim_x: board.middle(cell).unwrap_or_default().x }
    }

    pub(super) fn cell(self) -> Cell {
        self.cell
    }

    /// Passes over gaps. It stops at the edge, except that a single step crosses a joined one.
    pub(super) fn step(&mut self, board: &Board, right: i32, down: i32) {
        let Some((row, col)) = board.row_col(self.cell) else { return };
        let wraps = board.grid() == Grid::Wrap;
        let along = onward(col, board.width(), right, wraps).filter_map(|col| board.cell(row, col));
        if let Some(cell) = along.take(right.unsigned_abs() as usize).last() {
            *self = Self::new(board, cell);
        }
        let rows = onward(row, board.height(), down, wraps);
        let across = rows.filter_map(|row| self.nearest_in_row(board, row));
        self.cell = across.take(down.unsigned_abs() as usize).last().unwrap_or(self.cell);
    }

    fn nearest_in_row(self, board: &Board, row: u32) -> Option<Cell> {
        let miss = |cell: &Cell| (board.middle(*cell).unwrap_or_default().x - self.aim_x).abs();
        let cells = (0..board.width()).filter_map(|col| board.cell(row, col));
        cells.min_by(|a, b| miss(a).total_cmp(&miss(b)))
    }
}

/// The places after `from` in the direction of `steps`.
fn onward(from: u32, side: u32, steps: i32, wraps: bool) -> impl Iterator<Item = u32> {
    let room = match steps {
        -1 | 1 if wraps => side - 1,
        ..=-1 => from,
        _ => side - 1 - from,
    };
    (1..=room).map(move |far| if steps < 0 { from + side - far } else { from + far } % side)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use jirai_core::{Settings, Shape};

    use super::*;

    #[test]
    fn the_arrow_keys_reach_every_cell() {
        for (&grid, &shape) in Grid::ALL.iter().flat_map(|g| Shape::ALL.iter().map(move |s| (g, s)))
        {
            let builder = Settings::builder().with_width(15).with_height(13);
            let Ok(settings) = builder.with_grid(grid).with_shape(shape).build() else { continue };
            let board = settings.board();
            let (mut reached, mut edge) =
                (BTreeSet::new(), vec![Cursor::new(board, board.centre())]);
            while let Some(cursor) = edge.pop() {
                if reached.insert(cursor.cell()) {
                    edge.extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(right, down)| {
                        let mut moved = cursor;
                        moved.step(board, right, down);
                        moved
                    }));
                }
            }
            assert!(reached.into_iter().eq(board.cells()), "{grid} {shape}");
        }
    }

    #[test]
    fn only_a_joined_edge_is_crossed() {
        let left_from_corner = |grid| {
            let board = Board::new(5, 5, grid).unwrap();
            let mut cursor = Cursor::new(&board, Cell::new(0));
            cursor.step(&board, -1, 0);
            cursor.cell().number()
        };
        assert_eq!([Grid::Square, Grid::Wrap].map(left_from_corner), [0, 4]);
    }
}
