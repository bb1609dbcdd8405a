//! Finding puzzles: the level lists and the daily seed.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

use meikyuu_core::{
    ArrowRecipe, Kind, MazeFilter, MazeRecipe, MixedRecipe, RatingRange, Recipe, daily_seed,
};
use wasm_bindgen::prelude::*;

use super::faults::parse;
use super::{Result, excerpt};
use crate::fault::with_fault;

/// The levels of a kind that pass the filters, as JSON.
#[wasm_bindgen(js_name = mazeLevels)]
pub fn levels(
    kind: &str,
    rating: &str,
    shape: Option<String>,
    mode: Option<String>,
    size: Option<String>,
) -> Result<String> {
    let rating: RatingRange = rating.parse()?;
    match kind.parse()? {
        Kind::Maze => {
            let mut filter = MazeFilter::new().with_rating(rating);
            if let Some(shape) = shape {
                filter = filter.with_shape(shape.parse()?);
            }
            if let Some(mode) = mode {
                filter = filter.with_mode(mode.parse()?);
            }
            if let Some(size) = size {
                filter = filter.with_size(size.parse()?);
            }
            Ok(serde_json::to_string(&filter.levels().collect::<Vec<_>>())?)
        }
        _ if shape.or(mode).or(size).is_some() => {
            Err(JsError::new("shape, mode and size filter only mazes: use rating"))
        }
        Kind::Arrows => rated::<ArrowRecipe>(rating),
        Kind::Mixed => rated::<MixedRecipe>(rating),
    }
}

fn rated<R: Recipe + serde::Serialize>(rating: RatingRange) -> Result<String> {
    let levels: Vec<_> = R::levels().filter(|level| rating.contains(level.rating())).collect();
    Ok(serde_json::to_string(&levels)?)
}

/// The seed of a day's puzzle.
#[wasm_bindgen(js_name = mazeDailySeed)]
pub fn seed_of_day(date: &str, kind: &str) -> Result<u32> {
    Ok(daily_seed(date.parse()?, parse(kind)?))
}

/// The recipe of the level whose number is this text.
pub(super) fn level_recipe(kind: Kind, number: &str) -> Result<String> {
    match kind {
        Kind::Maze => recipe_in::<MazeRecipe>(number),
        Kind::Arrows => recipe_in::<ArrowRecipe>(number),
        Kind::Mixed => recipe_in::<MixedRecipe>(number),
    }
}

fn recipe_in<R: Recipe>(number: &str) -> Result<String> {
    let level = number.trim().parse().ok().and_then(R::level).ok_or_else(|| {
        let (kind, number, last) = (R::KIND, excerpt(number), R::LEVELS);
        let message = format!("there is no {kind} level {number:?}: use 1 to {last}");
        with_fault(&format!("number level 1 {last}"), &message)
    })?;
    Ok(level.recipe().to_string())
}

/// The number of the level that has this recipe.
pub(super) fn level_of<R: Recipe>(recipe: &R) -> Option<u32> {
    R::levels().find(|level| level.recipe() == *recipe).map(|level| level.number())
}
