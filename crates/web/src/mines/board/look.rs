//! The material, pieces and language that a board is drawn in.

use alloc::string::String;

use asobi_draw::mines::{Material, Pieces};
use asobi_draw::{Language, Theming};
use wasm_bindgen::prelude::*;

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
            material: material.map_or(Ok(Material::default()), |name| name.parse())?,
            pieces: pieces.map_or(Ok(Pieces::default()), |name| name.parse())?,
            language: language.parse()?,
            theming: if themed { Theming::Css } else { Theming::default() },
        })
    }
}
