//! Fields that are played by the engine, or made for paper.

use asobi_draw::mines::PaperSvg;
use asobi_draw::pages::Figure;
use asobi_request::mines::{AutoplayRequest, PaperRequest};
use jirai_core::{Autoplay, Paper};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::mines::json;
use crate::request::{read, refused};

#[derive(Serialize)]
struct Played {
    seed: u32,
    #[serde(flatten)]
    game: Autoplay,
}

#[wasm_bindgen]
pub fn autoplay(asked: Vec<String>, count: usize) -> Result<String, JsError> {
    let mut request: AutoplayRequest = read(&asked)?;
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
pub fn paper(asked: Vec<String>, language: &str) -> Result<String, JsError> {
    let (request, language) = (read::<PaperRequest>(&asked)?, language.parse()?);
    let paper = &request.paper(request.settings().seed()).map_err(refused)?;
    let draw = |answer| PaperSvg::new(paper).with_answer(answer).with_language(language);
    let [svg, answer_svg] = [false, true].map(|answer| draw(answer).to_string());
    let rules = Figure::from(paper).rules(&language.into());
    Ok(json(&Printed { paper, rules, svg, answer_svg }))
}
