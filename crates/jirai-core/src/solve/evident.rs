//! The mines that a single clue shows, found for all cells at once.
//!
//! They are most of what is covered along the open part of a field, and leave most clues with
//! nothing to say, so that only the few others have to become equations.

use alloc::vec;
use alloc::vec::Vec;

use super::System;
use crate::{Board, Cell, Grid, Position, Tile};

const NO_CLUE: u8 = u8::MAX;

/// A byte a cell, with a margin of zeros so that no step to a neighbour leaves it.
struct Sheet<'a> {
    board: &'a Board,
    stride: usize,
}

impl Sheet<'_> {
    fn blank(&self, value: u8) -> Vec<u8> {
        vec![value; (self.board.height() as usize + 2) * self.stride + 1]
    }

    fn row_start(&self, row: usize) -> usize {
        (row + 1) * self.stride + 1
    }

    fn sums_around(&self, values: &[u8]) -> Vec<u8> {
        let (mut sums, start) = (self.blank(0), self.row_start(0));
        for &(across, down) in self.board.grid().steps() {
            let from =
                start.wrapping_add_signed(down as isize * self.stride as isize + across as isize);
            sums[start..].iter_mut().zip(&values[from..]).for_each(|(sum, value)| *sum += value);
        }
        sums
    }
}

impl System {
    /// As [`of`](Self::of), less the evident mines, and by cell whether it is one or was known.
    pub(super) fn without_evident_mines(position: &Position) -> (Self, Vec<bool>) {
        let board = position.board();
        if board.grid() == Grid::Wrap {
            let known = position.all_tiles().iter().map(|&tile| tile == Tile::Mine);
            return (Self::of(position), known.collect());
        }
        let width = board.width() as usize;
        let sheet = Sheet { board, stride: width + 1 };
        let (mut clues, mut closed, mut mines) =
            (sheet.blank(NO_CLUE), sheet.blank(0), sheet.blank(0));
        for (row, tiles) in position.all_tiles().chunks(width).enumerate() {
            let start = sheet.row_start(row);
            let bytes =
                clues[start..].iter_mut().zip(&mut closed[start..]).zip(&mut mines[start..]);
            for (((clue, closed), mine), &tile) in bytes.zip(tiles) {
                *clue = if let Tile::Open(shown) = tile { shown } else { NO_CLUE };
                (*closed, *mine) = (u8::from(*clue == NO_CLUE), u8::from(tile == Tile::Mine));
            }
        }
        for cell in board.holes() {
            closed[sheet.row_start(cell.index() / width) + cell.index() % width] = 0;
        }

        let closed_around = sheet.sums_around(&closed);
        let full: Vec<u8> =
            clues.iter().zip(&closed_around).map(|(a, b)| u8::from(a == b)).collect();
        for ((mine, &closed), full) in mines.iter_mut().zip(&closed).zip(sheet.sums_around(&full)) {
            *mine |= closed & u8::from(full != 0);
        }
        let mines_around = sheet.sums_around(&mines);

        let count = |bytes: &[u8]| bytes.iter().map(|&byte| u32::from(byte)).sum::<u32>();
        let mine_count = count(&mines);
        let total = position.total().map(|total| i64::from(total) - i64::from(mine_count));
        let mut system = Self::new(board.cell_count() as usize, count(&closed) - mine_count, total);
        let starts = (0..board.height() as usize).map(|row| sheet.row_start(row));
        let mut is_mine = Vec::with_capacity(board.cell_count() as usize);
        for start in starts.clone() {
            is_mine.extend(mines[start..][..width].iter().map(|&mine| mine != 0));
        }
        let mut has_news = full;
        for (((news, &clue), closed), mines) in
            has_news.iter_mut().zip(&clues).zip(closed_around).zip(mines_around)
        {
            *news = u8::from((clue != NO_CLUE) & ((clue != mines) | (closed != mines)));
        }
        for (row, start) in starts.enumerate() {
            for col in (0..width).filter(|col| has_news[start + col] != 0) {
                let cell = Cell::new((row * width + col) as u32);
                system.read_clue(position, cell, &|cell| is_mine[cell.index()]);
            }
        }
        (system, is_mine)
    }
}
