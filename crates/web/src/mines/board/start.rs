//! The ways in which a game begins: from settings, a layout, a save, or itself.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use asobi_request::Request;
use asobi_request::mines::{Expected, FieldRequest};
use jirai_core::{Cell, Game, Layout};
use wasm_bindgen::prelude::*;

use super::game::MinesGame;
use super::{check_size, save};
use crate::fault::with_fault;
use crate::request::{Page, options, read, refused};

#[wasm_bindgen]
impl MinesGame {
    /// The field is not dealt yet, since a board leaves that to its worker.
    #[wasm_bindgen(constructor)]
    pub fn new(asked: Vec<String>) -> Result<Self, JsError> {
        let mut request: FieldRequest = read(&asked)?;
        check_size(request.game().settings().board())?;
        let seed = request.settled().map_err(refused)?.seed();
        Self::opening_at(request.game().game(seed), request.fixed_first())
    }

    #[wasm_bindgen(js_name = ofLayout)]
    pub fn of_layout(text: &str, asked: Vec<String>) -> Result<Self, JsError> {
        let options = options(FieldRequest::TABLE, &asked)?;
        let expected = Expected::read(&options, &Page).map_err(refused)?;
        let layout = Layout::parse(text, expected.grid().map_err(refused)?.unwrap_or_default())?;
        check_size(layout.board())?;
        let first = expected.first_in_layout(layout.board()).map_err(refused)?;
        Self::opening_at(Game::from_layout(layout), first)
    }

    /// A player's own save, which must agree with whatever is asked for. Its field is not dealt
    /// again to check that.
    pub fn resume(save: &str, asked: Vec<String>) -> Result<Self, JsError> {
        let (record, options) = (save::read(save)?, options(FieldRequest::TABLE, &asked)?);
        let expected = Expected::read(&options, &Page).map_err(refused)?;
        let first = match record.settings() {
            None => expected.first_in_layout(record.board()).map_err(refused)?,
            Some(saved) => {
                let mut request = expected.over(saved, &record).map_err(refused)?;
                let is_dealt_so = request.game().options().grade() == record.deal_options().grade();
                if !is_dealt_so || request.settled().map_err(refused)? != *saved {
                    return Err(JsError::new(
                        "the saved game is of other settings than the board's",
                    ));
                }
                request.fixed_first()
            }
        };
        Self::opening_at(Game::replay(&record)?, first)
    }

    /// A stranger's save, held to what a server expects: the whole field that the keys ask for, or
    /// else those keys alone.
    pub fn replay(save: &str, asked: Vec<String>, is_whole: bool) -> Result<Self, JsError> {
        let (record, options) = (save::read(save)?, options(FieldRequest::TABLE, &asked)?);
        let expected = match is_whole {
            true => FieldRequest::read(&options, &Page).and_then(|mut it| it.replay_options()),
            false => Expected::read(&options, &Page).and_then(|it| it.replay_options(&record)),
        };
        Ok(Game::replay_with(&record, &expected.map_err(refused)?)?.into())
    }

    /// The game before its first move. It stays helped if it is.
    pub fn restarted(&self) -> Self {
        self.game.at(0).expect("no move has to be played for it").into()
    }

    #[wasm_bindgen(js_name = hasMinesOf)]
    pub fn has_mines_of(&self, other: &Self) -> bool {
        self.game.layout() == other.game.layout()
    }

    /// The cell that the request opens the field at, unless the player chooses.
    #[wasm_bindgen(js_name = askedFirst)]
    pub fn asked_first(&self) -> Option<u32> {
        self.asked_first.map(Cell::number)
    }

    fn opening_at(game: Game, first: Option<Cell>) -> Result<Self, JsError> {
        match first.filter(|&cell| game.layout().is_some_and(|layout| layout.is_mine(cell))) {
            Some(mine) => {
                Err(with_fault("first", &format!("the first cell, {mine}, holds a mine")))
            }
            None => Ok(Self { asked_first: first, ..game.into() }),
        }
    }
}
