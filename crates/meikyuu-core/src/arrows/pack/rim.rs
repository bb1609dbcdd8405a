//! The cells that a board has left, and which of them can be seen from its four edges.

use alloc::{vec, vec::Vec};

use crate::arrows::Direction;
use crate::arrows::rectangle::Rectangle;

/// A cell's place on a board with a border around it, so that a step needs no test for the edge.
pub(super) type Slot = usize;

/// The outermost cell that is left in a row or column: an arrow that had its head there, and
/// pointed that way, could leave.
#[derive(Clone, Copy)]
pub(super) struct Front {
    pub(super) slot: Slot,
    pub(super) direction: Direction,
}

#[derive(Clone)]
pub(super) struct Rim {
    board: Rectangle,
    strides: [usize; 4],
    left: Vec<bool>,
    /// By slot: a bit for each direction in which the cell is a front.
    fronts: Vec<u8>,
}

impl Rim {
    pub(super) fn new(board: Rectangle, picture: &[bool]) -> Self {
        let (width, height) = (board.width as usize + 2, board.height as usize + 2);
        let strides = [width.wrapping_neg(), 1, width, usize::MAX];
        let (left, fronts) = (vec![false; width * height], vec![0; width * height]);
        let mut rim = Self { board, strides, left, fronts };
        for (bordered, row) in rim.left.chunks_mut(width).skip(1).zip(picture.chunks(width - 2)) {
            bordered[1..width - 1].copy_from_slice(row);
        }
        for &direction in Direction::ALL {
            for mut lane in board.lanes_against(direction) {
                if let Some(cell) = lane.find(|&cell| picture[cell as usize]) {
                    let (col, row) = board.col_row(cell);
                    rim.fronts[(row as usize + 1) * width + col as usize + 1] |= bit(direction);
                }
            }
        }
        rim
    }

    pub(super) const fn slots(&self) -> usize {
        self.left.len()
    }

    pub(super) fn cell(&self, slot: Slot) -> u32 {
        let (col, row) = self.col_row(slot);
        row * self.board.width + col
    }

    fn col_row(&self, slot: Slot) -> (u32, u32) {
        let (slot, width) = (slot as u32, self.board.width + 2);
        (slot % width - 1, slot / width - 1)
    }

    pub(super) const fn step(&self, slot: Slot, direction: Direction) -> Slot {
        slot.wrapping_add(self.strides[direction as usize])
    }

    /// The slots above, to the right, below and to the left.
    pub(super) fn around(&self, slot: Slot) -> [Slot; 4] {
        self.strides.map(|stride| slot.wrapping_add(stride))
    }

    pub(super) fn is_left(&self, slot: Slot) -> bool {
        self.left[slot]
    }

    pub(super) fn neighbours_left(&self, slot: Slot) -> u32 {
        self.around(slot).iter().map(|&next| u32::from(self.left[next])).sum()
    }

    /// How many cells have this one, which is left, as their last neighbour.
    pub(super) fn dependants(&self, slot: Slot) -> u32 {
        let depends = |&next: &Slot| self.left[next] && self.neighbours_left(next) == 1;
        self.around(slot).into_iter().filter(depends).count() as u32
    }

    /// Whether the cell is left, and none of its neighbours is.
    pub(super) fn is_alone(&self, slot: Slot) -> bool {
        self.left[slot] && self.neighbours_left(slot) == 0
    }

    /// Whether the cell is one of two or more that depend on the same cell. Those would have to
    /// make an arrow of three cells, or be left alone.
    pub(super) fn is_prong(&self, slot: Slot) -> bool {
        let is_fork = |&next: &Slot| self.left[next] && self.dependants(next) > 1;
        self.left[slot] && self.neighbours_left(slot) == 1 && self.around(slot).iter().any(is_fork)
    }

    pub(super) fn take(&mut self, slot: Slot) {
        self.left[slot] = false;
    }

    pub(super) fn put_back(&mut self, slot: Slot) {
        self.left[slot] = true;
    }

    /// Every front, by cell and then by direction.
    pub(super) fn fronts(&self) -> impl Iterator<Item = Front> {
        (0..self.slots()).flat_map(|slot| fronts_at(slot, self.fronts[slot]))
    }

    /// The fronts that follow those on these cells, which have just been taken.
    pub(super) fn uncovered(&self, taken: &[Slot]) -> impl Iterator<Item = Front> {
        let old = taken.iter().flat_map(|&slot| fronts_at(slot, self.fronts[slot]));
        old.filter_map(|Front { slot, direction }| {
            Some(Front { slot: self.next_left(slot, direction.opposite())?, direction })
        })
    }

    /// A front only ever moves inward, so finding them all passes each cell four times.
    pub(super) fn advance_to(&mut self, front: Front) {
        self.fronts[front.slot] |= bit(front.direction);
    }

    fn next_left(&self, from: Slot, direction: Direction) -> Option<Slot> {
        let (col, row) = self.col_row(from);
        let mut slot = from;
        for _ in 0..self.board.room(col, row, direction) {
            slot = self.step(slot, direction);
            if self.left[slot] {
                return Some(slot);
            }
        }
        None
    }
}

const fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}

fn fronts_at(slot: Slot, mut bits: u8) -> impl Iterator<Item = Front> {
    core::iter::from_fn(move || {
        let direction = *Direction::ALL.get(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(Front { slot, direction })
    })
}
