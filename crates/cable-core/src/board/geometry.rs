use super::cell::Cell;
use super::grid::Board;

/// A place on the board's plane: one unit to a cell, x to the right and y down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// The distance from the left edge.
    pub x: f64,
    /// The distance from the top edge.
    pub y: f64,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Bounds {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Bounds {
    /// The distance across.
    pub fn width(self) -> f64 {
        self.max.x - self.min.x
    }

    /// The distance down.
    pub fn height(self) -> f64 {
        self.max.y - self.min.y
    }

    /// The point halfway across and halfway down.
    pub fn middle(self) -> Point {
        Point::new(self.min.x.midpoint(self.max.x), self.min.y.midpoint(self.max.y))
    }
}

impl Board {
    /// The rectangle that the cells fill; its top left corner is (0, 0).
    pub fn bounds(&self) -> Bounds {
        let max = Point { x: self.cols().into(), y: self.rows().into() };
        Bounds { min: Point { x: 0.0, y: 0.0 }, max }
    }

    /// The middle of the cell, or `None` off the board.
    pub fn middle(&self, cell: Cell) -> Option<Point> {
        self.index(cell)?;
        Some(Point { x: f64::from(cell.col()) - 0.5, y: f64::from(cell.row()) - 0.5 })
    }

    /// The cell's corners, clockwise from the top left; none off the board.
    pub fn outline(&self, cell: Cell) -> impl Iterator<Item = Point> + Clone + use<> {
        self.middle(cell).into_iter().flat_map(|Point { x, y }| {
            [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
                .map(|(right, down)| Point { x: x + right, y: y + down })
        })
    }

    /// The cell under the point. A cell owns its top and left edges.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let max = self.bounds().max;
        let inside = (0.0..max.x).contains(&point.x) && (0.0..max.y).contains(&point.y);
        inside.then(|| Cell::new(point.y as u32 + 1, point.x as u32 + 1))
    }
}
