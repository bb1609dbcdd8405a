//! Saved games as text. The forgiving reader of `asobi-formats` would be a sixth of the download.

use alloc::format;

use jirai_core::{Limits, Record};
use wasm_bindgen::JsError;

pub(super) fn read(save: &str) -> Result<Record, JsError> {
    let (save, limit) =
        (save.strip_prefix('\u{feff}').unwrap_or(save), Limits::DEFAULT.characters());
    if save.chars().count() > limit {
        return Err(JsError::new(&format!("a saved game has at most {limit} characters")));
    }
    serde_json::from_str(save)
        .map_err(|error| JsError::new(&format!("the saved game cannot be read: {error}")))
}
