//! Dealing, which both modules do: the second is quicker at long searches.

use alloc::string::String;

use asobi_request::mines::FieldRequest;
use jirai_core::{Deal, Grade};
use serde::Serialize;
use wasm_bindgen::JsError;

use super::json;
use crate::request::refused;

#[derive(Serialize)]
struct Measured {
    grade: Option<Grade>,
    cruxes: Option<u32>,
    bbbv: u32,
    deal: Deal,
}

/// A deal with its measures, as JSON. If grading runs out of its budget, the grade is the one asked for.
pub(super) fn measured(mut request: FieldRequest) -> Result<String, JsError> {
    let deal = request.first_deal().map_err(refused)?;
    let grading = deal.layout().grading(deal.first()).ok();
    let (grade, cruxes) = grading.map(|grading| (grading.grade, grading.cruxes)).unzip();
    let grade = grade.or(deal.options().grade());
    Ok(json(&Measured { grade, cruxes, bbbv: deal.layout().bbbv(), deal }))
}
