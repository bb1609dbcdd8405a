//! Going back in a game.

use alloc::vec::Vec;

use super::game::{DealRequest, Field};
use crate::{Change, Game, Move, Status, Unavailable};

impl Game {
    /// The game as it stood after so many moves, or `None` if it has fewer. It plays them again.
    ///
    /// Before the first reveal it has no field, and is to be dealt with the
    /// [`deal_options`](Self::deal_options) that this game has kept.
    pub fn at(&self, moves: usize) -> Option<Self> {
        let moves = self.moves.get(..moves)?;
        let mut game = match self.field.settings().cloned() {
            // A field belongs to its first cell, so it goes when that reveal does.
            Some(settings) if !moves.iter().any(|played| matches!(played, Move::Reveal(_))) => {
                Self::start(Field::Undealt(DealRequest { settings, options: self.deal_options() }))
            }
            _ => Self::start(self.field.clone()),
        };
        game.view.helped = self.view.helped;
        let mut changed = Vec::new();
        for &played in moves {
            changed.clear();
            game.apply(played, &mut changed).ok()?;
        }
        Some(game)
    }

    /// A lost game as it stood before the fatal move, which is where to ask for hints and odds:
    /// afterwards the exploded mine would count as evidence. `None` for any other game.
    pub fn before_loss(&self) -> Option<Self> {
        self.at(self.moves.len().checked_sub(1).filter(|_| self.status() == Status::Lost)?)
    }

    /// Takes back the last move, even one that ended the game, which then counts as helped. It
    /// costs as much as playing the others again.
    ///
    /// # Errors
    /// [`Unavailable::NothingToUndo`].
    pub fn undo(&mut self) -> Result<Change, Unavailable> {
        let earlier = self.moves.len().checked_sub(1).and_then(|moves| self.at(moves));
        let later = core::mem::replace(self, earlier.ok_or(Unavailable::NothingToUndo)?);
        self.view.helped = true;
        let differs = |&cell: &_| self.view.face(cell) != later.view.face(cell);
        let cells = self.view.board().cells().filter(differs).collect();
        Ok(Change { cells, status: self.status() })
    }
}
