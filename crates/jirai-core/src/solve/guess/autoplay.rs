//! Playing a whole field by proof and the best guess.

use alloc::vec::Vec;

use super::answer::Effort;
use super::knowledge::{Frontier, Knowledge, Known};
use crate::solve::{Budget, Meter};
use crate::{Cell, Layout, Position, Tile};

/// How a field went when the engine played it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Autoplay {
    won: bool,
    guesses: Vec<Cell>,
}

impl Autoplay {
    /// Whether every safe cell was opened.
    pub const fn won(&self) -> bool {
        self.won
    }

    /// The cells that were opened without proof, in order and without the first cell. In a lost
    /// game the last is the mine.
    pub fn guesses(&self) -> &[Cell] {
        &self.guesses
    }

    pub(crate) fn of(layout: &Layout, first: Cell, effort: Effort) -> Self {
        let (mut player, mut guesses) = (Player::new(layout), Vec::new());
        let mut cell = first;
        while player.open(cell) {
            let frontier = player.open_all_proved();
            let Some(best) = player.knowledge.best(frontier.as_ref(), effort, Budget::DEFAULT)
            else {
                return Self { won: true, guesses };
            };
            cell = best.cell();
            guesses.push(cell);
        }
        Self { won: false, guesses }
    }
}

/// The layout is asked for nothing but the clue of a cell as it is opened.
pub(super) struct Player<'a> {
    layout: &'a Layout,
    pub(super) knowledge: Knowledge,
}

impl<'a> Player<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        Self { layout, knowledge: Knowledge::new(layout.board(), layout.mine_count()) }
    }

    /// Tells whether the cell was safe.
    pub(super) fn open(&mut self, cell: Cell) -> bool {
        self.layout.clue(cell).map(|clue| self.knowledge.open(cell, clue)).is_some()
    }

    /// Gives the frontier where proof stops, unless the budget stops it first.
    pub(super) fn open_all_proved(&mut self) -> Option<Frontier> {
        loop {
            self.knowledge.count().ok()?;
            if let Some(cell) = self.knowledge.take_safe() {
                self.open(cell);
                continue;
            }
            match self.knowledge.search(&mut Meter::new(Budget::DEFAULT)) {
                Ok(None) => {}
                Ok(frontier) => return frontier,
                Err(_) => {
                    self.knowledge.prove_as_a_hint_would(&self.position(), Budget::DEFAULT).ok()?;
                    self.knowledge.safe_cells().next()?;
                }
            }
        }
    }

    fn position(&self) -> Position {
        let (board, total) = (self.layout.board(), self.layout.mine_count());
        let mut position = Position::new(board.clone()).with_total(total);
        for cell in board.cells().filter(|&cell| self.knowledge.known(cell) == Known::Open) {
            position.put(cell, self.layout.clue(cell).map_or(Tile::Mine, Tile::Open));
        }
        position
    }
}
