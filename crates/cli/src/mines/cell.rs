//! A CELL as people type and read it.

use std::fmt;
use std::str::FromStr;

use jirai_core::{Board, Cell};

use crate::failure::{Failure, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TypedCell {
    Number(u32),
    /// Counted from 1.
    RowCol(u32, u32),
}

impl TypedCell {
    /// The cell as the rulers of a picture label it.
    pub(super) fn of(board: &Board, cell: Cell) -> Self {
        Self::RowCol(cell.number() / board.width() + 1, cell.number() % board.width() + 1)
    }

    pub(super) fn on(self, board: &Board) -> Outcome<Cell> {
        let (width, height) = (board.width(), board.height());
        let number = match self {
            Self::Number(number) if number < board.cell_count() => number,
            Self::RowCol(row @ 1.., col @ 1..) if row <= height && col <= width => {
                (row - 1) * width + col - 1
            }
            _ => {
                let last = board.cell_count() - 1;
                return Err(Failure::refused(format_args!("cell {self} is off the board"))
                    .with_advice(format_args!("give 0 to {last}, or 1,1 to {height},{width}")));
            }
        };
        if !board.contains(Cell::new(number)) {
            let example = board.cells().nth(board.playable_count() as usize / 2);
            let example = Self::of(board, example.unwrap_or(board.centre()));
            return Err(Failure::refused(format_args!("cell {self} is outside the shape"))
                .with_advice(format_args!("pick a playable cell, such as {example}")));
        }
        Ok(Cell::new(number))
    }
}

impl fmt::Display for TypedCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::RowCol(row, col) => write!(f, "{row},{col}"),
        }
    }
}

impl FromStr for TypedCell {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |part: &str| part.trim().parse().ok();
        let cell = match text.trim().trim_matches(['(', ')']).split_once(',') {
            Some((row, col)) => number(row).zip(number(col)).map(|(r, c)| Self::RowCol(r, c)),
            None => number(text).map(Self::Number),
        };
        cell.ok_or("give a cell's number from 0, or ROW,COL from 1")
    }
}
