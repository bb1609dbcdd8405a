//! Mazes, arrows and mixed puzzles.

mod aim;
mod catalogue;
mod design;
mod facts;
mod game;
mod heading;
mod own;
mod picture;
mod session;
mod steering;

use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsError>;

/// The start of a caller's text, for a message.
fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
