//! The material, pieces and language that a board is drawn in.

use std::str::FromStr;

use asobi_draw::mines::{Material, Pieces};
use asobi_draw::{Language, NameError, Theming};
use wasm_bindgen::prelude::*;

use super::settings::refusal;

#[wasm_bindgen]
#[derive(Debug)]
pub struct MinesLook {
    pub(super) material: Material,
    pub(super) pieces: Pieces,
    pub(super) language: Language,
    pub(super) theming: Theming,
}

#[wasm_bindgen]
impl MinesLook {
    #[wasm_bindgen(constructor)]
    pub fn new(
        material: Option<String>,
        pieces: Option<String>,
        language: &str,
        themed: bool,
    ) -> Result<Self, JsError> {
        Ok(Self {
            material: material.map_or(Ok(Material::default()), |name| choice(&name))?,
            pieces: pieces.map_or(Ok(Pieces::default()), |name| choice(&name))?,
            language: choice(language)?,
            theming: if themed { Theming::Css } else { Theming::default() },
        })
    }
}

/// The error's own message would bring in the Unicode tables of `Debug`.
fn choice<T: FromStr<Err = NameError>>(name: &str) -> Result<T, JsError> {
    name.parse().map_err(|error| match error {
        NameError::Unknown { what, known, .. } => {
            JsError::new(&refusal(what, &format!("one of {}", known.join(", ")), name))
        }
        _ => JsError::new(&refusal("a look", "a known one", name)),
    })
}
