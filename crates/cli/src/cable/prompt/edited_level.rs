//! The level being worked on, with what it was before.

use std::collections::VecDeque;
use std::rc::Rc;

use asobi_formats::cable::Level;
use cable_core::{Board, Cable, End};

use crate::failure::{Failure, Outcome};

const MOST_UNDOS: usize = 1000;

#[derive(Clone)]
struct State {
    board: Board,
    /// As it was at the last load, resize, import or new; shared, since its other keys may be large.
    fresh: Rc<Level>,
}

impl State {
    fn new(level: Level) -> Self {
        Self { board: level.board().clone(), fresh: Rc::new(level) }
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

    /// Changes a copy of the board, so that a failure changes nothing.
    pub(super) fn edit<E>(
        &mut self,
        change: impl FnOnce(&mut Board) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut board = self.now.board.clone();
        change(&mut board)?;
        self.replace_board(board);
        Ok(())
    }

    pub(super) fn replace_board(&mut self, board: Board) {
        if board != self.now.board {
            self.advance(State { board, fresh: Rc::clone(&self.now.fresh) });
        }
    }

    /// Opens another level: the one that `reset` goes back to.
    pub(super) fn open(&mut self, level: Level) {
        let is_known = *self.now.fresh == level;
        if is_known {
            self.replace_board(level.into_board())
        } else {
            self.advance(State::new(level))
        }
    }

    pub(super) fn reset(&mut self) -> Outcome {
        let mut board = self.now.fresh.board().clone();
        for &cable in Cable::ALL {
            for &end in End::ALL {
                board.set_endpoint(cable, end, self.now.board.endpoint(cable, end))?;
            }
        }
        self.replace_board(board);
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
    use cable_core::{Cell, Rotation};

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
