//! Errors that a player can meet. Each lines.ts under ts/ puts its faults into words.

#[cfg(feature = "cable")]
pub(crate) mod cable;
#[cfg(feature = "charter")]
pub(crate) mod charter;
#[cfg(any(feature = "mazes", feature = "mines-extras"))]
pub(crate) mod masks;
#[cfg(feature = "mazes")]
pub(crate) mod mazes;
#[cfg(any(feature = "mines", feature = "mines-extras"))]
pub(crate) mod mines;

use alloc::string::ToString;
use core::fmt::Display;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = Reflect)]
extern "C" {
    fn set(target: JsValue, key: &str, value: &str);
}

/// An error with the library's message and a `fault`: its kind, then its facts, with spaces between.
pub(crate) fn with_fault(fault: &str, message: &dyn Display) -> JsError {
    let error = JsError::new(&message.to_string());
    set(error.clone().into(), "fault", fault);
    error
}
