//! The recipe that a request names.

use asobi_request::mazes::{Requested, Selection};
use asobi_request::{Decoded, File, Front, Host, Request, RequestError, Source, Value};
use meikyuu_core::{ArrowRecipe, Kind, Mask, MazeRecipe, MixedRecipe, Scenery, wrap_name};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::faults::parse_given;
use super::game::likely_kind;
use super::{Result, warn};
use crate::request::{Page, options, refused};

/// The parts of a request that must come as they are: pictures, and text that keeps its spaces.
#[wasm_bindgen(js_name = MazeSources)]
#[derive(Debug, Default)]
pub struct Sources {
    values: Vec<(String, Value)>,
    letters: Option<(u32, Vec<u8>)>,
}

#[wasm_bindgen(js_class = MazeSources)]
impl Sources {
    /// None yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds text.
    pub fn text(&mut self, key: String, text: String) {
        self.values.push((key, text.into()));
    }

    /// Adds pixels as a canvas gives them, `width` to a row.
    pub fn pixels(&mut self, key: String, width: u32, bytes: Vec<u8>) {
        self.values.push((key, Value::Pixels { width, bytes }));
    }

    /// The lines in which words are set.
    pub fn lines(words: &str) -> String {
        wrap_name(words)
    }

    /// Adds the pixels of those lines.
    pub fn letters(&mut self, width: u32, bytes: Vec<u8>) {
        self.letters = Some((width, bytes));
    }

    /// The `recipe` that is asked for, the `specks` that its mask dropped, and any `scenery`, as JSON.
    pub fn design(&self, kind: Option<String>, asked: Vec<String>) -> Result<String> {
        let named = asked.as_chunks().0.iter().find(|[key, _]| key == "recipe");
        let kind = parse_given(kind)?.or(named.map(|[_, recipe]| likely_kind(recipe)));
        let (recipe, specks, scenery) = self.made(kind.unwrap_or(Kind::Maze), &asked)?;
        let mut design = json!({ "recipe": recipe, "specks": specks });
        if scenery != Scenery::default() {
            design["scenery"] = scenery.to_string().into();
        }
        Ok(design.to_string())
    }
}

impl Sources {
    fn made(&self, kind: Kind, asked: &[String]) -> Result<(String, u32, Scenery)> {
        let specks = |mask: Option<&Mask>| mask.map_or(0, Mask::specks);
        Ok(match kind {
            Kind::Maze => {
                let maze: MazeRecipe = self.found(asked)?;
                (maze.to_string(), specks(maze.mask()), maze.scenery().clone())
            }
            Kind::Arrows => {
                let arrows: ArrowRecipe = self.found(asked)?;
                (arrows.to_string(), specks(arrows.mask()), Scenery::default())
            }
            Kind::Mixed => {
                let mixed: MixedRecipe = self.found(asked)?;
                (mixed.to_string(), specks(mixed.arrows().mask()), Scenery::default())
            }
        })
    }

    fn found<R: Requested>(&self, asked: &[String]) -> Result<R> {
        let mut options = options(Selection::<R>::TABLE, asked)?;
        self.values.iter().for_each(|(key, value)| options.push(key, value.clone()));
        let found =
            Selection::<R>::read(&options, self).and_then(|it| it.only()).map_err(refused)?;
        if let Some(note) = found.passed_over() {
            warn(&format!("asobi: {note}"));
        }
        Ok(found.recipe)
    }
}

impl Host for Sources {
    fn front(&self) -> Front {
        Page.front()
    }

    fn now(&self) -> Option<u64> {
        Page.now()
    }

    fn decode(
        &self,
        source: Source<'_>,
        font: Option<&File>,
    ) -> std::result::Result<Decoded, RequestError> {
        match (source, &self.letters) {
            (Source::Words(_), Some((width, bytes))) => Decoded::of_canvas(*width, bytes),
            _ => Page.decode(source, font),
        }
    }
}

pub(super) fn recipe_of(kind: Kind, asked: &[String]) -> Result<String> {
    Ok(Sources::new().made(kind, asked)?.0)
}
