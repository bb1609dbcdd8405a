use core::fmt::{self, Write};

use jirai_core::{Board, Cell, Grid, Paper, Point, Position, Tile};

use super::BoardModel;
use super::sprites::{CLUES, HORNS, ZERO};
use crate::picture::picture;
use crate::prelude::*;
use crate::svg::{Number, Root};
use crate::{Language, Theming};

pub(super) const MARGIN: f64 = 0.15;
pub(super) const THINNEST_LINE: f64 = 0.06;
/// Our digits are as tall as those of type of this size, in cells.
pub(super) const DIGIT_SIZE: f64 = 0.72;
const PIXELS_PER_CELL: f64 = 40.0;
/// The height of the line that gives the total, and the widths of its mine and its other signs.
const FOOTER: f64 = 0.95;
const MINE_WIDTH: f64 = 0.7;
const SIGN_WIDTH: f64 = 0.42;

const NINE: &str = "M-9 22C8 26 14 9 14-9A14 14 0 1 0-14-9A14 14 0 1 0 14-9";
const TIMES: &str = "M-10-8 10 12M10-8-10 12";
/// Points from a clue to the four cells that it counts.
const DIAMOND: &str = "M0-47 47 0 0 47-47 0Z";

/// A [`Paper`] puzzle in ink, as SVG in the units of [`Board::middle`]: black on white, with empty
/// cells to write in, and the total under the grid if the puzzle has one.
///
/// It is made for print. It needs no font, nothing is transparent, and no line is thinner than
/// 0.06 of a cell. Edges that wrap are dashed, and an orthogonal clue stands on a grey diamond,
/// which points to the cells that it counts.
///
/// ```
/// use asobi_draw::mines::PaperSvg;
/// use jirai_core::{Paper, PaperOptions, Settings};
///
/// let paper = Paper::new(&Settings::default(), PaperOptions::new())?;
/// let (puzzle, answer) = (PaperSvg::new(&paper), PaperSvg::new(&paper).with_answer(true));
/// assert!(answer.to_string().len() > puzzle.to_string().len());
/// # Ok::<(), jirai_core::PaperError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PaperSvg<'a> {
    paper: &'a Paper,
    answer: bool,
    /// In cells. A page that sets them large draws it finer.
    pub(super) grid_line: f64,
    language: Language,
}

