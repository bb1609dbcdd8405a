//! A game, with the hint and odds that are on show.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use jirai_core::{AttachError, Cell, Deal, Face, Game, Layout, Limits, Move, Settings, Status};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::advice::{Advice, Proof};
use super::{cells, json, numbers};

#[wasm_bindgen]
#[derive(Debug)]
pub struct MinesGame {
    pub(super) game: Game,
    pub(super) advice: Advice,
    pub(super) asked_first: Option<Cell>,
}

impl From<Game> for MinesGame {
    fn from(game: Game) -> Self {
        Self { game, advice: Advice::default(), asked_first: None }
    }
}

#[wasm_bindgen]
impl MinesGame {
    /// Within the limits on the board and the moves, no save reaches the limit on characters.
    pub fn save(&self) -> Result<String, JsError> {
        let record = self.game.record();
        record.check(Limits::DEFAULT)?;
        Ok(json(&record))
    }

    /// Gives the cells that changed. A move that is not available is an error.
    pub fn play(&mut self, kind: &str, cell: u32) -> Result<Vec<u32>, JsError> {
        let cell = Cell::new(cell);
        let moves = [Move::Reveal(cell), Move::Mark(cell), Move::Chord(cell)];
        let next = moves.into_iter().find(|next| next.kind() == kind);
        let next = next.ok_or_else(|| JsError::new("a move must be reveal, mark or chord"))?;
        Ok(numbers(self.game.play(next)?.cells()))
    }

    /// Gives the cells that changed.
    pub fn undo(&mut self) -> Result<Vec<u32>, JsError> {
        Ok(numbers(self.game.undo()?.cells()))
    }

    /// Whether a board offers undo. It keeps a win, and the reveal that decided the field.
    #[wasm_bindgen(js_name = offersUndo)]
    pub fn offers_undo(&self) -> bool {
        let Some((last, earlier)) = self.game.moves().split_last() else { return false };
        let is_reveal = |played: &Move| matches!(played, Move::Reveal(_));
        match self.game.status() {
            Status::Won => false,
            Status::Lost => true,
            _ => !is_reveal(last) || earlier.iter().any(is_reveal),
        }
    }

    /// Whether revealing the cell would deal the field.
    #[wasm_bindgen(js_name = wouldDeal)]
    pub fn would_deal(&self, cell: u32) -> bool {
        let face = self.game.view().face(Cell::new(cell));
        self.game.layout().is_none() && matches!(face, Some(Face::Covered | Face::Question))
    }

    /// The options to deal with, as JSON.
    #[wasm_bindgen(js_name = dealOptions)]
    pub fn deal_options(&self) -> String {
        json(&self.game.deal_options())
    }

    /// Takes a deal of the game's own settings and options, and opens its first cell.
    pub fn attach(
        &mut self,
        first: u32,
        mines: &[u32],
        dealer: &str,
        attempt: u32,
    ) -> Result<Vec<u32>, JsError> {
        let settings = self.game.settings().ok_or(AttachError::HasField)?.clone();
        let (options, first) = (self.game.deal_options(), Cell::new(first));
        let layout = Layout::new(settings.board().clone(), cells(mines))?;
        let deal = Deal::new(settings, options, first, layout, dealer.parse()?, attempt)?;
        Ok(numbers(self.game.attach(&deal)?.cells()))
    }

    /// The cell of the latest move.
    #[wasm_bindgen(js_name = lastCell)]
    pub fn last_cell(&self) -> Option<u32> {
        self.game.moves().last().map(|last| last.cell().number())
    }

    pub fn efficiency(&self) -> Option<f64> {
        self.game.efficiency()
    }

    pub fn bbbv(&self) -> Option<u32> {
        self.game.layout().map(Layout::bbbv)
    }

    /// The player's view, with the settings and counts that a host needs, as JSON.
    pub fn state(&self) -> String {
        let (game, view) = (&self.game, self.game.view());
        let first = game.moves().iter().find(|played| matches!(played, Move::Reveal(_)));
        json(&State {
            settings: game.settings(),
            status: view.status().name(),
            helped: view.helped(),
            first: first.map(|first| first.cell()),
            moves: game.moves().len() as u32,
            mines_left: view.mines_left(),
            safe_left: view.safe_left(),
            rows: view.position().to_string().lines().collect(),
            mines: view.answer().map(|layout| layout.mines().collect()),
            exploded: view.exploded(),
        })
    }

    /// Finds a hint and puts it on show. Gives its facts as JSON.
    pub fn hint(&mut self) -> Result<Option<String>, JsError> {
        self.advice.show_hint(self.game.hint())
    }

    /// Puts on show the hint by which a review proves a mistake.
    #[wasm_bindgen(js_name = showProof)]
    pub fn show_proof(
        &mut self,
        marked: &[u32],
        safe: &[u32],
        mines: &[u32],
        clues: &[u32],
        letters: &str,
        lettered: &[u32],
    ) {
        let letters = letters.chars().zip(cells(lettered)).collect();
        self.advice.proof = Some(Proof { cells: [marked, safe, mines, clues].map(cells), letters });
    }

    /// Works out the odds and puts them on show. Gives every cell's chance, or NaN if it has none.
    pub fn odds(&mut self) -> Result<Vec<f64>, JsError> {
        let found = self.game.odds();
        self.advice.show_odds(found, self.game.view().board())
    }

    /// Counts the game as helped.
    #[wasm_bindgen(js_name = noteHelp)]
    pub fn note_help(&mut self) {
        self.game.note_help();
    }

    #[wasm_bindgen(js_name = showBest)]
    pub fn show_best(&mut self, cell: u32) {
        self.advice.best = Some(Cell::new(cell));
    }

    /// Hides the best guess too.
    #[wasm_bindgen(js_name = hideHint)]
    pub fn hide_hint(&mut self) {
        (self.advice.hint, self.advice.proof, self.advice.best) = (None, None, None);
    }

    #[wasm_bindgen(js_name = hideOdds)]
    pub fn hide_odds(&mut self) {
        self.advice.odds = None;
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct State<'a> {
    settings: Option<&'a Settings>,
    status: &'a str,
    helped: bool,
    first: Option<Cell>,
    moves: u32,
    mines_left: i32,
    safe_left: u32,
    rows: Vec<&'a str>,
    mines: Option<Vec<Cell>>,
    exploded: Option<Cell>,
}
