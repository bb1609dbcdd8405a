//! Solving a field whose answer is at hand, as the dealers and the grader do.
//!
//! The answer only saves arithmetic. A clue's set holds no mine exactly when the clue, less its
//! proved mines, is 0, so a sweep proves just what a player could, by testing bits.

mod change;
mod coin_toss;
mod count;
mod cruxes;
mod groups;
mod ladder;
mod overlap;
mod pencil;
mod queue;
mod reach;
mod rivals;
mod word;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem;

pub(crate) use overlap::Overlap;
pub(crate) use pencil::{Pencil, Rules};

use self::groups::Gathering;
use self::queue::Queue;
use self::reach::Reach;
use self::word::{BOTH_SIDES, IDLE, MINE, MINE_SIDE, SAFE_SIDE, UNKNOWN, bits, unknown_around};
use crate::solve::sort_by_key;
use crate::{Board, Grade};

/// A field being solved. Cells are plain numbers here.
#[derive(Clone)]
pub(crate) struct Sweep {
    reach: Box<Reach>,
    blank: Vec<u32>,
    playable: u32,
    words: Vec<u32>,
    safe_left: u32,
    mines_left: u32,
    /// Clues whose sets are forced.
    forced: Queue,
    /// Clues that are new or have changed, for the overlap rule to look at.
    fresh: Queue,
    /// Every clue that was ever parked, oldest first. Some have been woken or used up since.
    parked: Vec<u32>,
    /// How much of `parked` enumeration has seen.
    enumerated: usize,
    gathering: Gathering,
    /// The strongest rules that [`reason`](Self::reason) has had to turn to.
    needed: Grade,
}

impl Sweep {
    pub(crate) fn new(board: &Board) -> Self {
        let reach = Box::new(Reach::new(board));
        Self {
            blank: reach.blank_words(board),
            reach,
            playable: board.playable_count(),
            words: Vec::new(),
            safe_left: 0,
            mines_left: 0,
            forced: Queue::default(),
            fresh: Queue::default(),
            parked: Vec::new(),
            enumerated: 0,
            gathering: Gathering::default(),
            needed: Grade::Easy,
        }
    }

    /// Starts afresh, with these mines and nothing open.
    pub(crate) fn lay(&mut self, mines: &[u32]) {
        self.words.clone_from(&self.blank);
        let (words, blank) = (&mut self.words[..], &self.blank[..]);
        for &mine in mines {
            words[mine as usize] |= MINE;
            let class = self.reach.class(blank[mine as usize]);
            for direction in 0..8 {
                words[class.step(mine, direction) as usize] |= 0x100 << (direction ^ 1);
            }
        }
        // Mines have left the safe side, and those that are no real neighbours go.
        for word in words {
            let mines = *word >> 8 & *word & SAFE_SIDE;
            *word = (*word & !MINE_SIDE) ^ (mines * BOTH_SIDES);
        }
        self.restart(mines.len() as u32);
    }

    /// Forgets all reasoning, for words that have nothing open.
    #[inline]
    fn restart(&mut self, mines: u32) {
        self.mines_left = mines;
        self.safe_left = self.playable - self.mines_left;
        (self.forced.len, self.fresh.len, self.enumerated) = (0, 0, 0);
        self.parked.clear();
        self.needed = Grade::Easy;
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.safe_left == 0
    }

    pub(crate) fn safe_left(&self) -> u32 {
        self.safe_left
    }

    pub(crate) fn is_mine(&self, cell: u32) -> bool {
        self.word(cell) & MINE != 0
    }

    pub(crate) fn is_unknown(&self, cell: u32) -> bool {
        self.word(cell) & UNKNOWN != 0
    }

    #[inline]
    fn word(&self, cell: u32) -> u32 {
        self.words[cell as usize]
    }

    /// The cells in the given directions from a cell.
    #[inline]
    fn around(&self, cell: u32, directions: u32) -> impl Iterator<Item = u32> {
        let class = self.reach.class(self.word(cell));
        bits(directions).map(move |direction| class.step(cell, direction))
    }

    /// Applies count, total and the given kind of overlap until none proves anything.
    pub(crate) fn close(&mut self, overlap: Overlap) {
        loop {
            self.apply_count();
            if self.mines_left == 0 {
                self.settle_all_but(&[]);
            }
            if self.is_solved() || !(self.apply_overlap(overlap) || self.apply_total()) {
                return;
            }
        }
    }

    /// The total against one clue: it holds all the mines left, or all the safe cells.
    fn apply_total(&mut self) -> bool {
        if self.mines_left.min(self.safe_left) >= 8 {
            return false;
        }
        let decides = |clue: &u32| {
            let (safe, mines) = self.unknown_counts(*clue);
            (safe == self.safe_left) != (mines == self.mines_left)
        };
        let Some(clue) = self.parked.iter().copied().find(decides) else { return false };
        let set: Vec<u32> = self.around(clue, unknown_around(self.word(clue))).collect();
        self.settle_all_but(&set);
        true
    }

    fn settle_all_but(&mut self, spared: &[u32]) {
        for cell in 0..self.words.len() as u32 {
            if self.is_solved() {
                return;
            }
            if self.is_unknown(cell) && !spared.contains(&cell) {
                self.settle(cell);
            }
        }
    }

    /// How many safe cells and how many mines are unknown next to a cell.
    fn unknown_counts(&self, cell: u32) -> (u32, u32) {
        let word = self.word(cell);
        ((word & SAFE_SIDE).count_ones(), (word & MINE_SIDE).count_ones())
    }

    /// Whether the cell is open and has unknown neighbours, in a closed position.
    pub(crate) fn is_stuck(&self, cell: u32) -> bool {
        self.word(cell) & IDLE == 0
    }

    /// Brings an ascending list of all stuck clues up to date. It starts empty, with `seen` at 0.
    pub(crate) fn update_stuck(&self, seen: &mut usize, stuck: &mut Vec<u32>) {
        stuck.extend_from_slice(&self.parked[mem::replace(seen, self.parked.len())..]);
        stuck.retain(|&clue| self.is_stuck(clue));
        sort_by_key(stuck, |&clue| clue);
        stuck.dedup();
    }
}
