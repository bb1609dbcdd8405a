//! Settings as a page gives them: any few of them, and perhaps as the text of attributes.

use std::str::FromStr;

use jirai_core::{Board, Grid, NameError, Position, Settings, Shape};
use wasm_bindgen::JsError;

use super::{faults, json};
use crate::fault::with_fault;

const KEYS: &str = "preset, width, height, mines, grid, shape, mask, opening, noGuess or seed";

/// Each key followed by its value. Later keys win, so a preset comes first.
pub(super) struct Asked(pub(super) Vec<String>);

impl Asked {
    pub(super) fn settings(&self) -> Result<Settings, JsError> {
        self.over(&Settings::default())
    }

    /// The settings, taking from `base` those that are not asked for.
    pub(super) fn over(&self, base: &Settings) -> Result<Settings, JsError> {
        let (mut builder, mut grid) = (base.to_builder(), base.grid());
        let mut mask = base.mask().map(|mask| Position::new(mask.clone()).to_string());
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
                "grid" => {
                    grid = name(key, value)?;
                    builder.with_grid(grid)
                }
                "mask" => {
                    mask = Some(value.clone());
                    builder
                }
                "shape" => builder.with_shape(name(key, value)?),
                "opening" => builder.with_opening(name(key, value)?),
                "noGuess" => builder.with_no_guess(switch()?),
                "seed" => builder.with_seed(number("a whole number from 0 to 4294967295")?),
                _ => return Err(JsError::new(&refusal("a setting", KEYS, key))),
            };
        }
        let built = match mask {
            None => builder.build(),
            Some(rows) => {
                let mask = self.board_of(&rows, grid)?;
                if base.mask().is_none() && !self.has_mines() {
                    builder = builder.with_mines(Settings::fitting_mines(&mask));
                }
                builder.with_mask(mask).build()
            }
        };
        built.map_err(|error| faults::of_settings(&error))
    }

    pub(super) fn has_mines(&self) -> bool {
        self.0.as_chunks().0.iter().any(|[key, _]| key == "mines" || key == "preset")
    }

    /// A mask has a size and a shape of its own, which those that are asked for must not gainsay.
    fn board_of(&self, rows: &str, grid: Grid) -> Result<Board, JsError> {
        let is_blank = rows.bytes().all(|sign| matches!(sign, b'#' | b'-' | b'/' | ..=b' '));
        let agrees = |mask: &Board| {
            self.0.as_chunks().0.iter().all(|[key, value]| match key.as_str() {
                "width" => value.parse() == Ok(mask.width()),
                "height" => value.parse() == Ok(mask.height()),
                "shape" => value.parse() == Ok(Shape::Rectangle),
                _ => true,
            })
        };
        let position = Position::parse(rows, grid).ok().filter(|_| is_blank);
        let wanted = "rows of # and - that fill the width and height, with no shape";
        let mask = position.map(|position| position.board().clone()).filter(agrees);
        mask.ok_or_else(|| with_fault("choice shape", &refusal("mask", wanted, rows)))
    }
}

pub(super) fn name<T: FromStr<Err = NameError>>(key: &str, value: &str) -> Result<T, JsError> {
    value.parse().map_err(|error| with_fault(&format!("choice {key}"), &error))
}

pub(super) fn refusal(what: &str, wanted: &str, found: &str) -> String {
    format!("{what} must be {wanted}, not {}", json::quoted(found))
}
