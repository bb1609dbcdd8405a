//! Where things go on a page, in points from its top left corner.
//!
//! This is how `asobi-print` shares the layout of sheets. It is not a stable interface.

mod caption;
mod grid;

pub use super::figure::Setting;
pub use super::headings::difficulty;
pub use caption::Caption;
pub use grid::{Grid, Series, Slot};

/// One millimetre.
pub const MM: f64 = 72.0 / 25.4;
/// The thinnest line that a press takes.
pub const THINNEST_LINE: f64 = 0.75;
/// The width of our own thin lines, which rounding must not take under that.
pub const HAIRLINE: f64 = 0.8;
/// The widest that the lines between cells get.
pub(crate) const GRID_LINE: f64 = 1.1;

/// A rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Frame {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

#[allow(missing_docs)]
impl Frame {
    pub fn right(self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(self) -> f64 {
        self.top + self.height
    }

    pub fn centre(self) -> f64 {
        self.left + self.width / 2.0
    }

    /// What is left when so much is cut off the top and the bottom.
    #[must_use]
    pub fn cut(self, top: f64, bottom: f64) -> Self {
        Self { top: self.top + top, height: self.height - top - bottom, ..self }
    }
}

/// A page of puzzles or answers: a heading over a rule, the figures, and a number at the foot.
#[derive(Clone, Debug)]
pub struct Page<'a> {
    /// What lies within the margins.
    pub area: Frame,
    /// One line.
    pub heading: String,
    /// The figures.
    pub slots: Vec<Slot<'a>>,
}

impl Page<'_> {
    /// The size of the heading.
    pub const HEADING_SIZE: f64 = 11.0;
    /// How far below the top of the area the heading's rule is.
    pub const RULE_DROP: f64 = 17.0;
    /// The size of the page number.
    pub const FOOT_SIZE: f64 = 8.0;

    /// The part of the area that figures may take.
    pub fn body(area: Frame) -> Frame {
        area.cut(Self::RULE_DROP + 12.0, Self::FOOT_SIZE + 12.0)
    }
}
