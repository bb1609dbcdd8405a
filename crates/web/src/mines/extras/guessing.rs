//! The best guess.

use asobi_draw::Language;
use asobi_draw::mines::BestText;
use jirai_core::{Game, Position};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::mines::{json, save};

/// In every language, as a board may change its own while they are on show.
#[derive(Serialize)]
struct Worded<T> {
    facts: T,
    /// By each language's tag.
    texts: Vec<(&'static str, String)>,
}

fn worded(facts: &impl Serialize, say: impl Fn(Language) -> String) -> String {
    let texts = Language::ALL.iter().map(|&language| (language.name(), say(language))).collect();
    json(&Worded { facts, texts })
}

#[wasm_bindgen(js_name = bestOfGame)]
pub fn best_of_game(save: &str, effort: &str) -> Result<String, JsError> {
    best(Game::replay(&save::read(save)?)?.view().position(), effort)
}

#[wasm_bindgen(js_name = bestOfPosition)]
pub fn best_of_position(
    rows: &str,
    grid: &str,
    mines: Option<u32>,
    effort: &str,
) -> Result<String, JsError> {
    let position = Position::parse(rows, grid.parse()?)?;
    best(&mines.into_iter().fold(position, Position::with_total), effort)
}

fn best(position: &Position, effort: &str) -> Result<String, JsError> {
    let best = position.best(effort.parse()?)?;
    let text = BestText::new(position.board(), best);
    Ok(worded(&best, |language| text.with_language(language).to_string()))
}