picture!(PaperSvg<'_>);

impl<'a> PaperSvg<'a> {
    /// The puzzle, unsolved.
    pub fn new(paper: &'a Paper) -> Self {
        Self { paper, answer: false, grid_line: THINNEST_LINE, language: Language::default() }
    }

    /// Sets whether the mines are drawn in. The picture keeps its size.
    #[must_use]
    pub const fn with_answer(self, answer: bool) -> Self {
        Self { answer, ..self }
    }

    /// Sets the language of the picture's label.
    #[must_use]
    pub const fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let position = self.paper.position();
        let (board, total) = (position.board(), position.total());
        let (bounds, view_box) = (board.bounds(), view_box(position));
        let root = Root {
            class: "jirai-paper",
            view_box,
            pixels_per_cell: PIXELS_PER_CELL,
            label: &BoardModel::new(position).with_language(self.language).label(),
            language: self.language,
            theming: Theming::Standalone,
        };
        let [x, y, width, height] = view_box.map(Number);
        write!(
            out,
            r##"{root}<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#fff"/>"##
        )?;
        out.write_str(r##"<g fill="none" stroke="#000" stroke-linecap="round" "##)?;
        out.write_str(r#"stroke-linejoin="round">"#)?;
        draw_grid(out, board, self.grid_line)?;
        out.write_str(r#"<g stroke-width="7.5">"#)?;
        board.cells().try_for_each(|cell| self.draw_cell(out, cell))?;
        if let Some(total) = total {
            draw_total(out, total, Point::new(bounds.middle().x, bounds.max.y + 0.65 * FOOTER))?;
        }
        out.write_str("</g></g></svg>")
    }

    fn draw_cell(&self, out: &mut dyn Write, cell: Cell) -> fmt::Result {
        let position = self.paper.position();
        let Some(middle) = position.board().middle(cell) else { return Ok(()) };
        match position.tile(cell) {
            Some(Tile::Open(clue)) => {
                let place = placed(middle);
                if position.board().grid() == Grid::Orthogonal {
                    write!(out, r##"<path {place} d="{DIAMOND}" fill="#ddd" stroke="none"/>"##)?;
                }
                write!(out, r#"<path data-cell="{cell}" {place} d="{}"/>"#, digit(clue))
            }
            _ if self.answer && self.paper.layout().is_mine(cell) => {
                write!(out, r#"<g data-cell="{cell}" {}>{}</g>"#, placed(middle), mine())
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn view_box(position: &Position) -> [f64; 4] {
    let bounds = position.board().bounds();
    let footer = if position.total().is_some() { FOOTER } else { 0.0 };
    let (left, top) = (bounds.min.x - MARGIN, bounds.min.y - MARGIN);
    [left, top, bounds.width() + 2.0 * MARGIN, bounds.height() + footer + 2.0 * MARGIN]
}

fn draw_grid(out: &mut dyn Write, board: &Board, line: f64) -> fmt::Result {
    write!(out, r##"<path stroke="#999" stroke-width="{}" d=""##, Number(line))?;
    draw_edges(out, board, |cell, beyond| beyond.is_some_and(|beyond| beyond > cell))?;
    out.write_str(r#""/><path stroke-width=".09" "#)?;
    if board.grid() == Grid::Wrap {
        out.write_str(r#"stroke-dasharray=".25 .25" stroke-dashoffset=".125" "#)?;
    }
    out.write_str(r#"d=""#)?;
    draw_edges(out, board, |_, beyond| beyond.is_none())?;
    out.write_str(r#""/>"#)
}

/// The sides for which `wanted` holds of their cell and of what lies beyond them.
fn draw_edges(
    out: &mut dyn Write,
    board: &Board,
    wanted: fn(Cell, Option<Cell>) -> bool,
) -> fmt::Result {
    for (cell, middle) in board.cells().filter_map(|cell| Some((cell, board.middle(cell)?))) {
        let corners = board.outline(cell);
        for (from, to) in corners.clone().zip(corners.cycle().skip(1)) {
            let beyond = Point::new(from.x + to.x - middle.x, from.y + to.y - middle.y);
            if wanted(cell, board.cell_at(beyond)) {
                let [x, y, to_x, to_y] = [from.x, from.y, to.x, to.y].map(Number);
                write!(out, "M{x} {y} {to_x} {to_y}")?;
            }
        }
    }
    Ok(())
}

/// A mine, a times sign and the number, which reads the same in every language.
fn draw_total(out: &mut dyn Write, total: u32, middle: Point) -> fmt::Result {
    let digits = total.to_string();
    let left = middle.x - (MINE_WIDTH + SIGN_WIDTH * (digits.len() + 1) as f64) / 2.0;
    let at = |across: f64| placed(Point::new(left + across, middle.y));
    write!(out, r#"<g data-total="{total}"><g {}>{}</g>"#, at(MINE_WIDTH / 2.0), mine())?;
    let signs = [TIMES].into_iter().chain(digits.bytes().map(|sign| digit(sign - b'0')));
    for (sign, place) in signs.zip(0_u8..) {
        let across = MINE_WIDTH + SIGN_WIDTH * (f64::from(place) + 0.5);
        write!(out, r#"<path {} d="{sign}"/>"#, at(across))?;
    }
    out.write_str("</g>")
}

/// Puts a drawing of 100 units to a cell around a point.
fn placed(at: Point) -> impl fmt::Display {
    let (x, y) = (Number(at.x), Number(at.y));
    fmt::from_fn(move |f| write!(f, r#"transform="matrix(.01 0 0 .01 {x} {y})""#))
}

fn mine() -> impl fmt::Display {
    fmt::from_fn(|f| {
        write!(f, r##"<path d="{HORNS}"/><circle r="22" fill="#000" stroke="none"/>"##)
    })
}

fn digit(value: u8) -> &'static str {
    match value {
        0 => ZERO,
        1..=8 => CLUES[usize::from(value - 1)],
        _ => NINE,
    }
}
