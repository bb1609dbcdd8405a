//! The level being worked on, with what it was before.

use std::collections::VecDeque;
use std::rc::Rc;

use asobi_formats::cable::Level;
use cable_core::{Board, BoardError, Cable, Cell, End, Rotation};

use crate::failure::{Failure, Outcome};

const MOST_UNDOS: usize = 1000;

#[derive(Clone)]
struct State {
    board: Board,
    /// The player's notes, which are no part of the level. In reading order.
    locks: Vec<Cell>,
    /// As it was at the last load, resize, import or new; shared, since its other keys may be large.
    fresh: Rc<Level>,
}

impl State {
    fn new(level: Level) -> Self {
        Self { board: level.board().clone(), locks: Vec::new(), fresh: Rc::new(level) }
    }

    fn saves_as(&self, other: &Self) -> bool {
        self.board == other.board
            && (Rc::ptr_eq(&self.fresh, &other.fresh)
                || self.fresh.other_keys() == other.fresh.other_keys())
    }
}

pub(super) struct EditedLevel {
    now: State,
    earlier: VecDeque<State>,
    /// What may be dropped without a warning: it is in a file, or was warned of.
    safe: State,
}

impl EditedLevel {
    pub(super) fn new(level: Level) -> Self {
        let now = State::new(level);
        Self { safe: now.clone(), now, earlier: VecDeque::new() }
    }

    pub(super) fn board(&self) -> &Board {
        &self.now.board
    }

    pub(super) fn level(&self) -> Level {
        Level::clone(&self.now.fresh).with_board(self.now.board.clone())
    }

    pub(super) fn locks(&self) -> &[Cell] {
        &self.now.locks
    }

    /// Changes a copy of the board, so that a failure changes nothing. Locked tiles must stay.
    pub(super) fn edit(
        &mut self,
        change: impl FnOnce(&mut Board) -> Result<(), BoardError>,
    ) -> Outcome {
        let mut board = self.now.board.clone();
        change(&mut board)?;
        if let Some(cell) = self.locks().iter().find(|&&cell| !self.keeps_tile(&board, cell)) {
            let (row, col) = (cell.row(), cell.col());
            return Err(Failure::refused(format_args!(
                "{cell} is locked: type unlock {row} {col}"
            )));
        }
        self.replace_board(board);
        Ok(())
    }

    /// The tiles that change lose their locks.
    pub(super) fn replace_board(&mut self, board: Board) {
        let locks =
            self.locks().iter().copied().filter(|&cell| self.keeps_tile(&board, cell)).collect();
        self.change(board, locks);
    }

    /// Begins again from this board, with no locks.
    pub(super) fn restart(&mut self, board: Board) {
        self.change(board, Vec::new());
    }

    pub(super) fn set_lock(&mut self, cell: Cell, is_locked: bool) -> Outcome {
        let (mut board, mut locks) = (self.board().clone(), self.locks().to_vec());
        // Turning by nothing refuses a cell that is off the board.
        board.turn(cell, Rotation::Zero)?;
        match locks.binary_search(&cell) {
            Err(place) if is_locked => locks.insert(place, cell),
            Ok(place) if !is_locked => _ = locks.remove(place),
            _ => {}
        }
        self.change(board, locks);
        Ok(())
    }

    fn keeps_tile(&self, board: &Board, cell: Cell) -> bool {
        board.tile(cell) == self.board().tile(cell)
    }

    fn change(&mut self, board: Board, locks: Vec<Cell>) {
        if board != self.now.board || locks != self.now.locks {
            self.advance(State { board, locks, fresh: Rc::clone(&self.now.fresh) });
        }
    }

    /// Opens another level: the one that `reset` goes back to.
    pub(super) fn open(&mut self, level: Level) {
        let is_known = *self.now.fresh == level;
        if is_known { self.restart(level.into_board()) } else { self.advance(State::new(level)) }
    }

    pub(super) fn reset(&mut self) -> Outcome {
        let mut board = self.now.fresh.board().clone();
        for &cable in Cable::ALL {
            for &end in End::ALL {
                board.set_endpoint(cable, end, self.now.board.endpoint(cable, end))?;
            }
        }
        self.restart(board);
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Outcome {
        self.now = self
            .earlier
            .pop_back()
            .ok_or_else(|| Failure::refused("there is no change to undo"))?;
        Ok(())
    }

    pub(super) fn mark_safe(&mut self) {
        self.safe = self.now.clone();
    }

    /// Whether leaving would lose changes that have not been warned of. Asking counts as the warning.
    pub(super) fn must_warn(&mut self) -> bool {
        let is_at_risk = !self.now.saves_as(&self.safe);
        self.mark_safe();
        is_at_risk
    }

    fn advance(&mut self, next: State) {
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.pop_front();
        }
        self.earlier.push_back(std::mem::replace(&mut self.now, next));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unsaved_changes_are_warned_of_once() {
        let mut edited = EditedLevel::new(Level::new(Board::demo()));
        let turn = |edited: &mut EditedLevel| {
            edited.edit(|board| board.turn(Cell::new(1, 1), Rotation::Quarter)).unwrap()
        };
        turn(&mut edited);
        edited.undo().unwrap();
        assert!(!edited.must_warn());
        turn(&mut edited);
        assert_eq!([edited.must_warn(), edited.must_warn()], [true, false]);
        turn(&mut edited);
        assert!(edited.must_warn());
    }
}
