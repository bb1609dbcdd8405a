use std::fmt::{self, Write};

use cable_core::{Board, Cable, Cell, End, Routing};

use super::canvas::{Canvas, Glyph};
use super::scene::{Plug, Scene};
use super::sprites::{self, Sprite};
use super::style::TextStyle;
use super::tile_grid::TileGrid;
use super::words::CableWords;
use crate::picture::picture;
use crate::{Ink, Language};

/// A board for a terminal, with row and column numbers and a key to the endpoints.
///
/// Box and pixel pictures light the reachable cells: by colour, or in plain ink with a `•` for red
/// and a `◦` for blue in the tile's corner.
#[derive(Clone, Copy, Debug)]
pub struct CableText<'a> {
    scene: Scene<'a>,
    style: TextStyle,
    ink: Ink,
}

picture!(CableText<'_>);

impl<'a> CableText<'a> {
    /// The board in plain box drawing.
    pub fn new(board: &'a Board) -> Self {
        Self::of(Scene::new(board))
    }

    /// The solved board, with only the routing's own cells lit.
    pub fn of_routing(routing: &'a Routing) -> Self {
        Self::of(Scene::of_routing(routing))
    }

    fn of(scene: Scene<'a>) -> Self {
        Self { scene, style: TextStyle::default(), ink: Ink::default() }
    }

    /// With other characters.
    #[must_use]
    pub const fn with_style(self, style: TextStyle) -> Self {
        Self { style, ..self }
    }

    /// With or without colour.
    #[must_use]
    pub const fn with_ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// With the key in this language. That of an ASCII picture stays English.
    #[must_use]
    pub const fn with_language(mut self, language: Language) -> Self {
        self.scene.language = language;
        self
    }

    /// With one tile picked out, such as that of a hint: by colour, or in plain ink with a `!`.
    #[must_use]
    pub const fn with_highlight(mut self, cell: Cell) -> Self {
        self.scene.highlight = Some(cell);
        self
    }

    /// With an `x` in the lower left corner of these tiles, which the player has locked.
    #[must_use]
    pub const fn with_locks(mut self, cells: &'a [Cell]) -> Self {
        self.scene.locks = cells;
        self
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let board = self.scene.board;
        let ink = if self.style == TextStyle::Ascii { Ink::Plain } else { self.ink };
        let grid = TileGrid::new(board, self.style, ink);
        let mut canvas = grid.numbered_canvas();
        if grid.gap > 0 {
            let lines = if self.style == TextStyle::Ascii {
                ['+', '-', '|']
            } else {
                ['┼', '┄', '┆']
            };
            grid.rule(&mut canvas, lines);
        }
        for ((cell, tile), lit) in board.tiles().zip(self.scene.lights()) {
            let (left, top) = grid.corner(cell);
            let is_odd = (cell.row() + cell.col()) % 2 == 1;
            let sprite =
                Sprite { tile, lit, is_odd, is_highlighted: self.scene.highlight == Some(cell) };
            for (x, y) in (0..grid.height).flat_map(|y| (0..grid.width).map(move |x| (x, y))) {
                *canvas.at(left + x, top + y) = sprite.glyph(self.style, ink, x, y);
            }
        }
        for &cell in self.scene.locks.iter().filter(|&&cell| board.tile(cell).is_some()) {
            let (left, top) = grid.corner(cell);
            let glyph = canvas.at(left, top + grid.height - 1);
            *glyph = Glyph { back: glyph.back, ..sprites::LOCK };
        }
        self.mark_plugs(&mut canvas, &grid);
        canvas.write(out, ink)?;
        self.write_key(out, ink)
    }

    fn mark_plugs(&self, canvas: &mut Canvas, grid: &TileGrid) {
        let mut taken = Vec::new();
        for plug in self.scene.plugs() {
            if let Some((x, y)) = grid.places_for(plug).find(|place| !taken.contains(place)) {
                let back = canvas.at(x, y).back;
                *canvas.at(x, y) = Glyph { back, ..self.mark(plug) };
                taken.push((x, y));
            }
        }
    }

    fn mark(&self, plug: Plug) -> Glyph {
        let cable = plug.cable as usize;
        let character = match self.style {
            TextStyle::Ascii => [['R', 'r'], ['B', 'b']][cable][plug.end as usize],
            _ => [['▲', '►', '▼', '◄'], ['△', '▷', '▽', '◁']][cable][plug.heading() as usize],
        };
        Glyph { character, front: Some(sprites::cable_colour(plug.cable, true)), back: None }
    }

    fn write_key(&self, out: &mut dyn Write, ink: Ink) -> fmt::Result {
        let is_ascii = self.style == TextStyle::Ascii;
        let words = CableWords::new(if is_ascii { Language::English } else { self.scene.language });
        for plugs in self.scene.plugs().chunks(End::ALL.len()) {
            let (cable, style) = (plugs[0].cable, self.mark(plugs[0]).style());
            let is_solid = self.style == TextStyle::Pixel && ink == Ink::Ansi;
            let sample =
                sprites::line_sample(self.style, if is_solid { Cable::Red } else { cable });
            write!(out, "{} {:4}", ink.paint(style, sample), words.cable(cable))?;
            for &plug in plugs {
                let mark = ink.paint(style, self.mark(plug).character);
                write!(out, "  {mark} {} {}", words.end(plug.end), words.short_endpoint(plug.at))?;
            }
            out.write_char('\n')?;
        }
        Ok(())
    }
}
