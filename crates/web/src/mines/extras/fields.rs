//! Fields that are sought among seeds, played by the engine, or made for paper.

use asobi_draw::mines::PaperSvg;
use jirai_core::{Autoplay, Cell, Dealer, Filter, Paper, PaperOptions, SeekError, Settings};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::fault::with_fault;
use crate::mines::settings::{Asked, name};
use crate::mines::{faults, json};

fn dealer(settings: &Settings, options: &str) -> Result<Dealer, JsError> {
    Dealer::with_options(settings, json::read(options)?).map_err(|error| faults::of_deal(&error))
}

/// The first seed, from that of the settings upward, whose field passes the filter.
#[wasm_bindgen]
pub fn seek(
    asked: Vec<String>,
    first: Option<u32>,
    options: &str,
    least_bbbv: u32,
    most_bbbv: u32,
    cruxes: u32,
) -> Result<String, JsError> {
    let settings = Asked(asked).settings()?;
    let first = first.map_or(settings.usual_first(), Cell::new);
    let filter = Filter::new().with_bbbv(least_bbbv..=most_bbbv).with_cruxes(cruxes);
    let deal = dealer(&settings, options)?.seek(settings.seed(), first, filter);
    let deal = deal.map_err(|error| match &error {
        SeekError::Deal(error) => faults::of_deal(error),
        SeekError::Bbbv { found, .. } => {
            with_fault(&format!("bbbv {} {}", found.start(), found.end()), &error)
        }
        SeekError::Cruxes { most, .. } => with_fault(&format!("cruxes {most}"), &error),
        _ => with_fault("clash", &error),
    })?;
    Ok(deal.settings().seed().to_string())
}

#[derive(Serialize)]
struct Played {
    seed: u32,
    #[serde(flatten)]
    game: Autoplay,
}

#[wasm_bindgen]
pub fn autoplay(
    asked: Vec<String>,
    first: Option<u32>,
    count: u32,
    effort: &str,
) -> Result<String, JsError> {
    let (settings, effort) = (Asked(asked).settings()?, name("effort", effort)?);
    let (mut dealer, first) =
        (Dealer::new(&settings), first.map_or(settings.usual_first(), Cell::new));
    let games = (0..count).map(|step| {
        let seed = settings.seed().wrapping_add(step);
        let deal = dealer.deal(seed, first).map_err(|error| faults::of_deal(&error))?;
        Ok(Played { seed, game: deal.autoplay(effort) })
    });
    Ok(json::write(&games.collect::<Result<Vec<_>, JsError>>()?))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Printed<'a> {
    #[serde(flatten)]
    paper: &'a Paper,
    svg: String,
    answer_svg: String,
}

#[wasm_bindgen]
pub fn paper(
    asked: Vec<String>,
    grade: Option<String>,
    total: bool,
    language: &str,
) -> Result<String, JsError> {
    let (mut asked, language) = (Asked(asked), language.parse()?);
    if !asked.has_mines() {
        let board_alone = Asked([&asked.0[..], &["mines".into(), "1".into()]].concat());
        let mines = Paper::fitting_mines(board_alone.settings()?.board());
        asked.0.extend(["mines".into(), mines.to_string()]);
    }
    let mut options = PaperOptions::new().with_total(total);
    if let Some(grade) = grade {
        options = options.with_grade(name("grade", &grade)?);
    }
    let paper = Paper::new(&asked.settings()?, options);
    let paper = &paper.map_err(|error| with_fault("paper", &error))?;
    let draw = |answer| PaperSvg::new(paper).with_answer(answer).with_language(language);
    let [svg, answer_svg] = [false, true].map(|answer| draw(answer).to_string());
    Ok(json::write(&Printed { paper, svg, answer_svg }))
}
