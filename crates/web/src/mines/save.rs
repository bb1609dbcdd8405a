//! Saved games as text. The forgiving reader of `asobi-formats` would be a sixth of the download.

use jirai_core::{Limits, Record};
use wasm_bindgen::prelude::*;

use super::json;

#[wasm_bindgen(js_namespace = JSON)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn parse(text: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    fn stringify(value: &JsValue) -> Result<String, JsValue>;
}

pub(super) fn read(save: &str) -> Result<Record, JsError> {
    let (save, limit) =
        (save.strip_prefix('\u{feff}').unwrap_or(save), Limits::DEFAULT.characters());
    if save.chars().count() > limit {
        return Err(JsError::new(&format!("a saved game has at most {limit} characters")));
    }
    let compact = parse(save).and_then(|value| stringify(&value));
    let compact =
        compact.map_err(|_| JsError::new("the saved game is cut short, or is not JSON"))?;
    json::read(&compact)
        .map_err(|error| JsError::new(&format!("the saved game cannot be read: {error}")))
}
