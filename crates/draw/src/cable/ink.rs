use std::fmt::{self, Write};

use cable_core::{Board, Cable, Cell, End, Piece, Routing, Side};

use super::outlines::{ARROW, cable_outline};
use super::scene::Scene;
use super::words::CableWords;
use crate::picture::picture;
use crate::svg::{Number, Root};
use crate::{Language, Theming};

/// Round the board, in cells: room for the endpoints.
pub(super) const MARGIN: f64 = 0.55;
/// The side of a cell's small piece, which leaves the middle of every side free to draw through.
const PIECE_SIDE: f64 = 0.36;
/// From a cell's top left corner to the middle of its small piece.
const PIECE_MIDDLE: f64 = 0.26;
/// The thinnest lines, in cells. An answer's are thicker, since it is printed smaller.
pub(super) const PUZZLE_LINE: f64 = 0.04;
pub(super) const ANSWER_LINE: f64 = 0.06;

/// A board to solve with a pencil, as SVG: black on white with a grey grid, and no text or
/// transparency. The red cable is a solid line and the blue one a hollow line.
///
/// Each cell shows its piece small and unturned in a corner. No line is thinner than 0.04 of a
/// cell, or 0.06 in an answer, which has the same size.
///
/// ```
/// use asobi_draw::cable::CableInkSvg;
/// use cable_core::Settings;
///
/// let level = Settings::new(8, 8)?.generate();
/// let routing = level.routing()?.unwrap();
/// let [puzzle, answer] = [CableInkSvg::new(&level), CableInkSvg::of_routing(&routing)];
/// assert_ne!(puzzle.to_string(), answer.to_string());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct CableInkSvg<'a> {
    scene: Scene<'a>,
    /// In cells. A page that sets them large draws it finer.
    pub(super) grid_line: f64,
}

