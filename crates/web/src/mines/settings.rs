//! Settings as a page gives them: any few of them, and perhaps as the text of attributes.

use jirai_core::Settings;
use wasm_bindgen::JsError;

const KEYS: &str = "preset, width, height, mines, grid, shape, opening, noGuess or seed";

/// Each key followed by its value. Later keys win, so a preset comes first.
pub(super) struct Asked(pub(super) Vec<String>);

impl Asked {
    pub(super) fn settings(&self) -> Result<Settings, JsError> {
        self.over(&Settings::default())
    }

    /// The settings, taking from `base` those that are not asked for.
    pub(super) fn over(&self, base: &Settings) -> Result<Settings, JsError> {
        let mut builder = base.to_builder();
        for [key, value] in self.0.as_chunks().0 {
            let number = || value.parse().map_err(|_| refusal(key, "a whole number", value));
            let switch = || value.parse().map_err(|_| refusal(key, "true or false", value));
            builder = match key.as_str() {
                "preset" => builder.with_preset(value.parse()?),
                "width" => builder.with_width(number()?),
                "height" => builder.with_height(number()?),
                "mines" => builder.with_mines(number()?),
                "grid" => builder.with_grid(value.parse()?),
                "shape" => builder.with_shape(value.parse()?),
                "opening" => builder.with_opening(value.parse()?),
                "noGuess" => builder.with_no_guess(switch()?),
                "seed" => builder.with_seed(
                    value
                        .parse()
                        .map_err(|_| refusal(key, "a whole number from 0 to 4294967295", value))?,
                ),
                _ => return Err(refusal("a setting", KEYS, key)),
            };
        }
        Ok(builder.build()?)
    }
}

pub(super) fn refusal(what: &str, wanted: &str, found: &str) -> JsError {
    JsError::new(&format!("{what} must be {wanted}, not {:?}", super::excerpt(found)))
}
