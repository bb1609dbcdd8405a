//! A board's geometry as small tables: steps to the cells nearby, and what two clues share.

use alloc::vec::Vec;

use super::word::{CLASS_SHIFT, IDLE, UNKNOWN, bits};
use crate::{Board, Cell, Grid};

/// The (column, row) steps within two cells, neighbours first. Step `k ^ 1` undoes step `k`.
#[rustfmt::skip]
const STEPS: [(i32, i32); STEP_COUNT] = [
    (-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, 1), (1, -1), (-1, 1),
    (-2, 0), (2, 0), (0, -2), (0, 2), (-2, -2), (2, 2), (2, -2), (-2, 2),
    (-2, -1), (2, 1), (2, -1), (-2, 1), (-1, -2), (1, 2), (1, -2), (-1, 2),
];
const STEP_COUNT: usize = 24;
const DIRECTIONS: usize = 8;
/// Along each axis: two places at either edge, and all that lie between.
const PLACES: u32 = 5;

/// The steps of the cells that lie alike towards the edges.
#[derive(Clone, Copy, Default)]
pub(super) struct Class {
    /// What each step adds to a cell's number. A step off the board comes in at the other edge on
    /// every grid, so it needs no test; the cell there has no bit that points back.
    offsets: [u32; STEP_COUNT],
    /// The steps that stay on the board.
    pub(super) on_board: u32,
}

impl Class {
    #[inline]
    pub(super) fn step(&self, cell: u32, step: usize) -> u32 {
        cell.wrapping_add(self.offsets[step])
    }
}

#[derive(Clone)]
pub(super) struct Reach {
    classes: [Class; 32],
    /// By step: the directions in which a cell has neighbours that the cell there has not.
    pub(super) apart: [u8; STEP_COUNT],
    /// By set of directions: the steps to the cells that touch all those neighbours.
    pub(super) covering: [u32; 256],
    /// By set of directions: those among them whose cell touches all the others.
    pub(super) hubs: [u8; 256],
}

impl Reach {
    pub(super) fn new(board: &Board) -> Self {
        let (across, down) = Axis::both(board);
        let mut reach = Self {
            classes: [Class::default(); 32],
            apart: [u8::MAX; STEP_COUNT],
            covering: [u32::MAX; 256],
            hubs: [0; 256],
        };
        for (row, col) in down.samples().flat_map(|row| across.samples().map(move |c| (row, c))) {
            let class = &mut reach.classes[(down.place(row) * PLACES + across.place(col)) as usize];
            for (step, &(right, below)) in STEPS.iter().enumerate() {
                let (cols, col_on_board) = across.moved(col, right);
                let (rows, row_on_board) = down.moved(row, below);
                class.offsets[step] = (rows * across.length + cols) as u32;
                class.on_board |= u32::from(col_on_board && row_on_board) << step;
            }
        }
        reach.find_shared_cells(board.grid(), across, down);
        reach
    }

    fn find_shared_cells(&mut self, grid: Grid, across: Axis, down: Axis) {
        let directions = directions_of(grid);
        let mut touching = [0; DIRECTIONS];
        for direction in bits(directions) {
            let (col, row) = STEPS[direction];
            for (step, &(right, below)) in STEPS.iter().enumerate() {
                let gap = (across.shortest(col - right), down.shortest(row - below));
                if gap.0.abs() <= 1 && gap.1.abs() <= 1 && grid.steps().contains(&gap) {
                    touching[direction] |= 1 << step;
                    self.apart[step] &= !(1 << direction);
                }
            }
        }
        let mut hubs = [u8::MAX; 256];
        for set in 1..256_usize {
            let (lowest, rest) = (set.trailing_zeros() as usize, set & (set - 1));
            self.covering[set] = self.covering[rest] & touching[lowest];
            hubs[set] = hubs[rest] & (touching[lowest] as u8 | 1 << lowest);
            self.hubs[set] = hubs[set] & set as u8;
        }
    }

    #[inline]
    pub(super) fn class(&self, word: u32) -> &Class {
        &self.classes[(word >> CLASS_SHIFT) as usize]
    }

    /// The words of the board with no mine on it and nothing open.
    pub(super) fn blank_words(&self, board: &Board) -> Vec<u32> {
        let (across, down) = Axis::both(board);
        let directions = directions_of(board.grid());
        let mut words = Vec::with_capacity(board.cell_count() as usize);
        for row in 0..down.length {
            words.extend((0..across.length).map(|col| {
                let word = (down.place(row) * PLACES + across.place(col)) << CLASS_SHIFT;
                word | IDLE | UNKNOWN | self.class(word).on_board & directions
            }));
        }
        if !board.is_rectangle() {
            for cell in (0..board.cell_count()).filter(|&cell| !board.contains(Cell::new(cell))) {
                let class = self.class(words[cell as usize]);
                for direction in 0..DIRECTIONS {
                    words[class.step(cell, direction) as usize] &= !(1 << (direction ^ 1));
                }
                words[cell as usize] &= !(UNKNOWN | directions);
            }
        }
        words
    }
}

fn directions_of(grid: Grid) -> u32 {
    (0..DIRECTIONS).filter(|&k| grid.steps().contains(&STEPS[k])).map(|k| 1 << k).sum()
}

#[derive(Clone, Copy)]
struct Axis {
    length: i32,
    joined: bool,
}

impl Axis {
    fn both(board: &Board) -> (Self, Self) {
        // Joining the ends of an axis of one or two cells gives no cell a new neighbour.
        let axis = |length| Self { length, joined: board.grid() == Grid::Wrap && length > 2 };
        (axis(board.width() as i32), axis(board.height() as i32))
    }

    #[inline]
    fn place(self, at: i32) -> u32 {
        let from_end = self.length - 1 - at;
        (if at > 2 && from_end < 2 { 4 - from_end } else { at.min(2) }) as u32
    }

    /// A coordinate for each place.
    fn samples(self) -> impl Iterator<Item = i32> {
        (0..self.length.min(3)).chain((self.length - 2).max(3)..self.length)
    }

    /// How far a move really goes, and whether it stays on the board.
    fn moved(self, at: i32, by: i32) -> (i32, bool) {
        if (0..self.length).contains(&(at + by)) {
            return (by, true);
        }
        ((at + by).rem_euclid(self.length) - at, self.joined)
    }

    /// A gap of up to three cells, as -1 to 1 if going round makes it so.
    fn shortest(self, gap: i32) -> i32 {
        if self.joined && gap.abs() > 1 { gap - gap.signum() * self.length } else { gap }
    }
}
