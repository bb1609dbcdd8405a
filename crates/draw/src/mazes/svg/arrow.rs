//! One arrow: its shaft, its head, and what it carries on its tail.

use std::fmt::{self, Display, Write};

use meikyuu_core::{Arrow, ArrowPuzzle, Point};

use super::frame::Paints;
use super::glyphs::{self, Sign, write_head};
use super::pen::Pen;
use crate::mazes::Look;
use crate::svg::Number;

/// How far the tail of a one-cell arrow reaches behind the cell's middle.
const STUB: f64 = 0.25;
const RINGED_STUB: f64 = 0.12;
/// A dash covers the dot of each cell.
const DASHES: &str =
    r#" stroke-dasharray="0.16 0.09" stroke-dashoffset="0.08" stroke-linecap="butt""#;
const FONT: &str = r#"font-family="Arial,Helvetica,sans-serif" text-anchor="middle""#;

/// One arrow, with all that it is drawn with.
pub(super) struct Drawn<'a> {
    pub(super) puzzle: &'a ArrowPuzzle,
    pub(super) arrow: Arrow<'a>,
    pub(super) look: &'a Look,
    pub(super) paint: &'a dyn Display,
    pub(super) paints: &'a Paints<'a>,
}

impl Drawn<'_> {
    fn middles(&self) -> impl Iterator<Item = Point> {
        self.arrow.cells().filter_map(|cell| self.puzzle.middle(cell))
    }

    fn ahead(&self, distance: f64) -> Point {
        let head = self.puzzle.middle(self.arrow.head()).unwrap_or_default();
        let (x, y) = self.arrow.direction().offset();
        Point::new(head.x + f64::from(x) * distance, head.y + f64::from(y) * distance)
    }

    fn is_stub(&self) -> bool {
        self.arrow.cells().len() == 1
    }

    fn tail(&self) -> Point {
        let first = self.middles().next().filter(|_| !self.is_stub());
        first.unwrap_or_else(|| self.ahead(if self.look.is_ink() { -RINGED_STUB } else { -STUB }))
    }

    fn draw_shaft(&self, pen: &mut Pen<'_>) {
        let stops = self.middles().skip(1).chain([self.ahead(0.06)]);
        stops.fold(self.tail(), |from, to| {
            pen.line(from, to);
            to
        });
    }

    pub(super) fn write_glow(&self, out: &mut dyn Write) -> fmt::Result {
        let faint = if self.look.is_ink() { "" } else { r#" opacity="0.3""# };
        let glow = format_args!(
            r#"class="meikyuu-hint" stroke="{}" stroke-width="0.86"{faint}"#,
            self.paints.hint
        );
        Pen::path(out, glow, &mut |pen| self.draw_shaft(pen))
    }

    pub(super) fn write_body(&self, out: &mut dyn Write, locked: bool) -> fmt::Result {
        let width = self.look.line_width() / 2.0;
        let dashes = if locked { DASHES } else { "" };
        let shaft =
            format_args!(r#"class="meikyuu-shaft" stroke-width="{}"{dashes}"#, Number(width));
        Pen::path(out, shaft, &mut |pen| self.draw_shaft(pen))?;
        let head = format_args!(r#"class="meikyuu-head" fill="{}""#, self.paint);
        // An arrow of one cell has its head outside its ring.
        let (base, tip) =
            if self.look.is_ink() && self.is_stub() { (0.27, 0.53) } else { (0.03, 0.39) };
        write_head(out, (self.ahead(base), self.ahead(tip)), 0.4 + width * 1.3, head)
    }

    /// Its number in the answer, or else its padlock. In ink, they lie in a ring that every arrow
    /// has, for a pencil to number it in.
    pub(super) fn write_tail(
        &self,
        out: &mut dyn Write,
        number: Option<u32>,
        locked: bool,
    ) -> fmt::Result {
        match number {
            Some(number) if self.look.is_ink() => return self.write_ring(out, Some(number)),
            Some(round) => return self.write_round(out, round),
            None if self.look.is_ink() => self.write_ring(out, None)?,
            None => {}
        }
        if locked { self.write_padlock(out) } else { Ok(()) }
    }

    fn write_ring(&self, out: &mut dyn Write, number: Option<u32>) -> fmt::Result {
        let [x, y] = [self.tail().x, self.tail().y].map(Number);
        let (paint, floor) = (self.paint, self.paints.floor);
        // A ring widens to hold its number, whose digits close up to stay inside the cell.
        let (half_width, fit) = match number.unwrap_or(0) {
            0..10 => (15, ""),
            10..100 => (17, ""),
            _ => (19, r#" textLength="31" lengthAdjust="spacingAndGlyphs""#),
        };
        write!(
            out,
            r#"<g class="meikyuu-ring" transform="translate({x} {y}) scale(0.025)"><rect x="-{half_width}" y="-15" width="{}" height="30" rx="15" fill="{floor}" stroke-width="2.5"/>"#,
            2 * half_width
        )?;
        if let Some(number) = number {
            write!(
                out,
                r#"<text y="8.2" fill="{paint}" stroke="none" font-size="23" {FONT}{fit}>{number}</text>"#
            )?;
        }
        out.write_str("</g>")
    }

    fn write_padlock(&self, out: &mut dyn Write) -> fmt::Result {
        let (at, fill, behind) = (self.tail(), self.paint, &self.paints.floor);
        let radius = if self.is_stub() || self.look.is_ink() { 0.23 } else { 0.32 };
        Sign { glyph: glyphs::PADLOCK, at, radius, fill, behind }
            .write(out, format_args!(r#"class="meikyuu-padlock""#))
    }

    /// The text is set large and scaled down, as viewers round small font sizes.
    fn write_round(&self, out: &mut dyn Write, round: u32) -> fmt::Result {
        let scale = if self.is_stub() { 0.026 } else { 0.034 };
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
