//! The size of a book's pages.

use std::fmt;
use std::str::FromStr;

use asobi_draw::pages::layout::MM;

use crate::PrintError;

pub(super) const INCH: f64 = 72.0;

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
    /// Whether it has these sides, in inches, give or take how they are rounded.
    pub(super) fn is(self, (width, height): (f64, f64)) -> bool {
        (self.width - width * INCH).abs() < 1.0 && (self.height - height * INCH).abs() < 1.0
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
