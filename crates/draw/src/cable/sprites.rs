//! One tile as characters, in each of the three terminal styles.

use cable_core::{Cable, Piece, Side, Sides, Tile};

use super::canvas::Glyph;
use super::style::TextStyle;
use crate::Ink;

/// By cable: dark, then lit.
const CABLE_COLOURS: [[u8; 2]; 2] = [[167, 203], [68, 45]];
/// Behind a lit cable, by cable; and behind both.
const GLOWS: [u8; 3] = [52, 18, 53];
const CHEQUERS: [u8; 2] = [234, 236];
const HIGHLIGHT: u8 = 58;
pub(super) const LOCK: Glyph = Glyph { character: 'x', front: Some(220), back: None };

/// By the sides that the line joins: top 1, right 2, bottom 4, left 8.
const BOX_LINES: [&str; 2] = ["   ┗ ┃┏┣ ┛━┻┓┫┳ ", "   ╚ ║╔╠ ╝═╩╗╣╦ "];
const ASCII_LINES: [char; 2] = ['#', 'o'];

const PIXELS: usize = 8;
/// Rows of eight pixels, the leftmost in the highest bit, for the ports of a piece at 0°.
const STRAIGHT: [u8; PIXELS] = [0x18; PIXELS];
const CORNER: [u8; PIXELS] = [0x18, 0x18, 0x1C, 0x0F, 0x07, 0, 0, 0];
const TEE: [u8; PIXELS] = [0x18, 0x18, 0x18, 0xF8, 0xF8, 0x18, 0x18, 0x18];
const UNDERPASS: [u8; PIXELS] = [0x18, 0x18, 0, 0, 0, 0, 0x18, 0x18];

pub(super) fn cable_colour(cable: Cable, is_lit: bool) -> u8 {
    CABLE_COLOURS[cable as usize][usize::from(is_lit)]
}

pub(super) fn line_sample(style: TextStyle, cable: Cable) -> &'static str {
    let samples = match style {
        TextStyle::Ascii => ["###", "ooo"],
        TextStyle::Box => ["━━━", "═══"],
        TextStyle::Pixel => ["███", "▀▄▀"],
    };
    samples[cable as usize]
}

/// A tile's width and height in characters.
pub(super) const fn size(style: TextStyle) -> (usize, usize) {
    match style {
        TextStyle::Ascii | TextStyle::Box => (7, 3),
        TextStyle::Pixel => (PIXELS, PIXELS / 2),
    }
}

pub(super) struct Sprite {
    pub(super) tile: Tile,
    pub(super) lit: [bool; 2],
    pub(super) is_odd: bool,
    pub(super) is_highlighted: bool,
}

impl Sprite {
    pub(super) fn glyph(&self, style: TextStyle, ink: Ink, x: usize, y: usize) -> Glyph {
        let glyph = match style {
            TextStyle::Pixel => self.half_blocks(ink, x, y),
            _ => self.line_glyph(style, x, y),
        };
        let (width, height) = size(style);
        // Without colour, the corners of the tile say what colour would.
        let mark = match (x, y) {
            _ if ink == Ink::Ansi => None,
            (0, 0) if self.is_highlighted => Some('!'),
            _ if x != width - 1 || style == TextStyle::Ascii => None,
            (_, 0) => self.lit[0].then_some('•'),
            _ => (y == height - 1 && self.lit[1]).then_some('◦'),
        };
        mark.map_or(glyph, Glyph::bare)
    }

    fn background(&self) -> u8 {
        match self.lit {
            _ if self.is_highlighted => HIGHLIGHT,
            [true, false] => GLOWS[0],
            [false, true] => GLOWS[1],
            [true, true] => GLOWS[2],
            [false, false] => CHEQUERS[usize::from(self.is_odd)],
        }
    }

    fn colour(&self, cable: Cable) -> u8 {
        cable_colour(cable, self.lit[cable as usize])
    }

