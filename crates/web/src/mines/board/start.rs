//! The ways in which a game begins: from settings, a layout, a save, or itself.

use jirai_core::{Cell, DealOptions, Game, Layout, ReplayOptions, Settings};
use wasm_bindgen::prelude::*;

use super::game::MinesGame;
use super::settings::{Asked, name, refusal};
use super::{check_size, json, save};
use crate::fault::with_fault;

#[wasm_bindgen]
impl MinesGame {
    #[wasm_bindgen(constructor)]
    pub fn new(asked: Vec<String>, grade: Option<String>) -> Result<Self, JsError> {
        let game = Game::new(Asked(asked).settings()?);
        Ok(game.with_deal_options(graded(DealOptions::new(), grade)?).into())
    }

    #[wasm_bindgen(js_name = ofLayout)]
    pub fn of_layout(text: &str, grid: &str) -> Result<Self, JsError> {
        let layout = Layout::parse(text, name("grid", grid)?)?;
        check_size(layout.board())?;
        Ok(Game::from_layout(layout).into())
    }

    /// A player's own save, which must agree with whatever is asked for.
    pub fn resume(save: &str, asked: Vec<String>, grade: Option<String>) -> Result<Self, JsError> {
        let (record, asked) = (save::read(save)?, Asked(asked));
        let agrees = match record.settings() {
            Some(saved) => asked.over(saved).is_ok_and(|settings| settings == *saved),
            None => asked.0.is_empty(),
        };
        let options = record.deal_options();
        let is_of_grade = graded(options, grade)? == options;
        if !agrees || !is_of_grade {
            return Err(JsError::new("the saved game is of other settings than the board's"));
        }
        Ok(Game::replay(&record)?.into())
    }

    /// A stranger's save, held to the settings that a server expects and deals in this way.
    pub fn replay(
        save: &str,
        asked: Option<Vec<String>>,
        deal_options: &str,
        first: Option<u32>,
    ) -> Result<Self, JsError> {
        let mut options = ReplayOptions::new().with_deal_options(json::read(deal_options)?);
        if let Some(asked) = asked {
            options = options.with_settings(Asked(asked).settings()?);
        }
        if let Some(first) = first {
            options = options.with_first(Cell::new(first));
        }
        Ok(Game::replay_with(&save::read(save)?, &options)?.into())
    }

    /// The game before its first move.
    pub fn restarted(&self) -> Self {
        let of_settings = self.game.settings().cloned().map(Game::new);
        let of_layout = || self.game.layout().cloned().map(Game::from_layout);
        let fresh = of_settings.or_else(of_layout).unwrap_or_else(|| self.game.clone());
        fresh.with_deal_options(self.game.deal_options()).into()
    }

    #[wasm_bindgen(js_name = hasMinesOf)]
    pub fn has_mines_of(&self, other: &Self) -> bool {
        self.game.layout() == other.game.layout()
    }

    /// The cell that a number or `centre` names, if a game can open with it.
    #[wasm_bindgen(js_name = firstCell)]
    pub fn first_cell(&self, first: &str) -> Result<u32, JsError> {
        let board = self.game.view().board();
        let cell = first.parse().map(Cell::new).ok();
        let is_safe = |cell| !self.game.layout().is_some_and(|layout| layout.is_mine(cell));
        let centre = || self.game.settings().map_or(board.centre(), Settings::usual_first);
        let cell = cell.or((first == "centre").then(centre));
        let cell = cell.filter(|&cell| board.contains(cell) && is_safe(cell));
        let wanted = "the number of a safe cell of the board, or centre";
        cell.map(Cell::number).ok_or_else(|| with_fault("first", &refusal("first", wanted, first)))
    }
}

fn graded(options: DealOptions, grade: Option<String>) -> Result<DealOptions, JsError> {
    grade.map_or(Ok(options), |grade| Ok(options.with_grade(name("grade", &grade)?)))
}
