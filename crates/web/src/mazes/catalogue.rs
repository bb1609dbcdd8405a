//! Finding puzzles: the level lists and the daily seed.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

use asobi_request::mazes::{LevelsRequest, Requested};
use meikyuu_core::{ArrowRecipe, Edition, Kind, MazeRecipe, MixedRecipe, Recipe, daily_seed};
use wasm_bindgen::prelude::*;

use super::Result;
use crate::fault::mazes::parse;
use crate::request;

/// The levels of a kind that pass the filters, as JSON.
#[wasm_bindgen(js_name = mazeLevels)]
pub fn levels(kind: &str, filters: Vec<String>) -> Result<String> {
    fn listed<R: Requested + serde::Serialize>(filters: &[String]) -> Result<String> {
        Ok(serde_json::to_string(request::read::<LevelsRequest<R>>(filters)?.levels())?)
    }
    match parse(kind)? {
        Kind::Maze => listed::<MazeRecipe>(&filters),
        Kind::Arrows => listed::<ArrowRecipe>(&filters),
        Kind::Mixed => listed::<MixedRecipe>(&filters),
    }
}

/// The seed of a day's puzzle.
#[wasm_bindgen(js_name = mazeDailySeed)]
pub fn seed_of_day(date: &str, kind: &str) -> Result<u32> {
    Ok(daily_seed(date.parse()?, parse(kind)?))
}

/// Where a puzzle stands among the levels. Both numbers count from 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) edition: u32,
    pub(super) level: u32,
}

pub(super) fn place_of<R: Recipe>(recipe: &R) -> Option<Place> {
    Edition::ALL.iter().zip(1..).find_map(|(list, edition)| {
        let level = list.levels::<R>().find(|level| level.recipe() == recipe)?;
        Some(Place { edition, level: level.number() })
    })
}
