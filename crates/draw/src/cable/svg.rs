use std::fmt::{self, Display, Write};

use cable_core::{Board, Cable, Cell, Piece, Routing, Tile};

use super::outlines::{ARROW, Placement, cable_outline};
use super::scene::{Plug, Scene};
use super::words::CableWords;
use crate::picture::picture;
use crate::svg::{Number, Root};
use crate::{Language, Theming};

/// Round the board, in cells: room for the endpoints and, beyond them, the numbers.
const MARGIN: f64 = 0.5;
const NUMBER_MARGIN: f64 = 0.85;

/// A CSS custom property and the colour without it.
type Swatch = (&'static str, &'static str);

const PAPER: Swatch = ("cable-paper", "#fff");
const TILE: Swatch = ("cable-tile", "#eeebe3");
const LABEL: Swatch = ("cable-label", "#5d5a52");
const PATTERN: Swatch = ("cable-pattern", "#fff");
const HIGHLIGHT: Swatch = ("cable-highlight", "#d98a00");
/// By cable: dark, then lit.
const CABLES: [[Swatch; 2]; 2] = [
    [("cable-red", "#b5675f"), ("cable-red-lit", "#e8231a")],
    [("cable-blue", "#5f7fa8"), ("cable-blue-lit", "#0a66f0")],
];

/// A board as SVG: tiles with rounded cables, red plain and blue dashed, the reachable ones lit.
///
/// The user units are those of [`Board::cell_at`]. With [`Theming::Css`] the picture is made to be
/// changed in place by a page:
///
/// | Element | Is |
/// |---|---|
/// | `g.cable-tile[data-row][data-col]` | a tile, in reading order, with its middle at the origin |
/// | `g.cable-piece` in it | the part to turn: its `transform` is `rotate(DEGREES)` |
/// | `g.cable-red`, `g.cable-blue` in that | a cable; the class `lit` lights it |
/// | `rect.cable-highlight` | the frame of [`with_highlight`](Self::with_highlight) |
///
/// Its colours are then `--cable-paper`, `--cable-tile`, `--cable-label`, `--cable-pattern`,
/// `--cable-highlight`, `--cable-red`, `--cable-red-lit`, `--cable-blue` and `--cable-blue-lit`.
#[derive(Clone, Copy, Debug)]
pub struct CableSvg<'a> {
    scene: Scene<'a>,
    theming: Theming,
    has_numbers: bool,
}

