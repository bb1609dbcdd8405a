use std::fmt::{self, Display, Write};

use meikyuu_core::{Arrow, ArrowGame, ArrowPuzzle, Bounds, Point};

use super::frame::{Paints, Settings, settings, with_margin};
use super::glyphs::{self, Sign, write_head};
use super::pen::Pen;
use crate::mazes::route::round_numbers;
use crate::mazes::words::{arrow_label, arrow_task};
use crate::picture::picture;
use crate::svg::Number;

const MARGIN: f64 = 0.4;
/// How far the tail of a one-cell arrow reaches behind the cell's middle.
const STUB: f64 = 0.25;
/// A dash covers the dot of each cell.
const DASHES: &str =
    r#" stroke-dasharray="0.16 0.09" stroke-dashoffset="0.08" stroke-linecap="butt""#;

/// An arrow puzzle, or a game of one, as SVG.
///
/// Each arrow is a group `.meikyuu-arrow` with `data-id`, `data-dir` (0 up, 1 right, 2 down, 3 left)
/// and `data-locked`, and where they apply `data-gone` and `data-hint`. Its `.meikyuu-shaft` runs
/// from tail to head, and its `.meikyuu-head` is the point.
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
        self.settings
            .label_or(&[&arrow_label(self.puzzle, self.game, language), arrow_task(language)])
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        self.settings.write_root(out, "meikyuu meikyuu-arrows", self.view_box(), &self.label())?;
        self.settings.write_board(out, self.view_box(), &self.puzzle.recipe())?;
        self.write_layers(out)?;
        out.write_str("</svg>")
    }

    pub(super) fn write_layers(&self, out: &mut dyn Write) -> fmt::Result {
        let (paints, palette) = (self.settings.paints(), self.settings.arrow_paints());
        out.write_str(r#"<g fill="none" stroke-linecap="round" stroke-linejoin="round">"#)?;
        self.write_picture(out, &paints)?;
        let hinted = self.game.filter(|_| self.settings.hint).and_then(ArrowGame::hint);
        let rounds = if self.settings.solution { round_numbers(self.puzzle) } else { Vec::new() };
        for (arrow, own) in self.puzzle.arrows().zip(palette.iter().cycle()) {
            let id = arrow.id();
            let locked = self.game.map_or(arrow.is_locked(), |game| game.is_locked(id));
            let gone = self.game.is_some_and(|game| !game.is_present(id));
            if gone && !self.gone {
                continue;
            }
            let paint: &dyn Display = if locked { &paints.locked } else { own };
            let direction = arrow.direction().number();
            write!(
                out,
                r#"<g class="meikyuu-arrow" data-id="{id}" data-dir="{direction}" data-locked="{locked}" stroke="{paint}""#
            )?;
            let drawn = Drawn { picture: self, arrow, paint, paints: &paints };
            out.write_str(if gone { r#" data-gone="true" opacity="0.18""# } else { "" })?;
            if hinted == Some(id) {
                out.write_str(r#" data-hint="true">"#)?;
                drawn.write_glow(out)?;
            } else {
                out.write_char('>')?;
            }
            drawn.write_body(out, locked)?;
            match rounds.get(id.index()) {
                Some(&round) => drawn.write_round(out, round)?,
                None if locked => drawn.write_padlock(out)?,
                None => {}
            }
            out.write_str("</g>")?;
        }
        out.write_str("</g>")
    }

    fn write_picture(&self, out: &mut dyn Write, paints: &Paints<'_>) -> fmt::Result {
        let middles = self.puzzle.picture().filter_map(|cell| self.puzzle.middle(cell));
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

/// One arrow, with all that it is drawn with.
struct Drawn<'a> {
    picture: &'a ArrowSvg<'a>,
    arrow: Arrow<'a>,
    paint: &'a dyn Display,
    paints: &'a Paints<'a>,
}

impl Drawn<'_> {
    fn middles(&self) -> impl Iterator<Item = Point> {
        self.arrow.cells().filter_map(|cell| self.picture.puzzle.middle(cell))
    }

    fn ahead(&self, distance: f64) -> Point {
        let head = self.picture.puzzle.middle(self.arrow.head()).unwrap_or_default();
        let (x, y) = self.arrow.direction().offset();
        Point::new(head.x + f64::from(x) * distance, head.y + f64::from(y) * distance)
    }

    fn tail(&self) -> Point {
        let first = self.middles().next().filter(|_| self.arrow.cells().len() > 1);
        first.unwrap_or_else(|| self.ahead(-STUB))
    }

    fn draw_shaft(&self, pen: &mut Pen<'_>) {
        let stops = self.middles().skip(1).chain([self.ahead(0.06)]);
        stops.fold(self.tail(), |from, to| {
            pen.line(from, to);
            to
        });
    }

    fn write_glow(&self, out: &mut dyn Write) -> fmt::Result {
        let glow = format_args!(
            r#"class="meikyuu-hint" stroke="{}" stroke-width="0.86" opacity="0.3""#,
            self.paints.hint
        );
        Pen::path(out, glow, &mut |pen| self.draw_shaft(pen))
    }

    fn write_body(&self, out: &mut dyn Write, locked: bool) -> fmt::Result {
        let width = self.picture.settings.look.line_width() / 2.0;
        let dashes = if locked { DASHES } else { "" };
        let shaft =
            format_args!(r#"class="meikyuu-shaft" stroke-width="{}"{dashes}"#, Number(width));
        Pen::path(out, shaft, &mut |pen| self.draw_shaft(pen))?;
        let head = format_args!(r#"class="meikyuu-head" fill="{}""#, self.paint);
        write_head(out, (self.ahead(0.03), self.ahead(0.39)), 0.4 + width * 1.3, head)
    }

    fn write_padlock(&self, out: &mut dyn Write) -> fmt::Result {
        let (at, fill, behind) = (self.tail(), self.paint, &self.paints.floor);
        let radius = if self.arrow.cells().len() > 1 { 0.32 } else { 0.23 };
        Sign { glyph: glyphs::PADLOCK, at, radius, fill, behind }
            .write(out, format_args!(r#"class="meikyuu-padlock""#))
    }

    /// The text is set large and scaled down, as viewers round small font sizes.
    fn write_round(&self, out: &mut dyn Write, round: u32) -> fmt::Result {
        let scale = if self.arrow.cells().len() > 1 { 0.034 } else { 0.026 };
        let [x, y, scale] = [self.tail().x, self.tail().y, scale].map(Number);
        let size = match round {
            0..10 => 15,
            10..100 => 12,
            _ => 8,
        };
        let (paint, floor, baseline) =
            (self.paint, self.paints.floor, Number(f64::from(size) * 0.36));
        write!(
            out,
            r#"<g class="meikyuu-round" transform="translate({x} {y}) scale({scale})" stroke="none"><circle r="10" fill="{paint}"/><text y="{baseline}" fill="{floor}" font-family="Arial,Helvetica,sans-serif" font-size="{size}" font-weight="bold" text-anchor="middle">{round}</text></g>"#
        )
    }
}
