//! What is wrong with a recipe, for a player who typed it or followed a link.

use std::str::FromStr;

use meikyuu_core::{BuildError, MaskError, RecipeError};
use wasm_bindgen::JsError;

use super::Result;
use crate::fault::with_fault;

pub(super) fn parse<T: FromStr<Err = RecipeError>>(text: &str) -> Result<T> {
    text.parse().map_err(refused)
}

pub(super) fn parse_given<T: FromStr<Err = RecipeError>>(
    text: Option<String>,
) -> Result<Option<T>> {
    text.as_deref().map(parse).transpose()
}

pub(super) fn refused(error: RecipeError) -> JsError {
    with_fault(&fault_of(&error), &error)
}

pub(super) fn uncut(error: &MaskError) -> JsError {
    let fault = match error {
        MaskError::TooLarge { .. } => "huge",
        MaskError::Blank => "picture-blank",
        MaskError::AllDark => "picture-dark",
        MaskError::Empty | MaskError::OnlySpecks { .. } => "picture-thin",
        _ => "file",
    };
    with_fault(fault, error)
}

pub(super) fn unbuilt(error: &BuildError) -> JsError {
    let fault = match error {
        BuildError::Recipe(error) => &fault_of(error),
        BuildError::TooManyCells { .. }
        | BuildError::TooManyKeys { .. }
        | BuildError::TooManyArrowCells { .. } => "huge",
        BuildError::TooFewCells { .. } | BuildError::TooFewLockable { .. } => "tiny",
        BuildError::TooManyRooms { fit, .. } => &format!("rooms {fit}"),
        BuildError::NoPlaceToCross => "weave",
        BuildError::EndsMeet => "ends",
        BuildError::MaskInPieces => "mask",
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
        RecipeError::NotAPercentage { what, .. } => format!("number {what} 0 100"),
        RecipeError::DamagedMask { .. } => "mask".to_owned(),
        RecipeError::TooSmall { .. } => "tiny".to_owned(),
        _ => "clash".to_owned(),
    }
}
