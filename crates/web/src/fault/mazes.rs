//! What is wrong with a recipe, for a player who typed it or followed a link.

use std::any::Any;
use std::error::Error;
use std::str::FromStr;

use asobi_request::mazes::NoSuchLevel;
use meikyuu_core::{BuildError, RecipeError};
use wasm_bindgen::JsError;

use super::with_fault;

pub(crate) fn parse<T: FromStr<Err = RecipeError>>(text: &str) -> Result<T, JsError> {
    text.parse().map_err(refused)
}

pub(crate) fn parse_given<T: FromStr<Err = RecipeError>>(
    text: Option<String>,
) -> Result<Option<T>, JsError> {
    text.as_deref().map(parse).transpose()
}

pub(crate) fn refused(error: impl Error + 'static) -> JsError {
    with_fault(&fault_of(&error).unwrap_or_default(), &error)
}

pub(crate) fn fault_of(cause: &dyn Any) -> Option<String> {
    let level =
        || cause.downcast_ref().map(|NoSuchLevel { last, .. }| format!("number level 1 {last}"));
    let recipe = || cause.downcast_ref().map(of_recipe);
    cause.downcast_ref().map(of_building).or_else(recipe).or_else(level)
}

fn of_building(error: &BuildError) -> String {
    let fault = match error {
        BuildError::Recipe(error) => &of_recipe(error),
        BuildError::TooManyCells { .. }
        | BuildError::TooManyKeys { .. }
        | BuildError::TooManyArrowCells { .. } => "huge",
        BuildError::TooFewCells { .. }
        | BuildError::TooFewLockable { .. }
        | BuildError::TooFewKeys { .. } => "tiny",
        BuildError::TooManyRooms { fit, .. } => &format!("rooms {fit}"),
        BuildError::NoPlaceToCross => "weave",
        BuildError::EndsMeet => "ends",
        BuildError::MaskInPieces => "mask",
        BuildError::Maze(_) | BuildError::Arrows(_) | BuildError::DamagedRecipe => "recipe",
        _ => "clash",
    };
    fault.to_owned()
}

fn of_recipe(error: &RecipeError) -> String {
    match error {
        RecipeError::WrongForm { .. } | RecipeError::DamagedArrow { .. } => "recipe".to_owned(),
        RecipeError::UnknownName { what, .. } => format!("choice {what}"),
        RecipeError::NotANumber { what, .. } => format!("number {what}"),
        RecipeError::NotASize { .. } => "choice size".to_owned(),
        RecipeError::NotAPercentage { what, .. } => format!("number {what} 0 100"),
        RecipeError::DamagedMask { .. } => "mask".to_owned(),
        RecipeError::TooSmall { .. } => "tiny".to_owned(),
        _ => "clash".to_owned(),
    }
}
