//! Settings and dealing, a game with its advice, and what the board shows of it.

mod advice;
mod diagram;
mod game;
mod look;
mod picture;
mod position;
mod start;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use asobi_request::mines::{FieldRequest, GameRequest};
use jirai_core::{Board, Cell, Limits};
use wasm_bindgen::prelude::*;

use super::{deal, json, save};
use crate::request::{read, refused};

/// The checked and complete `settings`, and their usual `first` cell, as JSON.
#[wasm_bindgen(js_name = completeSettings)]
pub fn complete_settings(asked: Vec<String>) -> Result<String, JsError> {
    let request: GameRequest = read(&asked)?;
    let (first, settings) = (request.settings().usual_first(), json(request.settings()));
    Ok(format!(r#"{{"settings":{settings},"first":{first}}}"#))
}

/// A deal as JSON, for a game to attach.
#[wasm_bindgen(js_name = dealField)]
pub fn deal_field(asked: Vec<String>) -> Result<String, JsError> {
    Ok(json(&read::<FieldRequest>(&asked)?.first_deal().map_err(refused)?))
}

#[wasm_bindgen(js_name = measuredDeal)]
pub fn measured_deal(asked: Vec<String>) -> Result<String, JsError> {
    deal::measured(read(&asked)?)
}

/// Holds a game or a position to the classic limits.
fn check_size(board: &Board) -> Result<(), JsError> {
    Ok(Limits::DEFAULT.check_size(board.width(), board.height())?)
}

fn numbers(cells: &[Cell]) -> Vec<u32> {
    cells.iter().map(|cell| cell.number()).collect()
}

fn cells(numbers: &[u32]) -> Vec<Cell> {
    numbers.iter().copied().map(Cell::new).collect()
}
