//! What the board shows of a game: the picture, and each cell's place and words.

use std::fmt::Write;

use asobi_draw::mines::{BoardModel, CellModel, HintText, Material, MinesSvg, Pieces};
use asobi_draw::{Language, Theming};
use jirai_core::{Cell, Face};
use wasm_bindgen::prelude::*;

use super::game::MinesGame;

#[wasm_bindgen]
#[derive(Debug)]
pub struct MinesLook {
    material: Material,
    pieces: Pieces,
    language: Language,
}

#[wasm_bindgen]
impl MinesLook {
    #[wasm_bindgen(constructor)]
    pub fn new(
        material: Option<String>,
        pieces: Option<String>,
        language: &str,
    ) -> Result<Self, JsError> {
        Ok(Self {
            material: material.map_or(Ok(Material::default()), |name| name.parse())?,
            pieces: pieces.map_or(Ok(Pieces::default()), |name| name.parse())?,
            language: language.parse()?,
        })
    }
}

#[wasm_bindgen]
impl MinesGame {
    /// The whole board as SVG.
    pub fn picture(&self, look: &MinesLook) -> String {
        self.svg(look).to_string()
    }

    /// What to say of the whole board.
    pub fn label(&self, look: &MinesLook) -> String {
        self.model(look).label()
    }

    /// The sentences of the hint on show.
    pub fn explain(&self, look: &MinesLook) -> String {
        let text = HintText::new(self.game.view().position(), self.hint.as_ref());
        text.with_language(look.language).with_pieces(look.pieces).to_string()
    }

    /// For each playable cell: its number, row, column, and the x and y of its middle.
    pub fn places(&self) -> Vec<f64> {
        let mut places = Vec::new();
        for CellModel { cell, row, col, middle, .. } in BoardModel::new(self.game.view()).cells() {
            places.extend([cell.number().into(), row.into(), col.into(), middle.x, middle.y]);
        }
        places
    }

    /// The x and y of each corner of a cell.
    pub fn outline(&self, cell: u32) -> Vec<f64> {
        let corners = self.game.view().board().outline(Cell::new(cell));
        corners.flat_map(|corner| [corner.x, corner.y]).collect()
    }

    /// A line for each cell: its face, its label and its SVG element, with tabs between.
    pub fn cells(&self, look: &MinesLook, cells: &[u32]) -> Result<String, JsError> {
        let (model, svg, mut lines) = (self.model(look), self.svg(look), String::new());
        for CellModel { cell, face, label, .. } in
            cells.iter().filter_map(|&cell| model.cell(Cell::new(cell)))
        {
            writeln!(lines, "{}\t{label}\t{}", face_name(face), svg.cell(cell))?;
        }
        Ok(lines)
    }
}

impl MinesGame {
    fn svg(&self, look: &MinesLook) -> MinesSvg<'_> {
        let mut svg = MinesSvg::new(self.game.view()).with_theming(Theming::Css);
        svg = svg.with_material(look.material).with_pieces(look.pieces);
        svg = self.hint.iter().fold(svg, MinesSvg::with_hint);
        self.odds.iter().fold(svg, MinesSvg::with_odds)
    }

    fn model(&self, look: &MinesLook) -> BoardModel<'_> {
        let mut model = BoardModel::new(self.game.view());
        model = model.with_language(look.language).with_pieces(look.pieces);
        model = self.hint.iter().fold(model, BoardModel::with_hint);
        self.odds.iter().fold(model, BoardModel::with_odds)
    }
}

fn face_name(face: Face) -> &'static str {
    match face {
        Face::Covered => "covered",
        Face::Flag => "flag",
        Face::Question => "question",
        Face::Open(clue) => ["0", "1", "2", "3", "4", "5", "6", "7", "8"][usize::from(clue)],
        Face::Mine => "mine",
        Face::Exploded => "exploded",
        Face::WrongFlag => "wrong-flag",
    }
}
