//! Looks, and the SVG of a session.

use asobi_draw::mazes::{ArrowSvg, Look, MazeLayer, MazeSvg, MixedSvg};
use asobi_draw::{Language, Theming};
use wasm_bindgen::prelude::*;

use super::Result;
use super::game::Game;
use super::session::Session;

/// How to draw. A setter that fails changes nothing.
#[wasm_bindgen(js_name = MazeStyle)]
#[derive(Debug, Default)]
pub struct Style {
    look: Look,
    language: Language,
    label: Option<String>,
    /// Whether colours come from CSS custom properties.
    pub themed: bool,
    /// Whether the solution is shown.
    pub solution: bool,
}

#[wasm_bindgen(js_class = MazeStyle)]
impl Style {
    /// The default look, standalone, in English.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the board, by name or colour.
    pub fn board(&mut self, text: &str) -> Result<()> {
        self.look = self.look.clone().with_board(text.parse()?);
        Ok(())
    }

    /// Sets the trail, by name or colour.
    pub fn trail(&mut self, text: &str) -> Result<()> {
        self.look = self.look.clone().with_trail(text.parse()?);
        Ok(())
    }

    /// Sets the width of walls.
    pub fn wall(&mut self, cells: f64) -> Result<()> {
        self.look = self.look.clone().with_wall_width(width("wall", cells)?);
        Ok(())
    }

    /// Sets the width of the line.
    pub fn line(&mut self, cells: f64) -> Result<()> {
        self.look = self.look.clone().with_line_width(width("line", cells)?);
        Ok(())
    }

    /// Sets the spoken label, or else its language.
    pub fn words(&mut self, language: &str, label: Option<String>) -> Result<()> {
        (self.language, self.label) = (language.parse()?, label);
        Ok(())
    }
}

fn width(name: &str, cells: f64) -> Result<f64> {
    if Look::WIDTHS.contains(&cells) {
        return Ok(cells);
    }
    let [least, most] =
        [Look::WIDTHS.start(), Look::WIDTHS.end()].map(|end| serde_json::json!(end));
    Err(JsError::new(&format!("{name} must be a width in cells, from {least} to {most}")))
}

/// The three pictures have these methods in common, but no trait.
macro_rules! styled {
    ($picture:expr, $style:expr, $hint:expr) => {{
        let Style { look, language, label, themed, solution } = $style;
        let picture = $picture
            .with_look(look.clone())
            .with_language(*language)
            .with_theming(if *themed { Theming::Css } else { Theming::Standalone })
            .with_solution(*solution)
            .with_hint($hint);
        match label {
            Some(label) => picture.with_label(label),
            None => picture,
        }
    }};
}

#[wasm_bindgen(js_class = MazeSession)]
impl Session {
    /// The whole game.
    pub fn svg(&self, style: &Style, hint: bool) -> String {
        match &self.game {
            Game::Maze(_) => self.maze_svg(MazeLayer::All, style, hint),
            Game::Arrows(_) => self.arrow_svg(style, hint),
            Game::Mixed(game) => styled!(MixedSvg::of_game(game), style, hint).to_string(),
        }
    }

    /// The arrows alone.
    #[wasm_bindgen(js_name = arrowSvg)]
    pub fn arrow_svg(&self, style: &Style, hint: bool) -> String {
        let draw = |game| styled!(ArrowSvg::of_game(game), style, hint).to_string();
        self.game.arrows().map(draw).unwrap_or_default()
    }

    /// What no move changes of the maze.
    #[wasm_bindgen(js_name = wallSvg)]
    pub fn wall_svg(&self, style: &Style) -> String {
        self.maze_svg(MazeLayer::Walls, style, false)
    }

    /// All the rest of the maze.
    #[wasm_bindgen(js_name = playSvg)]
    pub fn play_svg(&self, style: &Style, hint: bool) -> String {
        self.maze_svg(MazeLayer::Play, style, hint)
    }

    /// What a screen reader says of the maze or of the arrows, as they stand.
    pub fn label(&self, style: &Style, of_maze: bool) -> Option<String> {
        if of_maze {
            return Some(self.maze_picture(style, false)?.label());
        }
        Some(styled!(ArrowSvg::of_game(self.game.arrows()?), style, false).label())
    }

    fn maze_picture<'a>(&'a self, style: &'a Style, hint: bool) -> Option<MazeSvg<'a>> {
        let picture = match &self.game {
            Game::Mixed(game) => MazeSvg::of_mixed(game),
            other => MazeSvg::of_game(other.maze()?).with_scenery(&self.scenery),
        };
        Some(styled!(picture, style, hint))
    }

    fn maze_svg(&self, layer: MazeLayer, style: &Style, hint: bool) -> String {
        let picture = self.maze_picture(style, hint);
        picture.map(|picture| picture.with_layer(layer).to_string()).unwrap_or_default()
    }
}
