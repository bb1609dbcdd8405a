//! Puzzles of the caller's own.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

use asobi_formats::mazes::{Content, FoundMaze};
use asobi_request::mazes::{Requested, SolveRequest};
use asobi_request::{Request, RequestError};
use meikyuu_core::{ArrowRecipe, Kind, MazeRecipe, MixedRecipe};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::Result;
use crate::fault::mazes::parse;
use crate::request::{Page, options, refused};

/// Each puzzle of a text, or of pixels as a canvas gives them, as JSON: `recipe`, `way` and `leftOut`.
#[wasm_bindgen(js_name = mazeRead)]
pub fn read(
    kind: &str,
    asked: Vec<String>,
    text: &str,
    pixels: Option<Vec<u8>>,
    width: u32,
) -> Result<String> {
    let content = match &pixels {
        Some(bytes) => Content::Pixels(width, bytes.as_chunks().0),
        None => Content::Text(text),
    };
    let found = match parse(kind)? {
        Kind::Maze => found::<MazeRecipe>(&asked, &content),
        Kind::Arrows => found::<ArrowRecipe>(&asked, &content),
        Kind::Mixed => found::<MixedRecipe>(&asked, &content),
    };
    Ok(Value::Array(found?).to_string())
}

fn found<R: Requested>(asked: &[String], content: &Content<'_, str>) -> Result<Vec<Value>> {
    // The content is given beside the request, so that it is not copied.
    let options = options(SolveRequest::<R>::TABLE, asked)?.with("file", "");
    let read = || -> std::result::Result<_, RequestError> {
        let request = SolveRequest::<R>::read(&options, &Page)?;
        if R::KIND != Kind::Maze {
            let described = |recipe| json!({ "recipe": recipe, "way": null, "leftOut": 0 });
            return Ok(content
                .recipes(request.file(), &Page)?
                .into_iter()
                .map(described)
                .collect());
        }
        let described = |FoundMaze { maze, way, left_out, .. }| {
            let way = way.map(|way| way.iter().map(|it| [it.row, it.column]).collect::<Vec<_>>());
            json!({ "recipe": maze.recipe(), "way": way, "leftOut": left_out })
        };
        Ok(content.mazes(request.file(), &Page)?.into_iter().map(described).collect())
    };
    read().map_err(refused)
}