    fn line_glyph(&self, style: TextStyle, x: usize, y: usize) -> Glyph {
        let back = Some(self.background());
        let drawn = Cable::ALL.iter().find_map(|&cable| {
            let (right, down) = (x as i32 - 3, y as i32 - 1);
            let sides = match self.tile.piece() {
                Piece::RbCorners => dodging_line(self.tile.ports(cable), right, down),
                _ => central_line(self.tile.ports(cable), right, down),
            };
            let character = match style {
                TextStyle::Ascii => ASCII_LINES[cable as usize],
                _ => BOX_LINES[cable as usize].chars().nth(sides.into())?,
            };
            (sides != 0).then(|| Glyph { character, front: Some(self.colour(cable)), back })
        });
        drawn.unwrap_or(Glyph { back, ..Glyph::BLANK })
    }

    fn half_blocks(&self, ink: Ink, x: usize, y: usize) -> Glyph {
        let rows = [2 * y, 2 * y + 1];
        if ink == Ink::Ansi {
            let [front, back] = rows.map(|y| {
                Some(self.pixel(x, y).map_or_else(|| self.background(), |cable| self.colour(cable)))
            });
            return Glyph { character: if front == back { ' ' } else { '▀' }, front, back };
        }
        // In one colour, red is solid and blue is chequered.
        let is_inked = |y: usize| {
            self.pixel(x, y).is_some_and(|cable| cable == Cable::Red || (x + y).is_multiple_of(2))
        };
        let [upper, lower] = rows.map(|y| usize::from(is_inked(y)));
        Glyph::bare([[' ', '▄'], ['▀', '█']][upper][lower])
    }

    fn pixel(&self, x: usize, y: usize) -> Option<Cable> {
        let piece = self.tile.piece();
        Cable::ALL.iter().copied().find(|&cable| {
            let (bitmap, quarters) = match (piece, cable) {
                _ if piece.ports(cable).is_empty() => return false,
                (Piece::RbCorners, Cable::Blue) => (CORNER, 2),
                (Piece::RbCross, Cable::Blue) => (UNDERPASS, 1),
                (Piece::RedCorner | Piece::BlueCorner | Piece::RbCorners, _) => (CORNER, 0),
                (Piece::RedT | Piece::BlueT, _) => (TEE, 0),
                _ => (STRAIGHT, 0),
            };
            let turns = 0..quarters + self.tile.rotation().quarters();
            let (x, y) = turns.fold((x, y), |(x, y), _| (y, PIXELS - 1 - x));
            bitmap[y] & 0x80 >> x != 0
        })
    }
}

const fn bit(side: Side) -> u8 {
    1 << side as u8
}

const ACROSS: u8 = bit(Side::Left) | bit(Side::Right);
const UPRIGHT: u8 = bit(Side::Top) | bit(Side::Bottom);

/// The sides that a line joins at a place, so far right of and below the middle of the tile.
fn central_line(ports: Sides, right: i32, down: i32) -> u8 {
    match (right.signum(), down) {
        (0, 0) => ports.iter().map(bit).sum(),
        (0, -1) if ports.contains(Side::Top) => UPRIGHT,
        (0, 1) if ports.contains(Side::Bottom) => UPRIGHT,
        (-1, 0) if ports.contains(Side::Left) => ACROSS,
        (1, 0) if ports.contains(Side::Right) => ACROSS,
        _ => 0,
    }
}

/// The same for a corner that steps round the middle, to leave room for another.
fn dodging_line(ports: Sides, right: i32, down: i32) -> u8 {
    let (level, right) =
        if ports.contains(Side::Right) { (Side::Right, right) } else { (Side::Left, -right) };
    let (upright, down) =
        if ports.contains(Side::Bottom) { (Side::Bottom, down) } else { (Side::Top, -down) };
    match (right, down) {
        (0, 1) | (1, 0) => bit(level) | bit(upright),
        (1, 1) => bit(level.opposite()) | bit(upright.opposite()),
        (2.., 0) => ACROSS,
        _ => 0,
    }
}
