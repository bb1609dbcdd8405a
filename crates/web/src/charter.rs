//! Charter. Pools, deals and views come in as JSON, and are checked as their files are.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

use asobi_draw::charter::{clause_name, setting_name};
use asobi_formats::charter::{read_deal, read_view};
use asobi_formats::{Document, ReadError, Syntax};
use asobi_request::charter::DealRequest;
use charter_core::{Accord, Aim, Charter, Clause, Deal, Pool, Seat, Setting};
use serde::Serialize;
use serde_json::to_string as json;
use wasm_bindgen::prelude::*;

use crate::number::whole_number;
use crate::request;

type Result<T> = std::result::Result<T, JsError>;

type Reader<T> = fn(&str, Option<Syntax>) -> std::result::Result<T, ReadError>;

fn read<T>(what: &str, text: &str, reader: Reader<T>) -> Result<T> {
    reader(text, Some(Syntax::Json))
        .map_err(|error| JsError::new(&format!("the {what} cannot be read: {error}")))
}

fn table(deal: &str) -> Result<Deal> {
    read("deal", deal, read_deal)
}

/// From each clause's id followed by its setting's.
fn accord(charter: &Charter, ids: &[String]) -> Result<Accord> {
    Ok(Accord::new(charter, ids.as_chunks().0.iter().map(|[clause, setting]| (clause, setting)))?)
}

/// The built-in pool.
#[wasm_bindgen(js_name = charterPool)]
pub fn pool() -> Result<String> {
    Ok(json(Pool::built_in())?)
}

/// A whole table, from the built-in pool unless one is given.
#[wasm_bindgen(js_name = charterDeal)]
pub fn deal(asked: Vec<String>) -> Result<String> {
    Ok(json(&request::read::<DealRequest>(&asked)?.deal(0).map_err(request::refused)?)?)
}

/// What one seat may know.
#[wasm_bindgen(js_name = charterView)]
pub fn view(deal: &str, seat: &str) -> Result<String> {
    Ok(json(&table(deal)?.view(Seat::new(whole_number("seat", seat)? as usize)?)?)?)
}

/// Every seat's score, the winners, and the aims that were met.
#[wasm_bindgen(js_name = charterScore)]
pub fn score(deal: &str, ids: Vec<String>) -> Result<String> {
    #[derive(Serialize)]
    struct Scored<'a> {
        scores: Vec<i32>,
        winners: Vec<Seat>,
        met: Vec<Vec<&'a Aim>>,
    }

    let deal = table(deal)?;
    let accord = accord(deal.charter(), &ids)?;
    let met = deal.aims_met(&accord);
    Ok(json(&Scored { scores: deal.scores(&accord), winners: deal.winners(&accord), met })?)
}

/// The score of the seat whose view it is.
#[wasm_bindgen(js_name = charterScoreView)]
pub fn score_view(view: &str, ids: Vec<String>) -> Result<i32> {
    let view = read("view", view, read_view)?;
    Ok(charter_core::score(view.charge(), &accord(view.charter(), &ids)?))
}

/// What all the accords say about a table.
#[wasm_bindgen(js_name = charterAnalyse)]
pub fn analyse(deal: &str) -> Result<String> {
    Ok(json(&table(deal)?.analyse())?)
}

/// The clauses, with their names in a language.
#[wasm_bindgen(js_name = charterTranslate)]
pub fn translate(clauses: &str, language: &str) -> Result<String> {
    let language = language.parse()?;
    let clauses: Vec<Clause> =
        read("clauses", clauses, |text, syntax| Document::parse(text, syntax)?.read())?;
    let translated = clauses.iter().map(|clause| {
        let settings = clause.settings().iter();
        let settings = settings.map(|it| Setting::new(it.id(), setting_name(clause, it, language)));
        let settings = settings.collect::<std::result::Result<Vec<_>, _>>()?;
        Ok(Clause::new(clause.id(), clause_name(clause, language), settings)?)
    });
    Ok(json(&translated.collect::<Result<Vec<_>>>()?)?)
}
