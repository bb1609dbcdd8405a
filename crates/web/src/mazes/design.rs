//! The recipe that a request names.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

use asobi_request::mazes::{Requested, Selection};
use meikyuu_core::{ArrowRecipe, Kind, Mask, MazeRecipe, MixedRecipe, Scenery};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::Result;
use super::game::likely_kind;
use crate::fault::mazes::parse_given;
use crate::request::refused;
use crate::sources::{Sources, warn};

/// The `recipe` that is asked for, the `specks` that its mask dropped, and any `scenery`, as JSON.
#[wasm_bindgen(js_name = mazeDesign)]
pub fn design(sources: &Sources, kind: Option<String>, asked: Vec<String>) -> Result<String> {
    let named = asked.as_chunks().0.iter().find(|[key, _]| key == "recipe");
    let kind = parse_given(kind)?.or(named.map(|[_, recipe]| likely_kind(recipe)));
    let (recipe, specks, scenery) = made(sources, kind.unwrap_or(Kind::Maze), &asked)?;
    let mut design = json!({ "recipe": recipe, "specks": specks });
    if scenery != Scenery::default() {
        design["scenery"] = scenery.to_string().into();
    }
    Ok(design.to_string())
}

fn made(sources: &Sources, kind: Kind, asked: &[String]) -> Result<(String, u32, Scenery)> {
    let specks = |mask: Option<&Mask>| mask.map_or(0, Mask::specks);
    Ok(match kind {
        Kind::Maze => {
            let maze: MazeRecipe = found(sources, asked)?;
            (maze.to_string(), specks(maze.mask()), maze.scenery().clone())
        }
        Kind::Arrows => {
            let arrows: ArrowRecipe = found(sources, asked)?;
            (arrows.to_string(), specks(arrows.mask()), Scenery::default())
        }
        Kind::Mixed => {
            let mixed: MixedRecipe = found(sources, asked)?;
            (mixed.to_string(), specks(mixed.arrows().mask()), Scenery::default())
        }
    })
}

fn found<R: Requested>(sources: &Sources, asked: &[String]) -> Result<R> {
    // A design tells of its specks itself.
    let found = sources.read::<Selection<R>>(asked, |_| {})?.only().map_err(refused)?;
    if let Some(note) = found.passed_over() {
        warn(&note);
    }
    Ok(found.recipe)
}

pub(super) fn recipe_of(kind: Kind, asked: &[String]) -> Result<String> {
    Ok(made(&Sources::new(), kind, asked)?.0)
}
