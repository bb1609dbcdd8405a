//! Settings as a page gives them: any few of them, and perhaps as the text of attributes.

use std::str::FromStr;

use jirai_core::{NameError, Settings};
use wasm_bindgen::JsError;

use super::{faults, json};
use crate::fault::with_fault;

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
            let refuse =
                |kind, wanted| with_fault(&format!("{kind} {key}"), &refusal(key, wanted, value));
            let number = |wanted| value.parse().map_err(|_| refuse("number", wanted));
            let switch = || value.parse().map_err(|_| refuse("choice", "true or false"));
            builder = match key.as_str() {
                "preset" => builder.with_preset(name(key, value)?),
                "width" => builder.with_width(number("a whole number")?),
                "height" => builder.with_height(number("a whole number")?),
                "mines" => builder.with_mines(number("a whole number")?),
                "grid" => builder.with_grid(name(key, value)?),
                "shape" => builder.with_shape(name(key, value)?),
                "opening" => builder.with_opening(name(key, value)?),
                "noGuess" => builder.with_no_guess(switch()?),
                "seed" => builder.with_seed(number("a whole number from 0 to 4294967295")?),
                _ => return Err(JsError::new(&refusal("a setting", KEYS, key))),
            };
        }
        builder.build().map_err(|error| faults::of_settings(&error))
    }
}

pub(super) fn name<T: FromStr<Err = NameError>>(key: &str, value: &str) -> Result<T, JsError> {
    value.parse().map_err(|error| with_fault(&format!("choice {key}"), &error))
}

pub(super) fn refusal(what: &str, wanted: &str, found: &str) -> String {
    format!("{what} must be {wanted}, not {}", json::quoted(found))
}
