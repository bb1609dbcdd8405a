//! Which moment of a saved game is asked about.

use asobi_draw::{Language, say};
use clap::Args;
use jirai_core::{Game, Position};

use crate::failure::{Failure, Outcome};

#[derive(Clone, Copy, Debug, Args)]
pub(super) struct AtFlag {
    /// In a saved game, the position after so many moves [default: the last]
    #[arg(long, value_name = "MOVE")]
    pub(super) at: Option<usize>,
}

impl AtFlag {
    pub(super) fn of(self, game: Game) -> Outcome<Game> {
        let Some(at) = self.at else { return Ok(game) };
        game.at(at).ok_or_else(|| {
            Failure::refused(format_args!("the game has no move {at}"))
                .with_advice(format_args!("give --at 0 to {}", game.moves().len()))
        })
    }
}

/// A position to reason about.
pub(super) struct Moment {
    pub(super) position: Position,
    /// The move that lost the game, if the position is the one before it.
    pub(super) fatal_move: Option<usize>,
}

impl Moment {
    pub(super) fn of(game: &Game) -> Self {
        let before = game.before_loss();
        let position = before.as_ref().unwrap_or(game).view().position().clone();
        Self { position, fatal_move: before.map(|_| game.moves().len()) }
    }

    /// The words about the position, after a line that says so if it is not the game's last.
    pub(super) fn tell(&self, words: impl std::fmt::Display, language: Language) -> String {
        let Some(number) = self.fatal_move else { return words.to_string() };
        format!("{}\n{words}", say!(language, mines::before_loss(number)))
    }
}
