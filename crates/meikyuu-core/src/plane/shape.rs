use core::fmt;
use core::str::FromStr;

use crate::{Outline, RecipeError, Tiling, parse};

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
    /// Square cells in [`Outline::Heart`].
    Heart,
    /// Square cells in [`Outline::Leaf`].
    Leaf,
    /// Square cells in [`Outline::Star`].
    Star,
    /// Square cells in [`Outline::Ring`].
    Ring,
    /// Square cells in [`Outline::Diamond`].
    Diamond,
    /// Square cells in [`Outline::Cross`].
    Cross,
    /// Square cells in [`Outline::Moon`].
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

    /// The outline that this shape cuts from a square grid, if it is one of those seven.
    pub fn outline(self) -> Option<Outline> {
        Outline::ALL.iter().copied().find(|outline| outline.shape() == self)
    }

    /// The tiling of which this shape is a whole rectangle, if it is one of those three.
    pub(crate) fn tiling(self) -> Option<Tiling> {
        Tiling::ALL.iter().copied().find(|tiling| tiling.shape() == self)
    }

    /// Whether the shape's size is a width and a height, and not one number.
    pub const fn is_rectangular(self) -> bool {
        matches!(self, Self::Square | Self::Hex | Self::Triangle)
    }

    /// Checks that `size` has the form that this shape takes, and no number under 2.
    pub(crate) fn check_size(self, size: Size) -> Result<(), RecipeError> {
        if self.is_rectangular() != matches!(size, Size::Rectangle { .. }) {
            return Err(RecipeError::WrongSize { shape: self, size });
        }
        let (width, height) = size.sides();
        parse::at_least("size", width.min(height), 2)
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

impl FromStr for Shape {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        parse::named("shape", text, Self::ALL, Self::name)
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

impl FromStr for Size {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let size = match text.split_once(['x', 'X', '×']) {
            Some((width, height)) => parse::digits(width)
                .zip(parse::digits(height))
                .map(|(width, height)| Self::Rectangle { width, height }),
            None => parse::digits(text).map(Self::Single),
        };
        size.ok_or_else(|| RecipeError::NotASize { found: parse::excerpt(text) })
    }
}
