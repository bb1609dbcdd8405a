//! Settings and dealing, a game with its advice, and what the board shows of it.

mod advice;
mod diagram;
mod game;
mod look;
mod picture;
mod position;
mod start;

use jirai_core::{Board, Cell, Date, DealOptions, Dealer, Limits, Settings};
use wasm_bindgen::prelude::*;

use super::settings::{self, Asked};
use super::{faults, json, save};

/// The checked and complete settings, as JSON.
#[wasm_bindgen(js_name = completeSettings)]
pub fn complete_settings(asked: Vec<String>) -> Result<String, JsError> {
    Ok(json::write(&Asked(asked).settings()?))
}

/// A day's settings and first cell, as JSON.
#[wasm_bindgen(js_name = dailyField)]
pub fn daily_field(date: &str, grid: &str) -> Result<String, JsError> {
    let settings = Settings::daily(date.parse::<Date>()?, grid.parse()?);
    let (first, settings) = (settings.board().centre(), json::write(&settings));
    Ok(format!(r#"{{"settings":{settings},"first":{first}}}"#))
}

/// A deal as JSON, from the centre unless a first cell is given.
#[wasm_bindgen(js_name = dealField)]
pub fn deal_field(
    asked: Vec<String>,
    first: Option<u32>,
    options: &str,
) -> Result<String, JsError> {
    let settings = Asked(asked).settings()?;
    let first = first.map_or(settings.usual_first(), Cell::new);
    let options: DealOptions = json::read(options)?;
    let deal = Dealer::with_options(&settings, options)
        .and_then(|mut dealer| dealer.deal(settings.seed(), first));
    Ok(json::write(&deal.map_err(|error| faults::of_deal(&error))?))
}

/// Holds a board that was given as text to the limits that settings have.
fn check_size(board: &Board) -> Result<(), JsError> {
    Ok(Limits::DEFAULT.check_size(board.width(), board.height())?)
}

fn numbers(cells: &[Cell]) -> Vec<u32> {
    cells.iter().map(|cell| cell.number()).collect()
}
