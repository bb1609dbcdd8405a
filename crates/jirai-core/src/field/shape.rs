use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Cell, CellSet, Grid, NameError, by_name};

const STAR_INNER_RADIUS: f64 = 0.48;

/// The last digits decide cells that lie on a corner, so these are never computed.
const STAR_CORNERS: [(f64, f64); 10] = [
    (6.123233995736766e-17, -1.0),
    (0.5877852522924731, -0.8090169943749475),
    (0.9510565162951535, -0.3090169943749474),
    (0.9510565162951535, 0.3090169943749474),
    (0.5877852522924731, 0.8090169943749475),
    (6.123233995736766e-17, 1.0),
    (-0.587785252292473, 0.8090169943749475),
    (-0.9510565162951535, 0.3090169943749475),
    (-0.9510565162951536, -0.3090169943749473),
    (-0.5877852522924732, -0.8090169943749473),
];

/// The outline that is cut from the rectangle.
///
/// All but the rectangle need 9 cells a side, and a grid that does not wrap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Shape {
    /// Every cell is playable.
    #[default]
    Rectangle,
    /// A heart.
    Heart,
    /// A five-pointed star.
    Star,
    /// A hexagon.
    Hexagon,
}

impl Shape {
    /// Every shape.
    pub const ALL: &'static [Self] = &[Self::Rectangle, Self::Heart, Self::Star, Self::Hexagon];

    /// The name used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rectangle => "rectangle",
            Self::Heart => "heart",
            Self::Star => "star",
            Self::Hexagon => "hexagon",
        }
    }

    /// The playable cells. The order of the float operations is part of what a seed means.
    pub(super) fn cut(self, width: u32, height: u32, grid: Grid) -> CellSet {
        let scaled = |place: u32, side: u32| 2.0 * (f64::from(place) + 0.5) / f64::from(side) - 1.0;
        let xs: Vec<f64> = (0..width).map(|col| scaled(col, width)).collect();
        let mut cells = CellSet::new(width * height);
        for row in 0..height {
            let y = scaled(row, height);
            let crossings = star_crossings(y);
            for (&x, number) in xs.iter().zip(row * width..) {
                let inside = match self {
                    Self::Rectangle => true,
                    Self::Heart => in_heart(x, y),
                    Self::Star => crossings.iter().filter(|&&edge| x < edge).count() % 2 == 1,
                    Self::Hexagon if grid == Grid::Hex => (x + y).abs() <= 1.0,
                    Self::Hexagon => x.abs() <= 1.0 - 0.5 * y.abs(),
                };
                if inside {
                    cells.insert(Cell::new(number));
                }
            }
        }
        cells
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Shape {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        by_name("shape", Self::ALL, Self::name, text)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Shape {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::field::deserialize_text(deserializer)
    }
}

fn in_heart(x: f64, y: f64) -> bool {
    let (a, b) = (x * 1.15, -y * 1.25 + 0.15);
    let circle = a * a + b * b - 1.0;
    circle * circle * circle - (a * a) * (b * b * b) <= 0.0
}

/// Where the star's edges cross the level line at `y`.
fn star_crossings(y: f64) -> Vec<f64> {
    let corner = |index: usize| {
        let (x, y) = STAR_CORNERS[index % STAR_CORNERS.len()];
        if index % 2 == 1 { (x * STAR_INNER_RADIUS, y * STAR_INNER_RADIUS) } else { (x, y) }
    };
    (0..STAR_CORNERS.len())
        .map(|index| (corner(index + 1), corner(index)))
        .filter(|(p, q)| (p.1 > y) != (q.1 > y))
        .map(|(p, q)| (q.0 - p.0) * (y - p.1) / (q.1 - p.1) + p.0)
        .collect()
}
