//! A position from elsewhere, whose mines are not known. It is advised and drawn as a game is.

use jirai_core::Position;
use wasm_bindgen::prelude::*;

use super::advice::Advice;
use super::check_size;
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

    pub fn picture(&self, look: &MinesLook) -> String {
        self.advice.svg((&self.position).into(), look).to_string()
    }
}
