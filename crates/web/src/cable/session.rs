//! Opening a game, and playing it.

use asobi_formats::{Document, Syntax, cable::Level};
use asobi_request::cable::LevelRequest;
use cable_core::{Cell, Game, HintError, Move, Record, Turn};
use serde::{Deserialize, Serialize};
use serde_json::to_string as json;
use wasm_bindgen::prelude::*;

use super::Result;
use super::facts::{Changed, Solution, State};
use crate::fault::with_fault;
use crate::number::whole_number;
use crate::request;

/// A game. Its answers are JSON.
#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct CableSession {
    pub(super) game: Game,
    locks: Locks,
}

/// The tiles that the player has locked. A saved game has them beside the keys of its record.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Locks {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locked: Vec<Cell>,
}

#[derive(Serialize)]
struct Progress<'a> {
    #[serde(flatten)]
    record: Record,
    #[serde(flatten)]
    locks: &'a Locks,
}

#[wasm_bindgen]
impl CableSession {
    /// A game of a generated level.
    pub fn generate(asked: Vec<String>) -> Result<Self> {
        Ok(Self::of(Game::new(request::read::<LevelRequest>(&asked)?.settings().generate())))
    }

    /// A game of a level file.
    pub fn read(level: &str) -> Result<Self> {
        let level = Level::read(level, None)
            .map_err(|error| JsError::new(&format!("the level cannot be read: {error}")))?;
        Ok(Self::of(Game::new(level.into_board())))
    }

    /// A saved game, played again.
    pub fn replay(progress: &str) -> Result<Self> {
        let (record, locks): (Record, Locks) = Document::parse(progress, Some(Syntax::Json))
            .and_then(|document| Ok((document.read()?, document.read()?)))
            .map_err(|error| JsError::new(&format!("the saved game cannot be read: {error}")))?;
        let mut session = Self::of(Game::replay(&record)?);
        locks.locked.into_iter().try_for_each(|cell| session.set_lock(cell, true))?;
        Ok(session)
    }

    /// The game as it stands, to come back to.
    pub fn copy(&self) -> Self {
        self.clone()
    }

    /// Whether the two began from the same tiles and endpoints.
    #[wasm_bindgen(js_name = beganAs)]
    pub fn began_as(&self, other: &Self) -> bool {
        let start = |session: &Self| session.game.record().level.with_origin(None);
        start(self) == start(other)
    }

    /// The board as it stands.
    pub fn level(&self) -> Result<String> {
        Ok(json(self.game.board())?)
    }

    /// Its rows, and its columns.
    pub fn size(&self) -> Vec<u32> {
        vec![self.game.board().rows(), self.game.board().cols()]
    }

    /// How the game stands.
    pub fn state(&self) -> Result<String> {
        Ok(json(&State::of(&self.game, &self.locks.locked))?)
    }

    /// The saved game.
    pub fn record(&self) -> Result<String> {
        Ok(json(&Progress { record: self.game.record(), locks: &self.locks })?)
    }

    /// Turns a tile, and tells what changed.
    pub fn turn(&mut self, row: &str, col: &str, by: &str) -> Result<String> {
        let cell = cell_at(row, col)?;
        if self.locks.locked.contains(&cell) {
            return Err(JsError::new(&format!("{cell} is locked: unlock it first")));
        }
        self.play(Move::Turn(Turn::new(cell, by.parse()?)))
    }

    /// Locks a tile against turning, or frees it.
    pub fn lock(&mut self, row: &str, col: &str, is_locked: bool) -> Result<()> {
        self.set_lock(cell_at(row, col)?, is_locked)
    }

    /// Takes back the last turn, or all of them.
    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back(&mut self, is_all: bool) -> Result<String> {
        if is_all && self.game.turns().is_empty() && !self.locks.locked.is_empty() {
            self.locks.locked.clear();
            return Ok(json(&Changed::default())?);
        }
        self.play(if is_all { Move::Reset } else { Move::Undo })
    }

    /// The next turn; null if the board is solved or cannot be.
    pub fn hint(&self) -> Result<String> {
        match self.game.hint() {
            Err(HintError::NoRouting) => Ok("null".to_owned()),
            turn => Ok(json(&turn.map_err(|error| with_fault("search", &error))?)?),
        }
    }

    /// A routing of the board as it stands, or null.
    pub fn solution(&self) -> Result<String> {
        Ok(json(&Solution::of(&self.game.board().routings()?))?)
    }

    fn of(game: Game) -> Self {
        Self { game, locks: Locks::default() }
    }

    /// A tile that an undo turns loses its lock, and a reset frees all.
    fn play(&mut self, action: Move) -> Result<String> {
        let change = self.game.play(action)?;
        let is_turned = |cell| change.turned().iter().any(|turn| turn.cell() == cell);
        self.locks.locked.retain(|&cell| action != Move::Reset && !is_turned(cell));
        Ok(json(&Changed::of(&change))?)
    }

    fn set_lock(&mut self, cell: Cell, is_locked: bool) -> Result<()> {
        if self.game.board().tile(cell).is_none() {
            return Err(JsError::new(&format!("{cell} cannot be locked: it is off the board")));
        }
        match self.locks.locked.binary_search(&cell) {
            Err(place) if is_locked => self.locks.locked.insert(place, cell),
            Ok(place) if !is_locked => _ = self.locks.locked.remove(place),
            _ => {}
        }
        Ok(())
    }
}

fn cell_at(row: &str, col: &str) -> Result<Cell> {
    Ok(Cell::new(whole_number("row", row)?, whole_number("col", col)?))
}
