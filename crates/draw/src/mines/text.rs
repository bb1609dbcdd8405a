use core::fmt::{self, Write};

use anstyle::{Ansi256Color, Color, Style};
use jirai_core::{Cell, Face, Grid, Hint, Odds};

use super::advice::Advice;
use super::{Percent, Role, Scene, Viewport};
use crate::Ink;
use crate::picture::picture;
use crate::prelude::*;

/// Colours of the 256 that terminals share. The board brings its own background, so it looks the
/// same in a light and a dark window.
mod shade {
    pub(super) const TILES: [u8; 3] = [245, 247, 243];
    pub(super) const OPEN: [u8; 3] = [255, 254, 253];
    pub(super) const CLUES: [u8; 9] = [250, 20, 28, 160, 54, 94, 30, 16, 240];
    pub(super) const HEAT: [u8; 8] = [230, 229, 228, 222, 215, 209, 203, 196];
    pub(super) const BLACK: u8 = 16;
    pub(super) const WHITE: u8 = 231;
    pub(super) const RED: u8 = 160;
    pub(super) const DARK_RED: u8 = 88;
    pub(super) const GREEN: u8 = 120;
    pub(super) const YELLOW: u8 = 220;
    pub(super) const BLUE: u8 = 61;
    pub(super) const PINK: u8 = 217;
    pub(super) const CURSOR: u8 = 45;
}

/// A board for a terminal, in ASCII, with rulers that count rows and columns from 1.
///
/// | | |
/// |---|---|
/// | `#` `F` `?` | covered, a flag, a question mark |
/// | `.` `1` … `8` | open |
/// | `*` `X` `W` | a mine, the one that exploded, a wrong flag |
/// | `o` `!` | proved safe, proved a mine |
/// | `A` `B` … | the cells that a hint names by letters |
/// | `-` | outside the shape; blank in colour or in a viewport |
#[derive(Clone, Debug)]
pub struct MinesText<'a> {
    scene: Scene<'a>,
    ink: Ink,
    advice: Advice<'a>,
    viewport: Option<&'a Viewport>,
    cursor: Option<Cell>,
    zeros: bool,
}

