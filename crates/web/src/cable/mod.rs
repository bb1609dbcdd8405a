//! The cable puzzle: a game, what it reports, and its picture and wording.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

mod facts;
mod picture;
mod session;

use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsError>;

/// The seed of a day's level.
#[wasm_bindgen(js_name = cableDailySeed)]
pub fn daily_seed(date: &str) -> Result<u32> {
    Ok(cable_core::daily_seed(date.parse()?))
}
