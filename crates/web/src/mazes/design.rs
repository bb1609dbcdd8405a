//! The recipe that a request names.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

use asobi_request::mazes::{Requested, Selection};
use asobi_request::{Request, Value};
use meikyuu_core::{ArrowRecipe, Kind, Mask, MazeRecipe, MixedRecipe};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::faults::parse_given;
use super::game::likely_kind;
use super::{Result, warn};
use crate::request::{Page, options, refused};

/// The `recipe` that is asked for, and the `specks` that its mask dropped, as JSON.
///
/// A mask is `text`, which keeps its spaces, or `pixels` as a canvas gives them, `width` to a row.
#[wasm_bindgen(js_name = mazeDesign)]
pub fn design(
    kind: Option<String>,
    asked: Vec<String>,
    text: Option<String>,
    pixels: Option<Vec<u8>>,
    width: u32,
) -> Result<String> {
    let named = asked.as_chunks().0.iter().find(|[key, _]| key == "recipe");
    let kind = parse_given(kind)?.or(named.map(|[_, recipe]| likely_kind(recipe)));
    let mask = text.map(Value::Text).or(pixels.map(|bytes| Value::Pixels { width, bytes }));
    let (recipe, specks) = recipe_of(kind.unwrap_or(Kind::Maze), &asked, mask)?;
    Ok(json!({ "recipe": recipe, "specks": specks }).to_string())
}

pub(super) fn recipe_of(
    kind: Kind,
    asked: &[String],
    mask: Option<Value>,
) -> Result<(String, u32)> {
    match kind {
        Kind::Maze => found(asked, mask, MazeRecipe::mask),
        Kind::Arrows => found(asked, mask, ArrowRecipe::mask),
        Kind::Mixed => found(asked, mask, |recipe: &MixedRecipe| recipe.arrows().mask()),
    }
}

fn found<R: Requested>(
    asked: &[String],
    mask: Option<Value>,
    mask_of: fn(&R) -> Option<&Mask>,
) -> Result<(String, u32)> {
    let options = mask
        .into_iter()
        .fold(options(Selection::<R>::TABLE, asked)?, |all, mask| all.with("mask", mask));
    let found = Selection::<R>::read(&options, &Page).and_then(|it| it.only()).map_err(refused)?;
    if let Some(note) = found.passed_over() {
        warn(&format!("asobi: {note}"));
    }
    Ok((found.recipe.to_string(), mask_of(&found.recipe).map_or(0, Mask::specks)))
}
