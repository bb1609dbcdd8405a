//! What a sweep knows, and laying a field in it.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem;

use super::queue::Queue;
use super::reach::Reach;
use super::word::{BOTH_SIDES, IDLE, MINE, MINE_SIDE, SAFE_SIDE, UNKNOWN};
use crate::field::bits;
use crate::solve::sort_by_key;
use crate::{Board, Grade};

/// A field being solved. Cells are plain numbers here.
#[derive(Clone)]
pub(crate) struct Sweep {
    pub(super) reach: Box<Reach>,
    pub(super) blank: Vec<u32>,
    pub(super) playable: u32,
    pub(super) words: Vec<u32>,
    pub(super) safe_left: u32,
    pub(super) mines_left: u32,
    /// Clues whose sets are forced.
    pub(super) forced: Queue,
    /// Clues that are new or have changed, for the overlap rule to look at.
    pub(super) fresh: Queue,
    /// Every clue that was ever parked, oldest first. Some have been woken or used up since.
    pub(super) parked: Vec<u32>,
    /// How much of `parked` enumeration has seen.
    pub(super) enumerated: usize,
    pub(super) gathering: Gathering,
    /// The strongest rules that [`reason`](Self::reason) has had to turn to.
    pub(super) needed: Grade,
}

/// Scratch space for gathering groups.
#[derive(Clone, Default)]
pub(super) struct Gathering {
    /// The marked clues and the marked unknown cells, group after group.
    pub(super) clues: Queue,
    pub(super) cells: Vec<u32>,
    /// The clues of the latest group, each as a set of that group's cells.
    pub(super) sets: Vec<u32>,
    pub(super) proved: Vec<u32>,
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
    pub(super) fn restart(&mut self, mines: u32) {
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
    pub(super) fn word(&self, cell: u32) -> u32 {
        self.words[cell as usize]
    }

    /// The cells in the given directions from a cell.
    #[inline]
    pub(super) fn around(&self, cell: u32, directions: u32) -> impl Iterator<Item = u32> {
        let class = self.reach.class(self.word(cell));
        bits(directions).map(move |direction| class.step(cell, direction))
    }

    /// How many safe cells and how many mines are unknown next to a cell.
    pub(super) fn unknown_counts(&self, cell: u32) -> (u32, u32) {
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
