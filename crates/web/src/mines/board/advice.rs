//! The hint, best guess and odds that are on show, over a game or a position.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use asobi_draw::mines::{BoardModel, HintText, Marks, MinesSvg, Scene};
use jirai_core::{Board, Cell, Hint, Odds, Position, SolveError};
use wasm_bindgen::JsError;

use super::json;
use super::look::MinesLook;
use crate::fault::with_fault;
use crate::mines::hint::HintFacts;

#[derive(Debug, Default)]
pub(super) struct Advice {
    pub(super) hint: Option<Hint>,
    pub(super) proof: Option<Proof>,
    pub(super) best: Option<Cell>,
    pub(super) odds: Option<Odds>,
}

/// The marks of a review's hint, which the second engine finds.
#[derive(Debug)]
pub(super) struct Proof {
    /// Those that are marked, the safe ones, the mines and the clues.
    pub(super) cells: [Vec<Cell>; 4],
    pub(super) letters: Vec<(char, Cell)>,
}

impl Advice {
    /// Gives the hint's facts as JSON.
    pub(super) fn show_hint(
        &mut self,
        found: Result<Option<Hint>, SolveError>,
    ) -> Result<Option<String>, JsError> {
        self.proof = None;
        self.hint = found.map_err(|error| with_fault("search", &error))?;
        Ok(self.hint.as_ref().map(|hint| json(&HintFacts::from(hint))))
    }

    /// Gives every cell's chance, or NaN if it has none.
    pub(super) fn show_odds(
        &mut self,
        found: Result<Odds, SolveError>,
        board: &Board,
    ) -> Result<Vec<f64>, JsError> {
        self.odds = None;
        let odds = self.odds.insert(found.map_err(|error| with_fault("search", &error))?);
        let cells = (0..board.cell_count()).map(Cell::new);
        Ok(cells.map(|cell| odds.chance(cell).unwrap_or(f64::NAN)).collect())
    }

    pub(super) fn explain(&self, position: &Position, look: &MinesLook) -> String {
        let text = HintText::new(position, self.hint.as_ref());
        text.with_language(look.language).with_pieces(look.pieces).to_string()
    }

    fn marks(&self) -> Option<Marks<'_>> {
        match &self.proof {
            Some(Proof { cells: [marked, safe, mines, sources], letters }) => {
                Some(Marks { marked, safe, mines, sources, letters })
            }
            None => self.hint.as_ref().map(Marks::from),
        }
    }

    pub(super) fn svg<'a>(&'a self, scene: Scene<'a>, look: &MinesLook) -> MinesSvg<'a> {
        let mut svg = MinesSvg::new(scene).with_theming(look.theming).with_language(look.language);
        svg = svg.with_material(look.material).with_pieces(look.pieces);
        svg = self.marks().into_iter().fold(svg, MinesSvg::with_marks);
        svg = self.best.into_iter().fold(svg, MinesSvg::with_best);
        self.odds.iter().fold(svg, MinesSvg::with_odds)
    }

    pub(super) fn model<'a>(&'a self, scene: Scene<'a>, look: &MinesLook) -> BoardModel<'a> {
        let mut model =
            BoardModel::new(scene).with_language(look.language).with_pieces(look.pieces);
        model = self.marks().into_iter().fold(model, BoardModel::with_marks);
        model = self.best.into_iter().fold(model, BoardModel::with_best);
        self.odds.iter().fold(model, BoardModel::with_odds)
    }
}
