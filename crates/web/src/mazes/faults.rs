//! What is wrong with a recipe, for a player who typed it or followed a link.

use std::str::FromStr;

use meikyuu_core::{BuildError, RecipeError};
use wasm_bindgen::JsError;

use super::Result;
use crate::fault::with_fault;

pub(super) fn parse<T: FromStr<Err = RecipeError>>(text: &str) -> Result<T> {
    text.parse().map_err(|error| with_fault(&fault_of(&error), &error))
}

pub(super) fn unbuilt(error: &BuildError) -> JsError {
    let fault = match error {
        BuildError::Recipe(error) => &fault_of(error),
        BuildError::TooManyCells { .. }
        | BuildError::TooManyKeys { .. }
        | BuildError::TooManyArrowCells { .. } => "huge",
        BuildError::TooFewCells { .. } | BuildError::TooFewLockable { .. } => "tiny",
        _ => "clash",
    };
    with_fault(fault, error)
}

fn fault_of(error: &RecipeError) -> String {
    match error {
        RecipeError::WrongForm { .. } => "recipe".to_owned(),
        RecipeError::UnknownName { what, .. } => format!("choice {what}"),
        RecipeError::NotANumber { what, .. } => format!("number {what}"),
        RecipeError::NotASize { .. } => "choice size".to_owned(),
        RecipeError::TooSmall { .. } => "tiny".to_owned(),
        _ => "clash".to_owned(),
    }
}
