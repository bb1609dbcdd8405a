//! Dealing, which both modules do: the second is quicker at long searches.

use asobi_request::mines::FieldRequest;
use jirai_core::{Deal, Grade};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::json;
use crate::request::{read, refused};

pub(super) fn deal(asked: &[String]) -> Result<Deal, JsError> {
    read::<FieldRequest>(asked)?.first_deal().map_err(refused)
}

#[derive(Serialize)]
struct Measured {
    grade: Option<Grade>,
    cruxes: Option<u32>,
    bbbv: u32,
    deal: Deal,
}

/// A deal with its measures, as JSON. If grading runs out of its budget, the grade is the one asked for.
#[wasm_bindgen(js_name = measuredDeal)]
pub fn measured_deal(asked: Vec<String>) -> Result<String, JsError> {
    let deal = deal(&asked)?;
    let grading = deal.layout().grading(deal.first()).ok();
    let (grade, cruxes) = grading.map(|grading| (grading.grade, grading.cruxes)).unzip();
    let grade = grade.or(deal.options().grade());
    Ok(json(&Measured { grade, cruxes, bbbv: deal.layout().bbbv(), deal }))
}
