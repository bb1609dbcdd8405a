use std::fmt::{self, Display, Write};

use meikyuu_core::{ArrowGame, ArrowPuzzle, Bounds, Point};

use super::arrow::Drawn;
use super::frame::{Paints, Settings, settings, with_margin};
use super::pen::Pen;
use crate::mazes::labels::arrow_label;
use crate::mazes::route::round_numbers;
use crate::picture::picture;
use crate::say;

const MARGIN: f64 = 0.4;
/// What is faint in other looks is this solid grey in ink.
const GREY: &str = "#b4b4b4";

/// An arrow puzzle, or a game of one, as SVG.
///
/// Each arrow is a group `.meikyuu-arrow` with `data-id`, `data-dir` (0 up, 1 right, 2 down, 3 left)
/// and `data-locked`, and where they apply `data-gone` and `data-hint`. Its `.meikyuu-shaft` runs
/// from tail to head, and its `.meikyuu-head` is the point.
///
/// On [`BoardStyle::Ink`](crate::mazes::BoardStyle::Ink) each tail has a ring to write in, and the solution
/// numbers the arrows from 1 in an order in which they can leave.
#[derive(Clone, Debug)]
pub struct ArrowSvg<'a> {
    puzzle: &'a ArrowPuzzle,
    game: Option<&'a ArrowGame>,
    pub(super) settings: Settings<'a>,
    pub(super) gone: bool,
}

impl<'a> ArrowSvg<'a> {
    /// Every arrow, over a dot for each cell of the picture.
    pub fn new(puzzle: &'a ArrowPuzzle) -> Self {
        Self { puzzle, game: None, settings: Settings::default(), gone: false }
    }

    /// The arrows that are left in the game, with the locks that are still closed.
    pub fn of_game(game: &'a ArrowGame) -> Self {
        Self { game: Some(game), ..Self::new(game.puzzle()) }
    }

    /// Shows the arrows that are gone, faintly.
    #[must_use]
    pub fn with_gone(self, shown: bool) -> Self {
        Self { gone: shown, ..self }
    }

    /// The picture's `viewBox`: the board's own coordinates, with a margin.
    pub fn view_box(&self) -> Bounds {
        with_margin(self.puzzle.bounds(), MARGIN)
    }

    /// The spoken label.
    pub fn label(&self) -> String {
        let language = self.settings.language;
        let label = arrow_label(self.puzzle, self.game, language);
        self.settings.label_or(&[&label, say!(language, mazes::ARROW_TASK)])
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        self.settings.write_root(out, "meikyuu meikyuu-arrows", self.view_box(), &self.label())?;
        self.settings.write_board(out, self.view_box(), self.puzzle.recipe())?;
        self.write_layers(out)?;
        out.write_str("</svg>")
    }

    pub(super) fn write_layers(&self, out: &mut dyn Write) -> fmt::Result {
        let (paints, palette) = (self.settings.paints(), self.settings.arrow_paints());
        out.write_str(r#"<g fill="none" stroke-linecap="round" stroke-linejoin="round">"#)?;
        self.write_picture(out, &paints)?;
        let hinted = self.game.filter(|_| self.settings.hint).and_then(ArrowGame::hint);
        let (puzzle, look, numbers) = (self.puzzle, &self.settings.look, self.numbers());
        for (arrow, own) in self.puzzle.arrows().zip(palette.iter().cycle()) {
            let id = arrow.id();
            let locked = self.game.map_or(arrow.is_locked(), |game| game.is_locked(id));
            let gone = self.game.is_some_and(|game| !game.is_present(id));
            if gone && !self.gone {
                continue;
            }
            let paint: &dyn Display = match (gone && look.is_ink(), locked) {
                (true, _) => &GREY,
                (false, true) => &paints.locked,
                (false, false) => own,
            };
            let direction = arrow.direction().number();
            write!(
                out,
                r#"<g class="meikyuu-arrow" data-id="{id}" data-dir="{direction}" data-locked="{locked}" stroke="{paint}""#
            )?;
            let drawn = Drawn { puzzle, arrow, look, paint, paints: &paints };
            out.write_str(if gone { r#" data-gone="true""# } else { "" })?;
            out.write_str(if gone && !look.is_ink() { r#" opacity="0.18""# } else { "" })?;
            if hinted == Some(id) {
                out.write_str(r#" data-hint="true">"#)?;
                drawn.write_glow(out)?;
            } else {
                out.write_char('>')?;
            }
            drawn.write_body(out, locked)?;
            drawn.write_tail(out, numbers.get(id.index()).copied(), locked)?;
            out.write_str("</g>")?;
        }
        out.write_str("</g>")
    }

    /// By id, if the answer is shown: the arrow's round or, in ink, its turn to leave.
    fn numbers(&self) -> Vec<u32> {
        if !self.settings.solution {
            return Vec::new();
        }
        if !self.settings.look.is_ink() {
            return round_numbers(self.puzzle);
        }
        let mut turns = vec![0; self.puzzle.arrows().len()];
        (1..).zip(self.puzzle.solution()).for_each(|(turn, id)| turns[id.index()] = turn);
        turns
    }

    fn write_picture(&self, out: &mut dyn Write, paints: &Paints<'_>) -> fmt::Result {
        let middles = self.puzzle.picture().filter_map(|cell| self.puzzle.middle(cell));
        if self.settings.look.is_ink() {
            let dots = format_args!(r#"class="meikyuu-dots" stroke="{GREY}" stroke-width="0.11""#);
            return Pen::path(out, dots, &mut |pen| middles.clone().for_each(|at| pen.dot(at)));
        }
        // Arrows have no outer wall, so a floor that would not show is tinted to give the shape.
        let shades = self.settings.look.shades();
        let (paint, opacity): (&dyn Display, _) = if shades.floor == shades.board {
            (&paints.wall, "0.055")
        } else {
            (&paints.floor, "1")
        };
        let floor = format_args!(
            r#"class="meikyuu-floor" stroke="{paint}" stroke-width="1.2" stroke-linecap="square" opacity="{opacity}""#
        );
        Pen::path(out, floor, &mut |pen| {
            for at in middles.clone() {
                let on = Point::new(at.x + 1.0, at.y);
                let next = self.puzzle.cell_at(on).filter(|&cell| self.puzzle.is_in_picture(cell));
                if next.is_some() { pen.line(at, on) } else { pen.dot(at) }
            }
        })?;
        let dots = format_args!(
            r#"class="meikyuu-dots" stroke="{}" stroke-width="0.11" opacity="0.3""#,
            paints.wall
        );
        Pen::path(out, dots, &mut |pen| middles.clone().for_each(|at| pen.dot(at)))
    }
}

settings!(ArrowSvg);
picture!(ArrowSvg<'_>);