picture!(MinesText<'_>);

/// How one cell is written: a symbol or a percentage, and its colours.
struct Glyph {
    symbol: char,
    percent: Option<Percent>,
    ink: u8,
    ground: u8,
}

impl<'a> MinesText<'a> {
    /// The whole board, without colour.
    pub fn new(scene: impl Into<Scene<'a>>) -> Self {
        let (ink, advice) = Default::default();
        Self { scene: scene.into(), ink, advice, viewport: None, cursor: None, zeros: false }
    }

    /// Sets whether there is colour.
    #[must_use]
    pub fn with_ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// Marks what a hint proves and, in colour, the clues that it rests on.
    #[must_use]
    pub fn with_hint(mut self, hint: &'a Hint) -> Self {
        self.advice.hint = Some(hint.into());
        self
    }

    /// Marks the cell to open with `@`.
    #[must_use]
    pub fn with_best(mut self, cell: Cell) -> Self {
        self.advice.best = Some(cell);
        self
    }

    /// Makes the covered cells a heat map, with percentages where the cells are wide enough.
    #[must_use]
    pub fn with_odds(mut self, odds: &'a Odds) -> Self {
        self.advice.odds = Some(odds);
        self
    }

    /// Shows only what is in a viewport of the scene's board. `^`, `v`, `<` and `>` at the edges
    /// tell that there is more.
    #[must_use]
    pub fn with_viewport(self, viewport: &'a Viewport) -> Self {
        Self { viewport: Some(viewport), ..self }
    }

    /// Sets whether a 0 is written as `0`, as a paper puzzle needs, instead of `.`.
    #[must_use]
    pub fn with_zeros(self, zeros: bool) -> Self {
        Self { zeros, ..self }
    }

    /// Points out a cell.
    #[must_use]
    pub fn with_cursor(self, cursor: Cell) -> Self {
        Self { cursor: Some(cursor), ..self }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let board = self.scene.board();
        let whole = Viewport::whole(board, if self.advice.odds.is_some() { 4 } else { 2 });
        let viewport = self.viewport.unwrap_or(&whole);
        let rows = viewport.rows();
        self.draw_ruler(out, viewport, rows.start)?;
        let mut line = String::new();
        for row in rows.clone() {
            line.clear();
            self.draw_row(&mut line, viewport, row)?;
            writeln!(out, "{}", line.trim_end())?;
        }
        if board.grid() == Grid::Hex {
            self.draw_ruler(out, viewport, rows.end - 1)?;
        }
        Ok(())
    }

    /// The numbers of the columns, in line with one row.
    fn draw_ruler(&self, out: &mut dyn Write, viewport: &Viewport, row: u32) -> fmt::Result {
        let (lines, pitch) = (viewport.ruler_lines(), viewport.pitch() as usize);
        for power in (0..lines).rev().map(|place| 10_u32.pow(place)) {
            let mut line = " ".repeat(viewport.gutter() as usize + viewport.indent(row));
            for number in viewport.cols(row).map(|col| (col + 1) / power) {
                match number {
                    0 => line.push_str("  "),
                    _ => write!(line, "{:2}", if lines > 1 { number % 10 } else { number })?,
                }
                line.push_str(&"  "[..pitch - 2]);
            }
            writeln!(out, "{}", self.ink.paint(Style::new().dimmed(), line.trim_end()))?;
        }
        Ok(())
    }

    fn draw_row(&self, out: &mut String, viewport: &Viewport, row: u32) -> fmt::Result {
        let (board, rows, cols) = (self.scene.board(), viewport.rows(), viewport.cols(row));
        let edge = match row {
            _ if row == rows.start && row > 0 => '^',
            _ if row + 1 == rows.end && rows.end < board.height() => 'v',
            _ if cols.start > 0 => '<',
            _ => '|',
        };
        let width = viewport.gutter() as usize - 2;
        let label = format_args!("{:width$} {edge}", row + 1);
        write!(out, "{}", self.ink.paint(Style::new().dimmed(), label))?;
        out.push_str(&" ".repeat(viewport.indent(row)));
        let outside = if self.ink == Ink::Plain && self.viewport.is_none() { " -" } else { "" };
        let pitch = viewport.pitch() as usize;
        for col in cols.clone() {
            match board.cell(row, col).and_then(|cell| Some((cell, self.glyph(cell, row, col)?))) {
                Some((cell, glyph)) => {
                    self.draw_glyph(out, glyph, pitch, self.cursor == Some(cell))?
                }
                None => write!(out, "{outside:pitch$}")?,
            }
        }
        if !cols.is_empty() && cols.end < board.width() {
            write!(out, "{}", self.ink.paint(Style::new().dimmed(), '>'))?;
        }
        Ok(())
    }

    fn glyph(&self, cell: Cell, row: u32, col: u32) -> Option<Glyph> {
        // No two neighbours share a shade, which draws the cells' edges.
        let hex = self.scene.board().grid() == Grid::Hex;
        let check = if hex { (col + 2 * row) % 3 } else { (col + row) % 2 } as usize;
        let (tile, open) = (shade::TILES[check], shade::OPEN[check]);
        let face = self.scene.face(cell)?;
        let (symbol, ink, ground) = match face {
            Face::Covered => ('#', shade::BLACK, tile),
            Face::Flag => ('F', shade::WHITE, shade::RED),
            Face::Question => ('?', shade::BLACK, tile),
            Face::Open(0) if self.zeros || self.scene.is_written_zero(cell) => {
                ('0', shade::BLACK, open)
            }
            Face::Open(0) => ('.', shade::CLUES[0], open),
            Face::Open(clue) => (char::from(b'0' + clue), shade::CLUES[usize::from(clue)], open),
            Face::Mine => ('*', shade::BLACK, shade::PINK),
            Face::Exploded => ('X', shade::YELLOW, shade::DARK_RED),
            Face::WrongFlag => ('W', shade::BLACK, shade::YELLOW),
        };
        let percent = self.advice.chance(cell).map(Percent::new);
        let proved_mine = if face == Face::Flag { 'F' } else { '!' };
        let (symbol, ink, ground) = match (self.advice.role(cell), percent.map(Percent::number)) {
            (Some(Role::Clue), _) => (symbol, shade::BLACK, shade::YELLOW),
            (Some(Role::Named), _) => (symbol, shade::WHITE, shade::BLUE),
            (Some(Role::Best), _) => ('@', shade::BLACK, shade::YELLOW),
            (Some(Role::Safe), _) | (_, Some(0)) => ('o', shade::BLACK, shade::GREEN),
            (Some(Role::Mine), _) | (_, Some(100)) => (proved_mine, shade::WHITE, shade::DARK_RED),
            (None, Some(percent)) => {
                (symbol, shade::BLACK, shade::HEAT[usize::from(percent) * shade::HEAT.len() / 100])
            }
            (None, None) => (symbol, ink, ground),
        };
        let letter = self.advice.letter(cell).filter(|_| symbol != '@');
        let percent = percent.filter(|it| (1..100).contains(&it.number()) && letter.is_none());
        let symbol = letter.unwrap_or(symbol);
        Some(Glyph { symbol, percent, ink, ground })
    }

    fn draw_glyph(
        &self,
        out: &mut String,
        glyph: Glyph,
        pitch: usize,
        cursor: bool,
    ) -> fmt::Result {
        let Glyph { mut symbol, percent, mut ink, mut ground } = glyph;
        // In colour a covered cell is a bare tile. Its symbol is still there, to be copied.
        let bare = symbol == '#' && self.ink != Ink::Plain;
        if bare && (percent.is_none() || pitch == 2) {
            ink = ground;
        }
        if cursor {
            symbol = if bare { ' ' } else { symbol };
            (ink, ground) = (if symbol == 'F' { shade::RED } else { shade::BLACK }, shade::CURSOR);
        }
        let colour = |shade| Some(Color::Ansi256(Ansi256Color(shade)));
        let style = Style::new().bold().fg_color(colour(ink)).bg_color(colour(ground));
        let packed = pitch == 3 && self.ink != Ink::Plain;
        let content = fmt::from_fn(|f| {
            match (cursor, percent) {
                (true, _) if pitch == 2 => write!(f, ">{symbol}"),
                (false, _) if pitch == 2 => write!(f, " {symbol}"),
                (true, _) => write!(f, "[{symbol}]"),
                // Without its sign, a lone digit would look like a clue.
                (false, Some(percent)) if packed && percent.number() > 9 => {
                    write!(f, "{} ", percent.number())
                }
                (false, Some(percent)) => write!(f, "{percent:>3}"),
                (false, None) => write!(f, " {symbol} "),
            }?;
            f.write_str(if pitch == 4 { " " } else { "" })
        });
        write!(out, "{}", self.ink.paint(style, content))
    }
}
