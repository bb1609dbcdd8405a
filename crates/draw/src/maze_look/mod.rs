//! The look of mazes and arrows, which their pictures and a page both hold.

mod choices;

use std::ops::RangeInclusive;

pub use self::choices::{BoardStyle, Trail};
use crate::Colour;

const BLACK: &str = "#000000";
const GREY: &str = "#8c8c8c";
const ARROWS_ON_LIGHT: [&str; 7] =
    ["#1f66c9", "#d3402a", "#17834a", "#8440c4", "#b86a00", "#0b8391", "#c42c7c"];
const ARROWS_ON_DARK: [&str; 7] =
    ["#86c1ff", "#ffa08a", "#7de3a4", "#d0adff", "#ffd166", "#6fe0e6", "#ffa3d1"];
/// A figure and its floor, in a book that has colour.
const TINTS: [[&str; 2]; 5] = [
    ["#f08c1a", "#ffedcc"],
    ["#3aa655", "#dff5d8"],
    ["#3b8fe0", "#dceeff"],
    ["#9a62d6", "#eee2fb"],
    ["#e8659a", "#ffe3ee"],
];

/// The colours and widths of an SVG picture. A look changes the picture, never the puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    board: BoardStyle,
    /// None is green, or grey in ink.
    trail: Option<Trail>,
    wall_colour: Option<Colour>,
    palette: Vec<Colour>,
    /// Which of the tints a figure has in ink. None is grey.
    tint: Option<usize>,
    wall_width: f64,
    line_width: f64,
}

impl Look {
    /// The widths that walls and lines may have, in cells.
    pub const WIDTHS: RangeInclusive<f64> = 0.01..=0.9;

    /// Paper with a green trail, walls 0.12 of a cell wide and a line of 0.34.
    pub const fn new() -> Self {
        Self {
            board: BoardStyle::Paper,
            trail: None,
            wall_colour: None,
            palette: Vec::new(),
            tint: None,
            wall_width: 0.12,
            line_width: 0.34,
        }
    }

    /// Sets the board.
    #[must_use]
    pub fn with_board(self, board: BoardStyle) -> Self {
        Self { board, ..self }
    }

    /// Sets the colour of a maze's line and solution.
    #[must_use]
    pub fn with_trail(self, trail: Trail) -> Self {
        Self { trail: Some(trail), ..self }
    }

    /// Replaces the board's own colour for walls.
    #[must_use]
    pub fn with_wall_colour(self, colour: Colour) -> Self {
        Self { wall_colour: Some(colour), ..self }
    }

    /// Sets the colours that arrows take in turn, by id. No colours means the board's own.
    #[must_use]
    pub fn with_palette(self, colours: impl IntoIterator<Item = Colour>) -> Self {
        Self { palette: colours.into_iter().collect(), ..self }
    }

    /// Sets the width of walls, kept within [`WIDTHS`](Self::WIDTHS). NaN changes nothing.
    #[must_use]
    pub fn with_wall_width(self, cells: f64) -> Self {
        Self { wall_width: bounded(cells).unwrap_or(self.wall_width), ..self }
    }

    /// Sets the width of a maze's line, as for [walls](Self::with_wall_width). Arrows are drawn half
    /// as wide.
    #[must_use]
    pub fn with_line_width(self, cells: f64) -> Self {
        Self { line_width: bounded(cells).unwrap_or(self.line_width), ..self }
    }

    /// The colour of the board, as CSS: for a frame that should match it.
    pub fn board_colour(&self) -> &str {
        self.shades().board
    }

    /// The colour of the walls, as CSS.
    pub fn wall_colour(&self) -> &str {
        self.shades().wall
    }

    /// The trail's shade for this board, as CSS.
    pub fn trail_colour(&self) -> &str {
        self.shades().trail
    }

    /// The first of its colours that [needs a browser](Colour::needs_browser), if one does.
    pub fn browser_colour(&self) -> Option<&Colour> {
        let board = if let BoardStyle::Custom(own) = &self.board { Some(own) } else { None };
        let trail = if let Some(Trail::Custom(own)) = &self.trail { Some(own) } else { None };
        let mut own = board.into_iter().chain(trail).chain(&self.wall_colour).chain(&self.palette);
        own.find(|colour| colour.needs_browser())
    }

    fn is_dark(&self) -> bool {
        match &self.board {
            BoardStyle::Paper | BoardStyle::Wood | BoardStyle::Ink => false,
            BoardStyle::Green | BoardStyle::Blue | BoardStyle::Red | BoardStyle::Black => true,
            BoardStyle::Custom(colour) => colour.is_dark(),
        }
    }

