//! The small signs on a board. Each differs from the others in shape,
//! so that a page printed without colour loses nothing.

use std::fmt::{self, Display, Write};

use meikyuu_core::Point;

use crate::svg::Number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Glyph {
    data: &'static str,
    /// The width of a rim in the colour behind, which parts it from a line that runs under it.
    rim: f64,
    /// How far from its middle it goes, in the units of `data`.
    reach: f64,
}

pub(super) const DISC: Glyph =
    Glyph { data: "M0-1A1 1 0 0 0 0 1A1 1 0 0 0 0-1Z", rim: 0.0, reach: 1.0 };
pub(super) const START: Glyph = Glyph {
    data: "M0-.86A.86.86 0 0 0 0 .86A.86.86 0 0 0 0-.86ZM0-.34A.34.34 0 0 1 0 .34A.34.34 0 0 1 0-.34Z",
    rim: 0.0,
    reach: 1.0,
};
pub(super) const STAR: Glyph = Glyph {
    data: "M0-1L.32-.36L1.03-.25L.51.25L.63.95L0 .62L-.63.95L-.51.25L-1.03-.25L-.32-.36Z",
    rim: 0.26,
    reach: 1.1,
};
pub(super) const KEY: Glyph = Glyph {
    data: "M-.06-.32A.55.55 0 1 0-.32-.06L.12.38L-.08.58L.14.8L.34.6L.42.68L.26.84L.46 1.04L.88.62Z\
           M-.54-.74A.2.2 0 0 1-.54-.34A.2.2 0 0 1-.54-.74Z",
    rim: 0.26,
    reach: 1.4,
};
pub(super) const PADLOCK: Glyph = Glyph {
    data: "M-.76-.14H-.54V-.42A.54.54 0 0 1 .54-.42V-.14H.76V.9H-.76Z\
           M-.28-.14H.28V-.42A.28.28 0 0 0-.28-.42ZM0 .2A.17.17 0 0 0 0 .54A.17.17 0 0 0 0 .2Z",
    rim: 0.3,
    reach: 1.0,
};

impl Glyph {
    pub(super) const fn without_rim(self) -> Self {
        Self { rim: 0.0, ..self }
    }
}

/// A glyph at its place.
pub(super) struct Sign<'a> {
    pub(super) glyph: Glyph,
    pub(super) at: Point,
    pub(super) radius: f64,
    pub(super) fill: &'a dyn Display,
    pub(super) behind: &'a dyn Display,
}

impl Sign<'_> {
    pub(super) fn write(&self, out: &mut dyn Write, attributes: fmt::Arguments<'_>) -> fmt::Result {
        let Self { glyph: Glyph { data, rim, reach }, fill, behind, .. } = *self;
        let [x, y, scale] = [self.at.x, self.at.y, self.radius / reach].map(Number);
        write!(out, r#"<g {attributes} transform="translate({x} {y}) scale({scale})">"#)?;
        if rim > 0.0 {
            let rim = Number(rim);
            write!(out, r#"<path d="{data}" stroke="{behind}" stroke-width="{rim}"/>"#)?;
        }
        write!(out, r#"<path d="{data}" fill="{fill}" stroke="none"/></g>"#)
    }
}

/// A triangle from the middle of its base to its tip.
pub(super) fn write_head(
    out: &mut dyn Write,
    (base, tip): (Point, Point),
    spread: f64,
    attributes: fmt::Arguments<'_>,
) -> fmt::Result {
    let (across_x, across_y) = ((base.y - tip.y) * spread, (tip.x - base.x) * spread);
    let [tip_x, tip_y, left_x, left_y, right_x, right_y] =
        [tip.x, tip.y, base.x + across_x, base.y + across_y, base.x - across_x, base.y - across_y]
            .map(Number);
    write!(
        out,
        r#"<path {attributes} stroke-width="0.06" d="M{tip_x} {tip_y}L{left_x} {left_y}L{right_x} {right_y}Z"/>"#
    )
}
