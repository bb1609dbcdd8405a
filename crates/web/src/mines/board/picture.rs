//! What the board shows of a game: the picture, and each cell's place and words.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Write;

use asobi_draw::mines::{BoardModel, CellModel, MinesSvg};
use jirai_core::{Cell, Status, Tile};
use wasm_bindgen::prelude::*;

use super::diagram::{Diagram, face_name, outline};
use super::game::MinesGame;
use super::json;
use super::look::MinesLook;

#[wasm_bindgen]
impl MinesGame {
    /// The whole board as SVG.
    pub fn picture(&self, look: &MinesLook) -> String {
        self.with_svg(look, |svg| svg.to_string())
    }

    /// The same with every clue and mine, once there is a field.
    pub fn answer(&self, look: &MinesLook) -> Option<String> {
        Some(self.advice.svg(self.game.layout()?.into(), look).to_string())
    }

    /// What to say of the whole board.
    pub fn label(&self, look: &MinesLook) -> String {
        self.model(look).label()
    }

    /// The sentences of the hint on show.
    pub fn explain(&self, look: &MinesLook) -> String {
        self.advice.explain(self.game.view().position(), look)
    }

    /// For each playable cell: its number, row, column, and the x and y of its middle.
    pub fn places(&self) -> Vec<f64> {
        let mut places = Vec::new();
        for CellModel { cell, row, col, middle, .. } in BoardModel::new(self.game.view()).cells() {
            places.extend([cell.number().into(), row.into(), col.into(), middle.x, middle.y]);
        }
        places
    }

    /// The x and y of each corner of a cell, from its middle.
    pub fn outline(&self) -> Vec<f64> {
        outline(self.game.view().board())
    }

    pub fn diagram(&self, look: &MinesLook) -> String {
        json(&Diagram::new(self.game.view().position(), &self.model(look)))
    }

    /// A line for each cell: its face, its label and its SVG element, with tabs between.
    pub fn cells(&self, look: &MinesLook, cells: &[u32]) -> Result<String, JsError> {
        let (model, mut lines) = (self.model(look), String::new());
        self.with_svg(look, |svg| {
            let mut cells = cells.iter().filter_map(|&cell| model.cell(Cell::new(cell)));
            cells.try_for_each(|CellModel { cell, face, label, .. }| {
                writeln!(lines, "{}\t{label}\t{}", face_name(face), svg.cell(cell))
            })
        })?;
        Ok(lines)
    }
}

impl MinesGame {
    fn model(&self, look: &MinesLook) -> BoardModel<'_> {
        self.advice.model(self.game.view().into(), look)
    }

    /// A won game is drawn with a flag on every mine, as bare mines would look like a loss.
    fn with_svg<T>(&self, look: &MinesLook, draw: impl FnOnce(MinesSvg<'_>) -> T) -> T {
        let view = self.game.view();
        let flagged = view.answer().filter(|_| view.status() == Status::Won).map(|layout| {
            let mut position = view.position().clone();
            layout.mines().for_each(|mine| _ = position.set(mine, Tile::Flag));
            position
        });
        draw(self.advice.svg(flagged.as_ref().map_or(view.into(), Into::into), look))
    }
}
