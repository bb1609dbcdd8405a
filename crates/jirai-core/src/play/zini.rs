//! ZiNi: the clicks of a greedy player who knows every mine, as docs/reference/mines-figures.md
//! defines it.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::units::{Ground, Units};
use crate::Cell;

#[derive(Clone, Copy)]
struct Note {
    /// Open, or for a mine, flagged.
    is_done: bool,
    /// The clicks that a chord here would save.
    gain: i8,
    /// The last opening that was taken off its gain.
    opening: u32,
}

struct Player<'a> {
    units: &'a Units<'a>,
    /// A human first clicks every opening, and chords only on cells that are open.
    is_human: bool,
    notes: Vec<Note>,
    /// Gains with their column and row. One that has fallen since is corrected as it comes up.
    chords: BinaryHeap<(i8, Reverse<(u32, u32)>)>,
    clicks: u32,
}

impl Units<'_> {
    pub(super) fn zini(&self, is_human: bool) -> u32 {
        let board = self.board;
        let blank = Note { is_done: false, gain: 0, opening: u32::MAX };
        let notes = vec![blank; board.cell_count() as usize];
        let mut player =
            Player { units: self, is_human, notes, chords: BinaryHeap::new(), clicks: 0 };
        for cell in board.cells().filter(|&cell| self.is_clue(cell)) {
            player.add_gain(cell, self.first_gain(cell));
        }
        if is_human {
            let zeros = board.cells().filter(|&cell| matches!(self.ground(cell), Ground::Zero(_)));
            zeros.for_each(|zero| player.click(zero));
        }
        let by_columns = (0..board.width())
            .flat_map(|col| (0..board.height()).filter_map(move |row| board.cell(row, col)));
        for cell in
            by_columns.filter(|&cell| matches!(self.ground(cell), Ground::Zero(_) | Ground::Lone))
        {
            while let Some(clue) = player.best_chord() {
                player.chord(clue);
            }
            player.click(cell);
        }
        player.clicks
    }

    fn is_clue(&self, cell: Cell) -> bool {
        matches!(self.ground(cell), Ground::Shore | Ground::Lone)
    }

    /// Its units, less its mines, the chord, and the click that opens it.
    fn first_gain(&self, cell: Cell) -> i8 {
        let around = self.board.neighbours(cell).map(|next| self.ground(next));
        let worth = |(at, ground)| match ground {
            Ground::Mine => -1,
            Ground::Shore => 0,
            Ground::Lone => 1,
            Ground::Zero(_) => i8::from(!around.clone().take(at).any(|earlier| earlier == ground)),
        };
        around.clone().enumerate().map(worth).sum::<i8>()
            + i8::from(self.ground(cell) == Ground::Lone)
            - 2
    }
}

impl Player<'_> {
    fn add_gain(&mut self, cell: Cell, change: i8) {
        let note = &mut self.notes[cell.index()];
        note.gain += change;
        let may_chord =
            note.gain >= 0 && (note.is_done || !self.is_human) && self.units.is_clue(cell);
        if let (true, Some((row, col))) = (may_chord && change >= 0, self.units.board.row_col(cell))
        {
            self.chords.push((note.gain, Reverse((col, row))));
        }
    }

    fn best_chord(&mut self) -> Option<Cell> {
        loop {
            let (gain, Reverse((col, row))) = self.chords.pop()?;
            let cell = self.units.board.cell(row, col)?;
            if self.notes[cell.index()].gain == gain {
                return Some(cell);
            }
            self.add_gain(cell, 0);
        }
    }

    fn click(&mut self, cell: Cell) {
        self.clicks += u32::from(!self.notes[cell.index()].is_done);
        self.open(cell);
    }

    fn chord(&mut self, clue: Cell) {
        self.click(clue);
        self.clicks += 1;
        for cell in self.units.board.neighbours(clue) {
            match self.units.ground(cell) {
                Ground::Mine => self.click(cell),
                _ => self.open(cell),
            }
        }
    }

    /// Opens a safe cell and what its 0s reach, or flags a mine.
    fn open(&mut self, start: Cell) {
        let (mut next, mut zeros) = (Some(start), Vec::new());
        while let Some(cell) = next.take().or_else(|| zeros.pop()) {
            if core::mem::replace(&mut self.notes[cell.index()].is_done, true) {
                continue;
            }
            let around = self.units.board.neighbours(cell);
            match self.units.ground(cell) {
                Ground::Mine => around.for_each(|near| self.add_gain(near, 1)),
                Ground::Shore => self.add_gain(cell, 1),
                Ground::Lone => {
                    // It saves its click and loses its unit.
                    self.add_gain(cell, 0);
                    around.for_each(|near| self.add_gain(near, -1));
                }
                Ground::Zero(opening) => {
                    for near in around {
                        if core::mem::replace(&mut self.notes[near.index()].opening, opening)
                            != opening
                        {
                            self.add_gain(near, -1);
                            zeros.push(near);
                        }
                    }
                }
            }
        }
    }
}
