use jirai_core::{Board, Cell, Grid, Record, ReplayError, ReplayOptions, Settings};

use super::field::first_on;
use super::keys::{FIRST, GRID, LARGE};
use super::{FieldRequest, GameRequest};
use crate::seed::DAILY;
use crate::{Given, Host, Options, Request, RequestError, Result};

/// The keys of a [`FieldRequest`], for a game or a layout that is there already.
#[derive(Clone, Debug)]
pub struct Expected<'a>(Given<'a>);

impl<'a> Expected<'a> {
    /// Checks the keys. No default holds, and no seed is drawn.
    ///
    /// # Errors
    /// As [`Table::check`](crate::Table::check).
    pub fn read(options: &'a Options, host: &'a dyn Host) -> Result<Self> {
        Ok(Self(FieldRequest::TABLE.check(options, host)?.without_defaults()))
    }

    /// Whether any key is given that a ready layout has no use for.
    fn orders_a_deal(&self) -> bool {
        self.0.keys().any(|key| ![GRID, FIRST, LARGE].iter().any(|it| it.name == key.name))
    }

    /// The grid, for a layout that does not say its own.
    ///
    /// # Errors
    /// If it is no grid.
    pub fn grid(&self) -> Result<Option<Grid>> {
        self.0.parsed(GRID)
    }

    /// The first cell, on the board of a layout.
    ///
    /// # Errors
    /// If it is no cell of the board, or a key is given that a layout has no use for.
    pub fn first_in_layout(&self, board: &Board) -> Result<Option<Cell>> {
        if self.orders_a_deal() {
            let words = "a layout is played as it is, so it takes no settings";
            return Err(
                RequestError::clash(words).with_advice("only `grid` and `first` go with it")
            );
        }
        first_on(&self.0, board, board.centre())
    }

    /// What holds a saved game to every key that is given. Where they are silent it may be as it
    /// is, except that `daily` names a whole field.
    ///
    /// # Errors
    /// As [`Request::of`], and if the keys order a deal but the game began from a layout.
    pub fn replay_options(&self, record: &Record) -> Result<ReplayOptions> {
        let (given, saved, board) = (&self.0, record.settings(), record.board());
        if let Some(grid) = self.grid()?.filter(|&grid| grid != board.grid()) {
            let found = board.grid();
            let message = format_args!("the saved game has grid {found}, where {grid} is expected");
            return Err(RequestError::refused(message));
        }
        if self.orders_a_deal() {
            let saved = saved.ok_or_else(|| RequestError::caused_by(ReplayError::NoSettings))?;
            return self.over(saved, record)?.replay_options();
        }
        let first = first_on(given, board, saved.map_or(board.centre(), Settings::usual_first))?;
        Ok(first.into_iter().fold(ReplayOptions::new(), ReplayOptions::with_first))
    }

    /// The request of the keys, with all else as in a saved game.
    ///
    /// # Errors
    /// As [`Request::of`].
    pub fn over(&self, saved: &Settings, record: &Record) -> Result<FieldRequest> {
        let saved = Some(saved).filter(|_| !self.0.has_any(&[DAILY]));
        let no_guess = saved.is_none_or(Settings::no_guess);
        let game = GameRequest::over(&self.0, saved, record.deal_options(), no_guess)?;
        FieldRequest::with_game(&self.0, game)
    }
}