picture!(CableInkSvg<'_>);

impl<'a> CableInkSvg<'a> {
    /// The puzzle.
    pub fn new(board: &'a Board) -> Self {
        Self { scene: Scene::new(board), grid_line: PUZZLE_LINE }
    }

    /// The answer: the two cables alone, drawn through the grid.
    pub fn of_routing(routing: &'a Routing) -> Self {
        Self { scene: Scene::of_routing(routing), grid_line: ANSWER_LINE }
    }

    /// With its label in this language.
    #[must_use]
    pub const fn with_language(mut self, language: Language) -> Self {
        self.scene.language = language;
        self
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let Scene { board, routing, language, .. } = self.scene;
        let size = [board.cols(), board.rows()].map(|side| f64::from(side) + 2.0 * MARGIN);
        let root = Root {
            class: "cable",
            view_box: [-MARGIN, -MARGIN, size[0], size[1]],
            pixels_per_cell: 64.0,
            label: &CableWords::new(language).title(board),
            language,
            theming: Theming::Standalone,
        };
        let (corner, [width, height]) = (Number(-MARGIN), size.map(Number));
        write!(out, r#"{root}<rect x="{corner}" y="{corner}" width="{width}" height="{height}""#)?;
        out.write_str(r##" fill="#fff"/>"##)?;
        let line = if routing.is_some() { ANSWER_LINE } else { PUZZLE_LINE };
        out.write_str(r##"<g fill="none" stroke="#000" stroke-linejoin="round">"##)?;
        self.grid(out)?;
        match routing {
            Some(routing) => self.routes(out, routing)?,
            None => board.tiles().try_for_each(|(cell, tile)| piece(out, cell, tile.piece()))?,
        }
        for (plug, place) in self.scene.placed_plugs() {
            let (fill, width) = (["#000", "#fff"][plug.cable as usize], Number(line / place.scale));
            write!(out, r#"<path transform="{place}" d="{ARROW}" fill="{fill}""#)?;
            writeln!(out, r#" stroke-width="{width}"/>"#)?;
        }
        out.write_str("</g></svg>\n")
    }

    fn grid(&self, out: &mut dyn Write) -> fmt::Result {
        let (rows, cols) = (self.scene.board.rows(), self.scene.board.cols());
        write!(out, r##"<path stroke="#aaa" stroke-width="{}" d="M0 0"##, Number(self.grid_line))?;
        write!(out, "H{cols}V{rows}H0z")?;
        (1..rows).try_for_each(|row| write!(out, "M0 {row}H{cols}"))?;
        (1..cols).try_for_each(|col| write!(out, "M{col} 0V{rows}"))?;
        out.write_str("\"/>\n")
    }

    fn routes(&self, out: &mut dyn Write, routing: &Routing) -> fmt::Result {
        let board = self.scene.board;
        for cable in [Cable::Blue, Cable::Red] {
            let [entry, exit] = [End::Entry, End::Exit].map(|end| board.endpoint(cable, end));
            let (cells, [x, y]) = (routing.path(cable), edge(entry.cell(), entry.side()));
            let mut path = format!("M{x} {y}");
            for (index, &cell) in cells.iter().enumerate() {
                let towards = |&next: &Cell| {
                    Side::ALL.iter().find(|&&side| board.adjacent(cell, side) == Some(next))
                };
                let side = cells.get(index + 1).and_then(towards).map_or(exit.side(), |&side| side);
                let [x, y] = edge(cell, side);
                write!(path, "Q{}.5 {}.5 {x} {y}", cell.col() - 1, cell.row() - 1)?;
            }
            stroke(out, cable, &path, 1.3 * ANSWER_LINE)?;
            out.write_char('\n')?;
        }
        Ok(())
    }
}

/// One piece alone in its cell, turned by so many quarters, for the legend of a page of rules. Its
/// thinnest line is 0.06 of its side.
#[doc(hidden)]
pub fn piece_svg(piece: Piece, quarters: u8) -> String {
    let drawing = fmt::from_fn(|out| {
        write!(out, r##"<path d="M-.5-.5h1v1h-1z" stroke="#aaa" stroke-width="{ANSWER_LINE}"/>"##)?;
        [Cable::Blue, Cable::Red].into_iter().try_for_each(|cable| {
            let outline = cable_outline(piece, cable);
            outline.map_or(Ok(()), |outline| stroke(out, cable, outline, 1.1 * ANSWER_LINE))
        })
    });
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-.54 -.54 1.08 1.08"><g fill="none" stroke="#000" transform="rotate({})">{drawing}</g></svg>"##,
        90 * u16::from(quarters)
    )
}

fn piece(out: &mut dyn Write, cell: Cell, piece: Piece) -> fmt::Result {
    let [x, y] = [cell.col(), cell.row()].map(|place| Number(f64::from(place - 1) + PIECE_MIDDLE));
    write!(out, r#"<g transform="translate({x} {y}) scale({})">"#, Number(PIECE_SIDE))?;
    for cable in [Cable::Blue, Cable::Red] {
        if let Some(outline) = cable_outline(piece, cable) {
            // Rounded up, so that no line comes out under its stated width.
            stroke(out, cable, outline, PUZZLE_LINE / PIECE_SIDE + 0.001)?;
        }
    }
    out.write_str("</g>\n")
}

/// Red is two lines wide. Blue is three, of which the middle one is white.
fn stroke(out: &mut dyn Write, cable: Cable, path: &str, line: f64) -> fmt::Result {
    let width = Number(line * if cable == Cable::Red { 2.0 } else { 3.0 });
    write!(out, r#"<path class="cable-{cable}" d="{path}" stroke-width="{width}"/>"#)?;
    if cable == Cable::Blue {
        write!(out, r##"<path d="{path}" stroke="#fff" stroke-width="{}"/>"##, Number(line))?;
    }
    Ok(())
}

/// The middle of a cell's side.
fn edge(cell: Cell, side: Side) -> [Number; 2] {
    let [left, up] = [[0.5, 1.0], [0.0, 0.5], [0.5, 0.0], [1.0, 0.5]][side as usize];
    [Number(f64::from(cell.col()) - left), Number(f64::from(cell.row()) - up)]
}
