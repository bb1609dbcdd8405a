//! A game, with the hint and odds that are on show.

use jirai_core::{Cell, Face, Game, Hint, Move, Odds, ReplayOptions, Settings};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::settings::{Asked, refusal};
use super::{json, numbers, save};

#[wasm_bindgen]
#[derive(Debug)]
pub struct MinesGame {
    pub(super) game: Game,
    pub(super) hint: Option<Hint>,
    pub(super) odds: Option<Odds>,
}

impl From<Game> for MinesGame {
    fn from(game: Game) -> Self {
        Self { game, hint: None, odds: None }
    }
}

#[wasm_bindgen]
impl MinesGame {
    #[wasm_bindgen(constructor)]
    pub fn new(asked: Vec<String>) -> Result<Self, JsError> {
        Ok(Game::new(Asked(asked).settings()?).into())
    }

    /// A player's own save, which must agree with whichever settings are asked for.
    pub fn resume(save: &str, asked: Vec<String>) -> Result<Self, JsError> {
        let (record, asked) = (save::read(save)?, Asked(asked));
        let agrees = match record.settings() {
            Some(saved) => asked.over(saved).is_ok_and(|settings| settings == *saved),
            None => asked.0.is_empty(),
        };
        if !agrees {
            return Err(JsError::new("the saved game is of other settings than the board's"));
        }
        Ok(Game::replay(&record)?.into())
    }

    /// A stranger's save, held to the settings and first cell that a server expects.
    pub fn replay(
        save: &str,
        asked: Option<Vec<String>>,
        first: Option<u32>,
    ) -> Result<Self, JsError> {
        let mut options = ReplayOptions::new();
        if let Some(asked) = asked {
            options = options.with_settings(Asked(asked).settings()?);
        }
        if let Some(first) = first {
            options = options.with_first(Cell::new(first));
        }
        Ok(Game::replay_with(&save::read(save)?, &options)?.into())
    }

    /// The same field before its first move.
    pub fn restarted(&self) -> Self {
        let of_settings = self.game.settings().cloned().map(Game::new);
        let of_layout = || self.game.layout().cloned().map(Game::from_layout);
        let fresh = of_settings.or_else(of_layout).unwrap_or_else(|| self.game.clone());
        fresh.with_deal_options(self.game.deal_options()).into()
    }

    pub fn save(&self) -> Result<String, JsError> {
        save::write(&self.game.record())
    }

    /// Gives the cells that changed. A move that is not available is an error.
    pub fn play(&mut self, kind: &str, cell: u32) -> Result<Vec<u32>, JsError> {
        let cell = Cell::new(cell);
        let moves = [Move::Reveal(cell), Move::Mark(cell), Move::Chord(cell)];
        let next = moves.into_iter().find(|next| next.kind() == kind);
        let next = next.ok_or_else(|| refusal("a move", "reveal, mark or chord", kind))?;
        Ok(numbers(self.game.play(next)?.cells()))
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
        json::write(&self.game.deal_options())
    }

    /// Takes what `dealField` gave, and opens its first cell.
    pub fn attach(&mut self, deal: &str) -> Result<Vec<u32>, JsError> {
        Ok(numbers(self.game.attach(&json::read(deal)?)?.cells()))
    }

    /// The player's view, with the settings and counts that a host needs, as JSON.
    pub fn state(&self) -> String {
        let (game, view) = (&self.game, self.game.view());
        let first = game.moves().iter().find(|played| matches!(played, Move::Reveal(_)));
        json::write(&State {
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
        self.hint = self.game.hint()?;
        Ok(self.hint.as_ref().map(|hint| {
            json::write(&HintFacts {
                rule: hint.rule().name(),
                safe: hint.safe(),
                mines: hint.mines(),
                clues: hint.sources(),
                wrong_flags: hint.wrong_flags(),
            })
        }))
    }

    /// Works out the odds and puts them on show. Gives every cell's chance, or NaN if it has none.
    pub fn odds(&mut self) -> Result<Vec<f64>, JsError> {
        self.odds = None;
        let cells = (0..self.game.view().board().cell_count()).map(Cell::new);
        let odds = self.odds.insert(self.game.odds()?);
        Ok(cells.map(|cell| odds.chance(cell).unwrap_or(f64::NAN)).collect())
    }

    #[wasm_bindgen(js_name = hideHint)]
    pub fn hide_hint(&mut self) {
        self.hint = None;
    }

    #[wasm_bindgen(js_name = hideOdds)]
    pub fn hide_odds(&mut self) {
        self.odds = None;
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

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct HintFacts<'a> {
    rule: &'a str,
    safe: &'a [Cell],
    mines: &'a [Cell],
    clues: &'a [Cell],
    wrong_flags: &'a [Cell],
}
