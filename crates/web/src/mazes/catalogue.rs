//! Finding puzzles: the level lists and the daily seed.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

use meikyuu_core::{
    ArrowRecipe, Edition, Kind, MazeFilter, MazeRecipe, MixedRecipe, RatingRange, Recipe,
    daily_seed,
};
use wasm_bindgen::prelude::*;

use super::faults::parse;
use super::{Result, excerpt};
use crate::fault::with_fault;

/// The levels of a kind that pass the filters, as JSON.
#[wasm_bindgen(js_name = mazeLevels)]
pub fn levels(
    kind: &str,
    edition: &str,
    rating: &str,
    shape: Option<String>,
    mode: Option<String>,
    size: Option<String>,
) -> Result<String> {
    let (edition, rating): (Edition, RatingRange) = (parse(edition)?, rating.parse()?);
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
            Ok(serde_json::to_string(&filter.levels(edition).collect::<Vec<_>>())?)
        }
        _ if shape.or(mode).or(size).is_some() => {
            Err(JsError::new("shape, mode and size filter only mazes: use rating"))
        }
        Kind::Arrows => rated::<ArrowRecipe>(edition, rating),
        Kind::Mixed => rated::<MixedRecipe>(edition, rating),
    }
}

fn rated<D: Recipe + serde::Serialize>(edition: Edition, rating: RatingRange) -> Result<String> {
    let levels: Vec<_> =
        edition.levels::<D>().filter(|level| rating.contains(level.rating())).collect();
    Ok(serde_json::to_string(&levels)?)
}

/// The seed of a day's puzzle.
#[wasm_bindgen(js_name = mazeDailySeed)]
pub fn seed_of_day(date: &str, kind: &str) -> Result<u32> {
    Ok(daily_seed(date.parse()?, parse(kind)?))
}

/// The recipe of the level whose number is this text.
pub(super) fn level_recipe(kind: Kind, edition: Edition, number: &str) -> Result<String> {
    match kind {
        Kind::Maze => recipe_in::<MazeRecipe>(edition, number),
        Kind::Arrows => recipe_in::<ArrowRecipe>(edition, number),
        Kind::Mixed => recipe_in::<MixedRecipe>(edition, number),
    }
}

fn recipe_in<D: Recipe>(edition: Edition, number: &str) -> Result<String> {
    let level = number.trim().parse().ok().and_then(|number| edition.level::<D>(number));
    let level = level.ok_or_else(|| {
        let (kind, number, last) = (D::KIND, excerpt(number), edition.level_count(D::KIND));
        let message = format!("there is no {kind} level {number:?}: use 1 to {last}");
        with_fault(&format!("number level 1 {last}"), &message)
    })?;
    Ok(level.recipe().to_string())
}

/// Where a puzzle stands among the levels. Both numbers count from 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) edition: u32,
    pub(super) level: u32,
}

pub(super) fn place_of<D: Recipe>(design: &D) -> Option<Place> {
    Edition::ALL.iter().zip(1..).find_map(|(list, edition)| {
        let level = list.levels::<D>().find(|level| level.recipe() == design)?;
        Some(Place { edition, level: level.number() })
    })
}
