//! The size of a book's pages, and the printer's rules for it.

use std::fmt;
use std::str::FromStr;

use asobi_draw::pages::layout::{Frame, MM, Page};

use crate::PrintError;

pub(super) const INCH: f64 = 72.0;
/// The most pages for each inner margin, in inches.
pub(super) const GUTTERS: [(usize, f64); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];
/// The printer's inner margin keeps ink out of the glue. A pencil needs this much more.
const PENCIL_ROOM: f64 = 0.25 * INCH;
const CAPTION: f64 = 28.0;
const BLEED: f64 = 0.125 * INCH;
const LETTER: Trim = Trim { width: 8.5 * INCH, height: 11.0 * INCH };

/// The size of a page once it is cut.
///
/// It reads from inches (`6x9`, `8.5 × 11 in`), millimetres or centimetres (`170x240mm`), `a4`, `a5`
/// or `letter`, in any letter case. Each side is from 4 to 17 inches. The default is 6×9.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trim {
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Trim {
    /// How many cells of a maze, wide enough for a pencil, fit across a page and down it.
    #[doc(hidden)]
    pub fn maze_cells(self) -> (u32, u32) {
        let (_, gutter) = GUTTERS[1];
        let room = Page::body(self.area(gutter, true)).cut(CAPTION, 0.0);
        // The arrows at the doors take a cell on each side.
        [room.width, room.height].map(|length| (length / (3.05 * MM)) as u32 - 2).into()
    }

    /// The most pages that the printer binds.
    pub(super) fn most_pages(self) -> usize {
        let is_letter =
            (self.width - LETTER.width).abs() < 1.0 && (self.height - LETTER.height).abs() < 2.0;
        if is_letter { 590 } else { 828 }
    }

    /// What lies within the margins of a left or right page; `gutter` is in inches.
    pub(super) fn area(self, gutter: f64, is_right: bool) -> Frame {
        let outer = (self.width.min(self.height) / 12.0).clamp(0.4 * INCH, 0.7 * INCH);
        let inner = (gutter * INCH + PENCIL_ROOM).max(outer);
        let left = if is_right { inner } else { outer };
        let page = Frame { left, top: 0.0, width: self.width - inner - outer, height: self.height };
        page.cut(outer, outer)
    }

    /// The paper, and where on it the cut page lies. The bound edge has no bleed.
    pub(super) fn on_paper(self, bleed: bool, is_right: bool) -> ((f64, f64), Frame) {
        let (Self { width, height }, bleed) = (self, if bleed { BLEED } else { 0.0 });
        let left = if is_right { 0.0 } else { bleed };
        ((width + bleed, height + 2.0 * bleed), Frame { left, top: bleed, width, height })
    }
}

impl Default for Trim {
    fn default() -> Self {
        Self { width: 6.0 * INCH, height: 9.0 * INCH }
    }
}

impl FromStr for Trim {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        let lower = text.trim().to_lowercase();
        let sides = match lower.as_str() {
            "a4" => "210x297mm",
            "a5" => "148x210mm",
            "letter" => "8.5x11",
            sides => sides,
        };
        let units = [("mm", MM), ("cm", 10.0 * MM), ("in", INCH), ("\"", INCH)];
        let (suffix, unit) =
            units.into_iter().find(|(suffix, _)| sides.ends_with(suffix)).unwrap_or(("", INCH));
        let side = |side: &str| {
            let number =
                side.trim().strip_suffix(suffix).unwrap_or(side).trim().parse::<f64>().ok()?;
            Some(number * unit).filter(|points| (4.0 * INCH..=17.0 * INCH).contains(points))
        };
        let read =
            sides.split_once(['x', '×']).and_then(|(width, height)| side(width).zip(side(height)));
        let bad = || PrintError::BadTrim { text: text.chars().take(40).collect() };
        let (width, height) = read.ok_or_else(bad)?;
        Ok(Self { width, height })
    }
}

impl fmt::Display for Trim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let inches = |points: f64| (points / INCH * 1000.0).round() / 1000.0;
        write!(f, "{}x{}", inches(self.width), inches(self.height))
    }
}
