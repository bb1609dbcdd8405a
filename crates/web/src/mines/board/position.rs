//! A position from elsewhere, whose mines are not known. It is advised and drawn as a game is.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use jirai_core::{Cell, Position, SolveError};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::advice::Advice;
use super::check_size;
use super::diagram::Diagram;
use super::json;
use super::look::MinesLook;

#[wasm_bindgen]
#[derive(Debug)]
pub struct MinesPosition {
    position: Position,
    advice: Advice,
}

#[wasm_bindgen]
impl MinesPosition {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, grid: &str, mines: Option<u32>) -> Result<Self, JsError> {
        let position = Position::parse(text, grid.parse()?)?;
        check_size(position.board())?;
        let position = mines.into_iter().fold(position, Position::with_total);
        Ok(Self { position, advice: Advice::default() })
    }

    pub fn hint(&mut self) -> Result<Option<String>, JsError> {
        self.advice.show_hint(self.position.hint())
    }

    pub fn odds(&mut self) -> Result<Vec<f64>, JsError> {
        self.advice.show_odds(self.position.odds(), self.position.board())
    }

    pub fn explain(&self, look: &MinesLook) -> String {
        self.advice.explain(&self.position, look)
    }

    /// The clues that no layout fits, as JSON.
    pub fn clash(&self) -> Option<String> {
        #[derive(Serialize)]
        struct Clash {
            clues: Vec<Cell>,
            total: Option<u32>,
            room: Option<[u32; 2]>,
        }
        let Err(SolveError::Contradiction { clues, total, room, .. }) = self.position.hint() else {
            return None;
        };
        Some(json(&Clash { clues, total, room }))
    }

    #[wasm_bindgen(js_name = showBest)]
    pub fn show_best(&mut self, cell: u32) {
        self.advice.best = Some(Cell::new(cell));
    }

    pub fn diagram(&self, look: &MinesLook) -> String {
        let model = self.advice.model((&self.position).into(), look);
        json(&Diagram::new(&self.position, &model))
    }

    pub fn picture(&self, look: &MinesLook) -> String {
        self.advice.svg((&self.position).into(), look).to_string()
    }
}
