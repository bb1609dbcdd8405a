/// A place on a board. One unit is about one cell, and `y` points down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// Units to the right.
    pub x: f64,
    /// Units down.
    pub y: f64,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub(crate) fn squared_distance(self, other: Self) -> f64 {
        let (across, down) = (self.x - other.x, self.y - other.y);
        across * across + down * down
    }
}

/// An upright rectangle, in the units of [`Point`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Bounds {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Bounds {
    /// From left to right.
    pub const fn width(self) -> f64 {
        self.max.x - self.min.x
    }

    /// From top to bottom.
    pub const fn height(self) -> f64 {
        self.max.y - self.min.y
    }

    /// The point halfway between the corners.
    pub const fn middle(self) -> Point {
        Point::new((self.min.x + self.max.x) / 2.0, (self.min.y + self.max.y) / 2.0)
    }

    /// The smallest rectangle that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        let min = Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y));
        let max = Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y));
        Self { min, max }
    }
}

/// One side of a cell, as a line to draw. Every edge runs clockwise around its cell.
///
/// A renderer must draw every edge, so these two kinds are all that there will be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    /// A straight line.
    Line {
        /// Where it begins.
        from: Point,
        /// Where it ends.
        to: Point,
    },
    /// Less than half of a circle whose centre is the origin.
    Arc {
        /// Where it begins.
        from: Point,
        /// Where it ends.
        to: Point,
        /// The radius of the circle.
        radius: f64,
        /// Whether it turns clockwise about the origin, as seen with `y` down.
        clockwise: bool,
    },
}

impl Edge {
    /// Where the edge begins.
    pub const fn start(&self) -> Point {
        let (Self::Line { from, .. } | Self::Arc { from, .. }) = self;
        *from
    }

    /// Where the edge ends.
    pub const fn end(&self) -> Point {
        let (Self::Line { to, .. } | Self::Arc { to, .. }) = self;
        *to
    }

    /// The point of the edge that is halfway along it.
    pub fn middle(&self) -> Point {
        let chord = Bounds { min: self.start(), max: self.end() }.middle();
        let Self::Arc { radius, .. } = self else { return chord };
        let scale = radius / libm::sqrt(chord.squared_distance(Point::default()));
        Point::new(chord.x * scale, chord.y * scale)
    }
}
