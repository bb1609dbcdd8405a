//! Lengths and rectangles, in points.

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

    /// What is left when so much is cut off each side.
    #[must_use]
    pub fn inset(self, by: f64) -> Self {
        Self { left: self.left + by, width: self.width - 2.0 * by, ..self }.cut(by, by)
    }

    /// The largest frame of these proportions that lies in its middle.
    #[must_use]
    pub fn holding(self, (across, down): (f64, f64)) -> Self {
        let scale = (self.width / across).min(self.height / down);
        let (width, height) = (across * scale, down * scale);
        let top = self.top + (self.height - height) / 2.0;
        Self { left: self.centre() - width / 2.0, top, width, height }
    }

    /// What is left when so much is cut off the top and the bottom.
    #[must_use]
    pub fn cut(self, top: f64, bottom: f64) -> Self {
        Self { top: self.top + top, height: self.height - top - bottom, ..self }
    }
}
