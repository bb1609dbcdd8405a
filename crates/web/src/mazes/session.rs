//! A running game, held for JavaScript.

use asobi_formats::mazes::geometry_json;
use meikyuu_core::{ArrowGame, ArrowStatus, Cell, Kind, MazeGame, MixedMove, Point, Scenery};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::catalogue::Place;
use super::design::recipe_of;
use super::game::{Game, likely_kind};
use super::{Result, excerpt, facts};
use crate::fault::mazes::parse_given;
use crate::fault::with_fault;
use crate::sources::warn;

/// A game of any kind. What it gives as text is JSON, but for its recipe and pictures.
#[wasm_bindgen(js_name = MazeSession)]
#[derive(Clone, Debug)]
pub struct Session {
    pub(super) game: Game,
    place: Option<Place>,
    pub(super) scenery: Scenery,
}

#[wasm_bindgen(js_class = MazeSession)]
impl Session {
    /// A new game of the recipe, or else of the level that is asked for. Both must be one puzzle.
    pub fn open(
        kind: Option<String>,
        level: Vec<String>,
        recipe: Option<String>,
        rule: Option<String>,
    ) -> Result<Self> {
        let kind = parse_given(kind)?.or(recipe.as_deref().map(likely_kind)).unwrap_or(Kind::Maze);
        let level = (!level.is_empty()).then(|| recipe_of(kind, &level)).transpose()?;
        let named = recipe.as_ref().or(level.as_ref());
        let game = Game::new(
            kind,
            named.map_or("", String::as_str),
            parse_given(rule)?.unwrap_or_default(),
        )?;
        if level.is_some_and(|recipe| recipe != game.recipe()) {
            return Err(with_fault("clash", &"recipe and level name different puzzles: give one"));
        }
        if let Some(Err(short)) = game.maze().map(|game| game.maze().check_keys()) {
            warn(&short.to_string());
        }
        Ok(Self::of(game))
    }

    /// The game that a saved record leads to.
    pub fn replay(saved: &str) -> Result<Self> {
        Game::replay(saved).map(Self::of)
    }

    fn of(game: Game) -> Self {
        Self { place: game.place(), game, scenery: Scenery::default() }
    }

    /// Sets what is drawn with the maze.
    #[wasm_bindgen(js_name = setScenery)]
    pub fn set_scenery(&mut self, text: &str) -> Result<()> {
        self.scenery = text.parse()?;
        Ok(())
    }

    /// The game as it stands, to come back to.
    pub fn copy(&self) -> Self {
        self.clone()
    }

    /// The puzzle's recipe.
    pub fn recipe(&self) -> String {
        self.game.recipe()
    }

    /// The whole puzzle.
    pub fn puzzle(&self) -> String {
        facts::puzzle(&self.game, self.place).to_string()
    }

    /// What it takes to draw the maze, or null.
    pub fn geometry(&self) -> Result<String> {
        Ok(serde_json::to_string(&self.game.maze().map(|game| geometry_json(game.maze())))?)
    }

    /// The cell under a point: of the maze if there is one, and else of the arrows.
    #[wasm_bindgen(js_name = cellUnder)]
    pub fn cell_under(&self, x: f64, y: f64) -> Option<u32> {
        let point = Point::new(x, y);
        let of_arrows = || self.game.arrows()?.puzzle().cell_at(point);
        self.game
            .maze()
            .map_or_else(of_arrows, |game| game.maze().grid().cell_at(point))
            .map(Cell::number)
    }

    /// The puzzle's figures.
    pub fn measure(&self) -> String {
        facts::measure(&self.game).to_string()
    }

    /// The counts that events carry.
    pub fn tally(&self) -> String {
        facts::tally(&self.game, self.place).to_string()
    }

    /// How the maze stands, or null.
    #[wasm_bindgen(js_name = mazeGame)]
    pub fn maze_game(&self) -> String {
        self.game.maze().map(facts::maze_game).unwrap_or_default().to_string()
    }

    /// How the arrows stand, or null.
    #[wasm_bindgen(js_name = arrowGame)]
    pub fn arrow_game(&self) -> String {
        self.game.arrows().map(facts::arrow_game).unwrap_or_default().to_string()
    }

    /// The saved record.
    pub fn record(&self) -> Result<String> {
        self.game.record()
    }

    /// Makes a move and gives what changed. One that the rules refuse is an error.
    pub fn play(&mut self, next: &str) -> Result<String> {
        let change = self.game.play(read_move(next)?);
        let change = change.map_err(|refusal| JsError::new(&refusal.to_string()))?;
        Ok(facts::change(&change).to_string())
    }

    /// As `play`, but a move that the rules refuse gives null.
    pub fn attempt(&mut self, next: &str) -> Result<String> {
        let change = self.game.play(read_move(next)?);
        Ok(change.as_ref().map(facts::change).unwrap_or_default().to_string())
    }

    /// An arrow that can go, or else the way on in the maze, or else null.
    pub fn hint(&self) -> String {
        let arrows = self.game.arrows();
        match arrows.and_then(ArrowGame::hint) {
            Some(arrow) => json!({ "arrow": arrow }).to_string(),
            None if arrows.is_some_and(|game| game.status() != ArrowStatus::Playing) => {
                "null".into()
            }
            None => self.maze_hint(),
        }
    }

    /// The way on in the maze, or null.
    #[wasm_bindgen(js_name = mazeHint)]
    pub fn maze_hint(&self) -> String {
        json!(self.game.maze().and_then(MazeGame::hint)).to_string()
    }

    /// Plays on to the end.
    pub fn solve(&mut self) {
        self.game.solve();
    }
}

fn read_move(text: &str) -> Result<MixedMove> {
    serde_json::from_str(text).map_err(|_| {
        let examples = r#"{"maze":{"tap":0}}, {"maze":"undo"} or {"arrows":{"tap":0}}"#;
        JsError::new(&format!("{} is not a move: use one such as {examples}", excerpt(text)))
    })
}
