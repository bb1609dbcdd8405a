use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use super::DealError;
use crate::sweep::Sweep;
use crate::{Cell, Opening, Settings};

/// The cells that may hold a mine, and the candidate last drawn from them.
#[derive(Clone, Default)]
pub(super) struct Deck {
    /// The first cell that `available` was listed for.
    listed_for: Option<Cell>,
    /// Ascending.
    pub(super) available: Vec<u32>,
    /// The candidate's mines, in no order.
    pub(super) mines: Vec<u32>,
}

impl Deck {
    /// Lists the cells that the opening leaves available.
    pub(super) fn prepare(&mut self, settings: &Settings, first: Cell) -> Result<(), DealError> {
        let (board, mines, opening) = (settings.board(), settings.mines(), settings.opening());
        if !board.contains(first) {
            return Err(DealError::FirstOutside { first });
        }
        if self.listed_for != Some(first) {
            self.listed_for = Some(first);
            let mut protected: Vec<Cell> = board.neighbours(first).collect();
            protected.retain(|_| opening == Opening::Clear);
            protected.insert(protected.partition_point(|&cell| cell < first), first);
            let mut protected = protected.into_iter().peekable();
            let available = board.cells().filter(|cell| protected.next_if_eq(cell).is_none());
            self.available.clear();
            self.available.reserve(board.playable_count() as usize);
            self.available.extend(available.map(Cell::number));
        }
        match self.available.len() as u32 {
            room if room < mines => Err(DealError::NoRoom { mines, room, opening, first }),
            _ => Ok(()),
        }
    }

    /// The first `count` cells of a shuffle of the available ones, which moves the stream on just
    /// as the whole shuffle would. Its last swaps only reorder those cells, so they are skipped.
    pub(super) fn draw(&mut self, count: u32, stream: &mut Mulberry32) {
        self.mines.clone_from(&self.available);
        let (mut cells, mut draws) = (&mut self.mines[..], stream.clone());
        while cells.len() > count as usize {
            let last = cells.len() - 1;
            cells[draws.below(cells.len() as u32) as usize] = cells[last];
            cells = &mut cells[..last];
        }
        stream.skip(self.available.len() as u32 - 1);
        self.mines.truncate(count as usize);
    }

    /// Makes the candidate that which a sweep now holds.
    pub(super) fn collect(&mut self, sweep: &Sweep) {
        self.mines.clone_from(&self.available);
        self.mines.retain(|&cell| sweep.is_mine(cell));
    }
}
