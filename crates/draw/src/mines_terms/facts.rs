//! What hints, guesses and reviews have to say, before it is put in a language.

use jirai_core::{Board, Cell, Claim};

use super::Percent;
use crate::prelude::*;

/// A longer list of cells is cut short.
const MOST_CELLS_NAMED: usize = 8;

/// An open cell, and how many mines it needs besides those already known.
#[derive(Clone, Copy)]
pub(crate) struct Clue {
    pub(crate) site: Site,
    pub(crate) shows: u8,
    pub(crate) needs: u8,
}

/// How a reader is to find a clue.
#[derive(Clone, Copy)]
pub(crate) enum Site {
    /// A row and a column, from 1.
    At(u32, u32),
    /// A step down and a step right of a letter, each -1, 0 or 1.
    Beside(char, i32, i32),
    /// It was named before, and no other clue of the hint shows its number.
    Known,
}

/// Some cells: those that have letters, and the first few others by row, all counted from 1.
pub(crate) struct Places {
    pub(crate) letters: Vec<char>,
    pub(crate) rows: Vec<(u32, Vec<u32>)>,
    pub(crate) count: usize,
    pub(crate) unnamed: usize,
}

/// Why a step holds. `left` is the total less the mines already known.
pub(crate) enum Reason {
    Satisfied(Clue),
    Crowded(Clue),
    EachCrowded { clues: Places },
    NoneLeft,
    AllLeft { left: u32 },
    ClueTakesAll(Clue),
    RestFillTheOthers { clue: Clue, left: u32 },
    Within { inner: Clue, outer: Clue },
    Spills { more: Clue, fewer: Clue },
    EveryWay { clues: Places, left: Option<u32> },
}

/// A line of an argument that is no supposition. `whole` is `None` for the mine total.
pub(crate) struct Inferred {
    pub(crate) claim: Claim,
    pub(crate) turn: Turn,
    pub(crate) is_supposed: bool,
    pub(crate) groups: Vec<(Clue, Places, u32)>,
    pub(crate) whole: Option<Clue>,
    pub(crate) need: u32,
    /// The mines of the whole board, found or not.
    pub(crate) total: u32,
    pub(crate) cells: Places,
}

/// Where a line stands in its argument.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turn {
    First,
    /// It ends the sentence that a supposition began.
    AfterIf,
    /// It follows what a supposition proved, and so is a fact again.
    AfterProof,
    Later,
}

/// A cell in words, with its chance of being safe.
pub(crate) struct Bet {
    pub(crate) place: String,
    pub(crate) safety: Percent,
}

/// What there was to do instead of a chance that was taken.
pub(crate) enum Objection {
    WasBest,
    AsSafe(Bet),
    SafeCell(Bet),
    BestGuess(Bet),
}

impl Places {
    pub(crate) fn of(board: &Board, cells: &mut dyn Iterator<Item = &Cell>) -> Self {
        let mut named = Vec::new();
        for &cell in cells.take(MOST_CELLS_NAMED) {
            named.insert(named.partition_point(|&before| before < cell), cell);
        }
        let mut rows: Vec<(u32, Vec<u32>)> = Vec::new();
        for (row, col) in named.iter().filter_map(|&cell| board.row_col(cell)) {
            match rows.last_mut() {
                Some((last, cols)) if *last == row + 1 => cols.push(col + 1),
                _ => rows.push((row + 1, vec![col + 1])),
            }
        }
        let unnamed = cells.count();
        Self { letters: Vec::new(), rows, count: named.len() + unnamed, unnamed }
    }
}
