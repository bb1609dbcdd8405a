//! A board's geometry as small tables: steps to the cells nearby, and what two clues share.

use alloc::vec::Vec;

use super::word::{CLASS_SHIFT, IDLE, UNKNOWN};
use crate::field::bits;
use crate::{Board, Cell, Grid};

/// The (column, row) steps within two cells, neighbours first. Step `k ^ 1` undoes step `k`.
#[rustfmt::skip]
const STEPS: [(i32, i32); STEP_COUNT] = [
    (-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, 1), (1, -1), (-1, 1),
    (-2, 0), (2, 0), (0, -2), (0, 2), (-2, -2), (2, 2), (2, -2), (-2, 2),
    (-2, -1), (2, 1), (2, -1), (-2, 1), (-1, -2), (1, 2), (1, -2), (-1, 2),
];
pub(super) const WEST: usize = 0;
pub(super) const EAST: usize = 1;
pub(super) const SOUTH: usize = 3;
pub(super) const SOUTH_EAST: usize = 5;
pub(super) const SOUTH_WEST: usize = 7;
const STEP_COUNT: usize = 24;
/// The step that goes nowhere.
pub(super) const HERE: usize = STEP_COUNT;
const DIRECTIONS: usize = 8;
/// Along each axis: two places at either edge, and all that lie between.
const PLACES: u32 = 5;

/// The steps of the cells that lie alike towards the edges.
#[derive(Clone, Copy, Default)]
#[repr(align(128))]
pub(super) struct Class {
    /// What each step adds to a cell's number. A step off the board comes in at the other edge on
    /// every grid, so it needs no test; the cell there has no bit that points back.
    offsets: [u32; STEP_COUNT + 1],
    /// The steps that stay on the board.
    pub(super) on_board: u32,
}

impl Class {
    fn new(width: i32, rows: Moves, cols: Moves) -> Self {
        let mut class = Self::default();
        for (step, &(right, below)) in STEPS.iter().enumerate() {
            let (row, col) = (rows[(below + 2) as usize], cols[(right + 2) as usize]);
            class.offsets[step] = (row.0 * width + col.0) as u32;
            class.on_board |= u32::from(row.1 & col.1) << step;
        }
        class
    }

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
    pub(super) grid: Grid,
}

impl Reach {
    pub(super) fn new(board: &Board) -> Self {
        let (across, down) = Axis::both(board);
        let mut reach = Self {
            classes: [Class::default(); 32],
            apart: [u8::MAX; STEP_COUNT],
            covering: [u32::MAX; 256],
            hubs: [0; 256],
            grid: board.grid(),
        };
        for row in down.samples() {
            let rows = down.moves(row);
            for col in across.samples() {
                let place = down.place(row) * PLACES + across.place(col);
                reach.classes[place as usize] = Class::new(across.length, rows, across.moves(col));
            }
        }
        reach.find_shared_cells(across, down);
        reach
    }

    fn find_shared_cells(&mut self, across: Axis, down: Axis) {
        // Gaps of up to three cells each way, as bits of a square of seven.
        let gap_bit = |(col, row): (i32, i32)| 1_u64 << (row * 7 + col + 24);
        let neighbourly: u64 = self.grid.steps().iter().copied().map(gap_bit).sum();
        let mut touching = [0; DIRECTIONS];
        for direction in bits(directions_of(self.grid)) {
            let (col, row) = STEPS[direction];
            for (step, &(right, below)) in STEPS.iter().enumerate() {
                let gap = (across.shortest(col - right), down.shortest(row - below));
                let touches = neighbourly & gap_bit(gap) != 0;
                touching[direction] |= u32::from(touches) << step;
                self.apart[step] &= !(u8::from(touches) << direction);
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
            if row > 0 && down.place(row) == down.place(row - 1) {
                words.extend_from_within(words.len() - across.length as usize..);
                continue;
            }
            words.extend((0..across.length).map(|col| {
                let word = (down.place(row) * PLACES + across.place(col)) << CLASS_SHIFT;
                word | IDLE | UNKNOWN | self.class(word).on_board & directions
            }));
        }
        for cell in board.holes().map(Cell::number) {
            let class = self.class(words[cell as usize]);
            for direction in 0..DIRECTIONS {
                words[class.step(cell, direction) as usize] &= !(1 << (direction ^ 1));
            }
            words[cell as usize] &= !(UNKNOWN | directions);
        }
        words
    }
}

fn directions_of(grid: Grid) -> u32 {
    (0..DIRECTIONS).filter(|&k| grid.steps().contains(&STEPS[k])).map(|k| 1 << k).sum()
}

/// For a move by -2 to 2 along an axis: how far it really goes, and whether it stays on the board.
type Moves = [(i32, bool); 5];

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

    fn moves(self, at: i32) -> Moves {
        [-2, -1, 0, 1, 2].map(|by| match at + by {
            to if (0..self.length).contains(&to) => (by, true),
            to => (to.rem_euclid(self.length) - at, self.joined),
        })
    }

    /// A gap of up to three cells, as -1 to 1 if going round makes it so.
    fn shortest(self, gap: i32) -> i32 {
        let goes_round = self.joined && gap.abs() > 1 && self.length < 5;
        if goes_round { gap - gap.signum() * self.length } else { gap }
    }
}