picture!(CableSvg<'_>);

impl<'a> CableSvg<'a> {
    /// The board as a standalone picture, with row and column numbers.
    pub fn new(board: &'a Board) -> Self {
        Self::of(Scene::new(board))
    }

    /// The solved board, with only the routing's own cells lit.
    pub fn of_routing(routing: &'a Routing) -> Self {
        Self::of(Scene::of_routing(routing))
    }

    fn of(scene: Scene<'a>) -> Self {
        Self { scene, theming: Theming::default(), has_numbers: true }
    }

    /// With its colours from elsewhere.
    #[must_use]
    pub const fn with_theming(self, theming: Theming) -> Self {
        Self { theming, ..self }
    }

    /// With or without row and column numbers.
    #[must_use]
    pub const fn with_numbers(self, has_numbers: bool) -> Self {
        Self { has_numbers, ..self }
    }

    /// With its label in this language.
    #[must_use]
    pub const fn with_language(mut self, language: Language) -> Self {
        self.scene.language = language;
        self
    }

    /// With a frame round one tile, such as that of a hint.
    #[must_use]
    pub const fn with_highlight(mut self, cell: Cell) -> Self {
        self.scene.highlight = Some(cell);
        self
    }

    fn paint(&self, (property, colour): Swatch) -> impl Display + Copy + use<> {
        self.theming.paint(property, colour)
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        self.open(out)?;
        out.write_str(r#"<g fill="none" stroke-width=".2">"#)?;
        for ((cell, tile), lit) in self.scene.board.tiles().zip(self.scene.lights()) {
            self.tile(out, cell, tile, lit)?;
        }
        out.write_str("</g>")?;
        self.highlight(out)?;
        self.scene.placed_plugs().try_for_each(|(plug, place)| self.plug(out, plug, &place))?;
        if self.has_numbers {
            self.numbers(out)?;
        }
        out.write_str("</svg>\n")
    }

    fn open(&self, out: &mut dyn Write) -> fmt::Result {
        let Scene { board, language, .. } = self.scene;
        let near = if self.has_numbers { NUMBER_MARGIN } else { MARGIN };
        let size =
            [board.bounds().width(), board.bounds().height()].map(|side| near + side + MARGIN);
        let root = Root {
            class: "cable",
            view_box: [-near, -near, size[0], size[1]],
            pixels_per_cell: 64.0,
            label: &CableWords::new(language).title(board),
            language,
            theming: self.theming,
        };
        let (corner, [width, height], paper) = (Number(-near), size.map(Number), self.paint(PAPER));
        write!(out, r#"{root}<rect x="{corner}" y="{corner}" width="{width}" height="{height}""#)?;
        write!(out, r#" fill="{paper}"/>"#)?;
        if self.theming == Theming::Css {
            out.write_str("<style>.cable-glow{opacity:0}.lit>.cable-glow{opacity:.25}")?;
            for (cable, swatches) in Cable::ALL.iter().zip(CABLES) {
                let [dark, lit] = swatches.map(|swatch| self.paint(swatch));
                write!(out, "g.cable-{cable}{{stroke:{dark}}}g.cable-{cable}.lit{{stroke:{lit}}}")?;
            }
            out.write_str("</style>")?;
        }
        out.write_char('\n')
    }

    fn tile(&self, out: &mut dyn Write, cell: Cell, tile: Tile, lit: [bool; 2]) -> fmt::Result {
        let (row, col, face) = (cell.row(), cell.col(), self.paint(TILE));
        write!(out, r#"<g class="cable-tile" data-row="{row}" data-col="{col}""#)?;
        write!(out, r#" transform="translate({}.5 {}.5)">"#, col - 1, row - 1)?;
        write!(
            out,
            r#"<rect x="-.475" y="-.475" width=".95" height=".95" rx=".1" fill="{face}"/>"#
        )?;
        write!(out, r#"<g class="cable-piece" transform="rotate({})">"#, tile.rotation())?;
        self.cable(out, tile.piece(), Cable::Blue, lit[Cable::Blue as usize])?;
        if tile.piece() == Piece::RbCross {
            write!(out, r#"<path d="M0-.2V.2" stroke="{face}" stroke-width=".32"/>"#)?;
        }
        self.cable(out, tile.piece(), Cable::Red, lit[Cable::Red as usize])?;
        out.write_str("</g></g>\n")
    }

    fn cable(&self, out: &mut dyn Write, piece: Piece, cable: Cable, is_lit: bool) -> fmt::Result {
        let Some(path) = cable_outline(piece, cable) else { return Ok(()) };
        // Dashes that fit the length of an arc or a line, so that they run on evenly from tile to tile.
        let dashes = if path.contains('A') { ".131" } else { ".125" };
        let colour = self.paint(CABLES[cable as usize][usize::from(is_lit)]);
        let (class, glow) = if is_lit { (" lit", ".25") } else { ("", "0") };
        write!(out, r#"<g class="cable-{cable}{class}" stroke="{colour}">"#)?;
        if is_lit || self.theming == Theming::Css {
            write!(
                out,
                r#"<path class="cable-glow" d="{path}" stroke-width=".4" opacity="{glow}"/>"#
            )?;
        }
        write!(out, r#"<path d="{path}"/>"#)?;
        if cable == Cable::Blue {
            write!(out, r#"<path d="{path}" stroke="{}" stroke-width=".06""#, self.paint(PATTERN))?;
            write!(out, r#" stroke-dasharray="{dashes}" stroke-dashoffset=".064"/>"#)?;
        }
        out.write_str("</g>")
    }

    fn highlight(&self, out: &mut dyn Write) -> fmt::Result {
        let Some(cell) = self.scene.highlight.filter(|&cell| self.scene.board.tile(cell).is_some())
        else {
            return Ok(());
        };
        write!(
            out,
            r#"<rect class="cable-highlight" x="{}" y="{}""#,
            cell.col() - 1,
            cell.row() - 1
        )?;
        write!(out, r#" width="1" height="1" rx=".12" fill="none" stroke-width=".07""#)?;
        write!(out, r#" stroke="{}"/>"#, self.paint(HIGHLIGHT))
    }

    fn plug(&self, out: &mut dyn Write, plug: Plug, place: &Placement) -> fmt::Result {
        let Plug { cable, end, .. } = plug;
        let (colour, paper) = (self.paint(CABLES[cable as usize][1]), self.paint(PAPER));
        write!(out, r#"<g class="cable-{end}" data-cable="{cable}" transform="{place}">"#)?;
        write!(out, r#"<path d="{ARROW}" fill="{colour}""#)?;
        write!(out, r#" stroke="{paper}" stroke-width=".04" stroke-linejoin="round"/>"#)?;
        if cable == Cable::Blue {
            write!(
                out,
                r#"<path d="M0-.06V.1" stroke="{}" stroke-width=".06"/>"#,
                self.paint(PATTERN)
            )?;
        }
        out.write_str("</g>\n")
    }

    /// In hundredths of a cell, since some viewers mangle type that is under one unit high.
    fn numbers(&self, out: &mut dyn Write) -> fmt::Result {
        write!(
            out,
            r#"<g class="cable-numbers" transform="scale(.01)" fill="{}""#,
            self.paint(LABEL)
        )?;
        out.write_str(r#" font-family="sans-serif" font-size="22" text-anchor="middle">"#)?;
        for col in 1..=self.scene.board.cols() {
            write!(out, r#"<text x="{}" y="-55">{col}</text>"#, col * 100 - 50)?;
        }
        for row in 1..=self.scene.board.rows() {
            write!(out, r#"<text x="-64" y="{}">{row}</text>"#, row * 100 - 42)?;
        }
        out.write_str("</g>")
    }
}
