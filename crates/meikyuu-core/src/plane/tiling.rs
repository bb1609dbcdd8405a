//! The three ways to tile a plane with rows of cells: neighbours and geometry by column and row.

use core::fmt;

use libm::floor;

use crate::{Bounds, Edge, Point};

const SQRT_3: f64 = 1.732_050_807_568_877_2;
const HEX_RADIUS: f64 = 1.0 / SQRT_3;
const TRIANGLE_HEIGHT: f64 = SQRT_3 / 2.0;

/// The form of the cells in a grid of rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Tiling {
    /// Sides: up, right, down, left.
    Square,
    /// Pointed on top, odd rows half a cell to the right. Sides: E, SE, SW, W, NW, NE.
    Hex,
    /// Pointing up where column + row is even. Sides: left, right, then the level one.
    Triangle,
}

impl Tiling {
    /// Every tiling.
    pub const ALL: &'static [Self] = &[Self::Square, Self::Hex, Self::Triangle];

    /// `square`, `hex` or `triangle`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hex => "hex",
            Self::Triangle => "triangle",
        }
    }

    pub(crate) const fn sides(self) -> usize {
        match self {
            Self::Square => 4,
            Self::Hex => 6,
            Self::Triangle => 3,
        }
    }

    /// For each side: the columns and rows to the cell across it, and that cell's own side.
    pub(crate) const fn steps(self, column: u32, row: u32) -> &'static [(i32, i32, usize)] {
        match self {
            Self::Square => &[(0, -1, 2), (1, 0, 3), (0, 1, 0), (-1, 0, 1)],
            Self::Hex if row.is_multiple_of(2) => {
                &[(1, 0, 3), (0, 1, 4), (-1, 1, 5), (-1, 0, 0), (-1, -1, 1), (0, -1, 2)]
            }
            Self::Hex => &[(1, 0, 3), (1, 1, 4), (0, 1, 5), (-1, 0, 0), (0, -1, 1), (1, -1, 2)],
            Self::Triangle if points_up(column, row) => &[(-1, 0, 1), (1, 0, 0), (0, 1, 2)],
            Self::Triangle => &[(-1, 0, 1), (1, 0, 0), (0, -1, 2)],
        }
    }

    /// The column and row across each side, whether or not a grid reaches that far. Past the top or
    /// left they wrap round, to numbers that no grid has.
    pub(crate) fn beside(self, column: u32, row: u32) -> impl Iterator<Item = (u32, u32)> {
        self.steps(column, row).iter().map(move |&(right, down, _)| {
            (column.wrapping_add_signed(right), row.wrapping_add_signed(down))
        })
    }

    /// The sides in the order in which they follow each other around the cell.
    pub(crate) const fn clockwise(self, column: u32, row: u32) -> &'static [usize] {
        match self {
            Self::Square => &[0, 1, 2, 3],
            Self::Hex => &[0, 1, 2, 3, 4, 5],
            Self::Triangle if points_up(column, row) => &[0, 1, 2],
            Self::Triangle => &[0, 2, 1],
        }
    }

    #[inline]
    pub(crate) fn middle(self, column: u32, row: u32) -> Point {
        let (x, y) = (f64::from(column), f64::from(row));
        match self {
            Self::Square => Point::new(x + 0.5, y + 0.5),
            Self::Hex => hex_middle(x, y),
            Self::Triangle => {
                let down = if points_up(column, row) { 2.0 / 3.0 } else { 1.0 / 3.0 };
                Point::new(x / 2.0 + 0.5, (y + down) * TRIANGLE_HEIGHT)
            }
        }
    }

    pub(crate) fn edge(self, column: u32, row: u32, side: usize) -> Option<Edge> {
        let turn = self.clockwise(column, row).iter().position(|&other| other == side)?;
        let corners: &[(u32, u32)] = match self {
            Self::Square => &[(0, 0), (1, 0), (1, 1), (0, 1)],
            Self::Hex => &[(2, 1), (2, 3), (1, 4), (0, 3), (0, 1), (1, 0)],
            Self::Triangle if points_up(column, row) => &[(0, 1), (1, 0), (2, 1)],
            Self::Triangle => &[(1, 1), (0, 0), (2, 0)],
        };
        let corner = |turn: usize| self.corner(column, row, corners[turn % corners.len()]);
        Some(Edge::Line { from: corner(turn), to: corner(turn + 1) })
    }

    pub(crate) fn bounds(self, column: u32, row: u32) -> Bounds {
        let far = match self {
            Self::Square => (1, 1),
            Self::Hex => (2, 4),
            Self::Triangle => (2, 1),
        };
        Bounds { min: self.corner(column, row, (0, 0)), max: self.corner(column, row, far) }
    }

    /// The box around a whole rectangle of cells, which has at least one.
    pub(crate) fn whole_bounds(self, width: u32, height: u32) -> Bounds {
        // The second row counts too, as a hex grid shifts it to the right.
        let rightmost = self.bounds(width - 1, (height - 1).min(1));
        self.bounds(0, 0).union(rightmost).union(self.bounds(0, height - 1))
    }

    // Corners are counted in whole steps, so that cells which share one give the very same point.
    fn corner(self, column: u32, row: u32, (right, down): (u32, u32)) -> Point {
        let (x, y, step_x, step_y) = match self {
            Self::Square => (column, row, 1.0, 1.0),
            Self::Hex => (2 * column + row % 2, 3 * row, 0.5, HEX_RADIUS / 2.0),
            Self::Triangle => (column, row, 0.5, TRIANGLE_HEIGHT),
        };
        Point::new(f64::from(x + right) * step_x, f64::from(y + down) * step_y)
    }

    /// The column and row under a point, on a plane without end.
    pub(crate) fn place_at(self, Point { x, y }: Point) -> (f64, f64) {
        match self {
            Self::Square => (floor(x), floor(y)),
            Self::Hex => {
                let upper = floor((y - HEX_RADIUS) / (1.5 * HEX_RADIUS));
                let [above, below] = [upper, upper + 1.0].map(|row| {
                    let column = floor(x - half_if_odd(row));
                    (hex_middle(column, row).squared_distance(Point { x, y }), (column, row))
                });
                if above.0 <= below.0 { above.1 } else { below.1 }
            }
            Self::Triangle => {
                let (strip, row) = (floor(2.0 * x), floor(y / TRIANGLE_HEIGHT));
                let down = y / TRIANGLE_HEIGHT - row;
                let left_side = if half_if_odd(strip + row) == 0.0 { 1.0 - down } else { down };
                (if 2.0 * x - strip >= left_side { strip } else { strip - 1.0 }, row)
            }
        }
    }
}

const fn points_up(column: u32, row: u32) -> bool {
    (column + row).is_multiple_of(2)
}

fn half_if_odd(whole: f64) -> f64 {
    whole / 2.0 - floor(whole / 2.0)
}

fn hex_middle(column: f64, row: f64) -> Point {
    Point::new(column + 0.5 + half_if_odd(row), HEX_RADIUS + 1.5 * HEX_RADIUS * row)
}

impl fmt::Display for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
