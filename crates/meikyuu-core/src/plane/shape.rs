use core::fmt;

use crate::Tiling;

/// The form of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Shape {
    /// A rectangle of square cells.
    #[default]
    Square,
    /// A rectangle of six-sided cells, odd rows half a cell to the right.
    Hex,
    /// A rectangle of triangles.
    Triangle,
    /// Rings around one cell. Its size is the number of rings, that cell included.
    Circle,
    /// A hexagon of six-sided cells. Its size is its radius.
    Hexagon,
    /// A triangle of triangles. Its size is the number of rows.
    Pyramid,
    /// Square cells in [`Outline::Heart`](crate::Outline::Heart).
    Heart,
    /// Square cells in [`Outline::Leaf`](crate::Outline::Leaf).
    Leaf,
    /// Square cells in [`Outline::Star`](crate::Outline::Star).
    Star,
    /// Square cells in [`Outline::Ring`](crate::Outline::Ring).
    Ring,
    /// Square cells in [`Outline::Diamond`](crate::Outline::Diamond).
    Diamond,
    /// Square cells in [`Outline::Cross`](crate::Outline::Cross).
    Cross,
    /// Square cells in [`Outline::Moon`](crate::Outline::Moon).
    Moon,
}

impl Shape {
    /// Every shape.
    pub const ALL: &'static [Self] = &[
        Self::Square,
        Self::Hex,
        Self::Triangle,
        Self::Circle,
        Self::Hexagon,
        Self::Pyramid,
        Self::Heart,
        Self::Leaf,
        Self::Star,
        Self::Ring,
        Self::Diamond,
        Self::Cross,
        Self::Moon,
    ];

    /// The name in a recipe.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hex => "hex",
            Self::Triangle => "triangle",
            Self::Circle => "circle",
            Self::Hexagon => "hexagon",
            Self::Pyramid => "pyramid",
            Self::Heart => "heart",
            Self::Leaf => "leaf",
            Self::Star => "star",
            Self::Ring => "ring",
            Self::Diamond => "diamond",
            Self::Cross => "cross",
            Self::Moon => "moon",
        }
    }

    /// The tiling of which this shape is a whole rectangle, if it is one of those three.
    pub(crate) fn tiling(self) -> Option<Tiling> {
        Tiling::ALL.iter().copied().find(|tiling| tiling.shape() == self)
    }

    /// Whether the shape's size is a width and a height, and not one number.
    pub const fn is_rectangular(self) -> bool {
        matches!(self, Self::Square | Self::Hex | Self::Triangle)
    }
}

impl Tiling {
    /// The shape that is a whole rectangle of these cells.
    pub(crate) const fn shape(self) -> Shape {
        match self {
            Self::Square => Shape::Square,
            Self::Hex => Shape::Hex,
            Self::Triangle => Shape::Triangle,
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The size in a recipe: `12x9` or `25`. It is read with `x`, `X` or `×`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    /// For the shapes that are [rectangular](Shape::is_rectangular).
    Rectangle {
        /// Cells in a row.
        width: u32,
        /// Rows.
        height: u32,
    },
    /// For every other shape.
    Single(u32),
}

impl Size {
    /// The size, with one number standing for both sides if the shape is a rectangle.
    #[must_use]
    pub const fn fitted_to(self, shape: Shape) -> Self {
        match self {
            Self::Single(side) if shape.is_rectangular() => {
                Self::Rectangle { width: side, height: side }
            }
            _ => self,
        }
    }

    /// Width and height; a single number is both.
    pub(crate) const fn sides(self) -> (u32, u32) {
        match self {
            Self::Rectangle { width, height } => (width, height),
            Self::Single(size) => (size, size),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rectangle { width, height } => write!(f, "{width}x{height}"),
            Self::Single(size) => write!(f, "{size}"),
        }
    }
}
