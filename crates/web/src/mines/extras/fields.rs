//! Fields that are cut to a picture, searched for, played by the engine, or made for paper.

use asobi_draw::mines::PaperSvg;
use asobi_draw::pages::Figure;
use asobi_request::mines::{AutoplayRequest, FieldRequest, PaperRequest};
use jirai_core::{Autoplay, Paper};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::mines::{deal, json};
use crate::request::refused;
use crate::sources::{Sources, warn};

/// The complete `settings`, as JSON.
#[wasm_bindgen]
pub fn cut(sources: &Sources, asked: Vec<String>) -> Result<String, JsError> {
    let settings = sources.read::<FieldRequest>(&asked, warn)?.settled().map_err(refused)?;
    Ok(serde_json::json!({ "settings": settings }).to_string())
}

#[wasm_bindgen]
pub fn seek(sources: &Sources, asked: Vec<String>) -> Result<String, JsError> {
    deal::measured(sources.read(&asked, warn)?)
}

#[derive(Serialize)]
struct Played {
    seed: u32,
    #[serde(flatten)]
    game: Autoplay,
}

#[wasm_bindgen]
pub fn autoplay(sources: &Sources, asked: Vec<String>, count: usize) -> Result<String, JsError> {
    let mut request: AutoplayRequest = sources.read(&asked, warn)?;
    let games =
        request.fields().picks().take(count).map(|pick| {
            request.play(pick).map(|(seed, game)| Played { seed, game }).map_err(refused)
        });
    Ok(json(&games.collect::<Result<Vec<_>, JsError>>()?))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Printed<'a> {
    #[serde(flatten)]
    paper: &'a Paper,
    rules: String,
    svg: String,
    answer_svg: String,
}

#[wasm_bindgen]
pub fn paper(sources: &Sources, asked: Vec<String>, language: &str) -> Result<String, JsError> {
    let (request, language) = (sources.read::<PaperRequest>(&asked, warn)?, language.parse()?);
    let paper = &request.paper(request.settings().seed()).map_err(refused)?;
    let draw = |answer| PaperSvg::new(paper).with_answer(answer).with_language(language);
    let [svg, answer_svg] = [false, true].map(|answer| draw(answer).to_string());
    let rules = Figure::from(paper).rules(&language.into());
    Ok(json(&Printed { paper, rules, svg, answer_svg }))
}