    /// The look of a book.
    pub(crate) fn ink(colour: bool) -> Self {
        let look = Self { tint: colour.then_some(0), ..Self::new() }.with_board(BoardStyle::Ink);
        let palette = ARROWS_ON_LIGHT.iter().filter_map(|colour| colour.parse().ok());
        if colour { look.with_trail(Trail::Red).with_palette(palette) } else { look }
    }

    /// A maze's seed picks its tint, so that its answer has the same.
    pub(crate) fn tinted_by(self, seed: u32) -> Self {
        Self { tint: self.tint.map(|_| seed as usize % TINTS.len()), ..self }
    }

    pub(crate) fn is_ink(&self) -> bool {
        self.board == BoardStyle::Ink
    }

    pub(crate) const fn wall_width(&self) -> f64 {
        self.wall_width
    }

    pub(crate) const fn line_width(&self) -> f64 {
        self.line_width
    }

    pub(crate) fn shades(&self) -> Shades<'_> {
        let dark = self.is_dark();
        let shade = |on_light, on_dark| if dark { on_dark } else { on_light };
        let [board, floor, wall] = match &self.board {
            BoardStyle::Paper => ["#ffffff", "#ffffff", "#1c1b1f"],
            BoardStyle::Ink => ["#ffffff", "#ffffff", BLACK],
            BoardStyle::Wood => ["#dcb683", "#f6e4c3", "#4b2e14"],
            BoardStyle::Green => ["#123d2b", "#1b5039", "#e9f3dc"],
            BoardStyle::Blue => ["#102a52", "#17396c", "#e3edff"],
            BoardStyle::Red => ["#54141b", "#6f1d26", "#ffe9dc"],
            BoardStyle::Black => ["#101114", "#1d1f25", "#e8e8ec"],
            BoardStyle::Custom(own) => [own.as_str(), own.as_str(), shade("#1c1b1f", "#f4f4f6")],
        };
        // The figure that a maze is carved in, and its floor, which must differ from any hole.
        let [figure, carved] = match &self.board {
            BoardStyle::Paper => ["#3d5a80", "#e3edf7"],
            BoardStyle::Ink => self.tint.map_or(["#555555", "#e6e6e6"], |tint| TINTS[tint]),
            BoardStyle::Wood => ["#8a5a2b", floor],
            BoardStyle::Green => ["#8fbf9a", "#24654a"],
            BoardStyle::Blue => ["#8aa9dc", "#1f4885"],
            BoardStyle::Red => ["#dc9c94", "#852630"],
            BoardStyle::Black => ["#9a9ca6", "#2e313a"],
            BoardStyle::Custom(_) => {
                [shade("#1c1b1faa", "#f4f4f6aa"), shade("#0000001a", "#ffffff26")]
            }
        };
        let ink = self.is_ink();
        let trail = match self.trail.as_ref().unwrap_or(&Trail::Green) {
            _ if ink && self.trail.is_none() => GREY,
            Trail::Green => shade("#1d9150", "#5fe39a"),
            Trail::Blue => shade("#2470dc", "#74bcff"),
            Trail::Red => shade("#dc3535", "#ff8b80"),
            Trail::Violet => shade("#8747d6", "#c9a2ff"),
            Trail::Orange => shade("#cf5f00", "#ffb056"),
            Trail::Custom(own) => own.as_str(),
        };
        let arrows = match self.palette.len() {
            0 if ink => vec![BLACK],
            0 => if dark { ARROWS_ON_DARK } else { ARROWS_ON_LIGHT }.to_vec(),
            _ => self.palette.iter().map(Colour::as_str).collect(),
        };
        Shades {
            board,
            floor,
            figure,
            carved,
            wall: self.wall_colour.as_ref().map_or(wall, Colour::as_str),
            trail,
            goal: if ink { BLACK } else { shade("#d62839", "#ffffff") },
            key: if ink { BLACK } else { shade("#b97400", "#ffd24d") },
            hint: shade("#d1249b", "#fff27a"),
            locked: if ink { GREY } else { shade("#74747c", "#a9abb3") },
            arrows,
        }
    }
}

impl Default for Look {
    fn default() -> Self {
        Self::new()
    }
}

fn bounded(width: f64) -> Option<f64> {
    (!width.is_nan()).then(|| width.max(*Look::WIDTHS.start()).min(*Look::WIDTHS.end()))
}

/// Every colour of a look, as CSS.
pub(crate) struct Shades<'a> {
    pub(crate) board: &'a str,
    pub(crate) floor: &'a str,
    pub(crate) figure: &'a str,
    pub(crate) carved: &'a str,
    pub(crate) wall: &'a str,
    pub(crate) trail: &'a str,
    pub(crate) goal: &'a str,
    pub(crate) key: &'a str,
    pub(crate) hint: &'a str,
    pub(crate) locked: &'a str,
    pub(crate) arrows: Vec<&'a str>,
}
