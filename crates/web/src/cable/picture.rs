//! What a board shows and says of a game.

use asobi_draw::Theming;
use asobi_draw::cable::{CableSvg, CableWords};
use cable_core::{Cable, Cell, End, Turn};
use wasm_bindgen::prelude::*;

use super::Result;
use super::session::CableSession;

fn words(language: &str) -> Result<CableWords> {
    Ok(CableWords::new(language.parse()?))
}

#[wasm_bindgen]
impl CableSession {
    /// The board as SVG.
    pub fn svg(&self, language: &str, is_themed: bool, has_numbers: bool) -> Result<String> {
        let theming = if is_themed { Theming::Css } else { Theming::default() };
        let picture = CableSvg::new(self.game.board()).with_language(language.parse()?);
        Ok(picture.with_theming(theming).with_numbers(has_numbers).to_string())
    }

    /// The level's title, and then where each cable enters and leaves.
    #[wasm_bindgen(js_name = boardWords)]
    pub fn board_words(&self, language: &str) -> Result<Vec<String>> {
        let (words, board) = (words(language)?, self.game.board());
        let mut lines = vec![words.title(board)];
        for &cable in Cable::ALL {
            let line = |&end| words.endpoint(cable, end, board.endpoint(cable, end));
            lines.extend(End::ALL.iter().map(line));
        }
        Ok(lines)
    }

    /// A tile's place, ports and lights; nothing for a cell off the board.
    #[wasm_bindgen(js_name = tileWords)]
    pub fn tile_words(&self, language: &str, row: u32, col: u32) -> Result<String> {
        let (words, cell) = (words(language)?, Cell::new(row, col));
        let lit = [Cable::Red, Cable::Blue].map(|cable| self.game.reachable(cable).contains(cell));
        Ok(self.game.board().tile(cell).map(|tile| words.tile(cell, tile, lit)).unwrap_or_default())
    }

    /// A turn as advice.
    #[wasm_bindgen(js_name = hintWords)]
    pub fn hint_words(language: &str, row: u32, col: u32, by: &str) -> Result<String> {
        Ok(words(language)?.hint(Turn::new(Cell::new(row, col), by.parse()?)))
    }
}
