use super::{Board, Cell, Grid};

/// From a hexagon's middle to a corner, when it is one unit wide: 1 / √3.
const HEX_RADIUS: f64 = 0.577_350_269_189_625_8;
const HEX_ROW_PITCH: f64 = 1.5 * HEX_RADIUS;

const SQUARE_CORNERS: &[(f64, f64)] = &[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
const HEX_CORNERS: &[(f64, f64)] = &[
    (0.0, -HEX_RADIUS),
    (0.5, -HEX_RADIUS / 2.0),
    (0.5, HEX_RADIUS / 2.0),
    (0.0, HEX_RADIUS),
    (-0.5, HEX_RADIUS / 2.0),
    (-0.5, -HEX_RADIUS / 2.0),
];

/// A place on the board. A cell is one unit wide, and y grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Bounds {
    /// The extent from left to right.
    pub fn width(self) -> f64 {
        self.max.x - self.min.x
    }

    /// The extent from top to bottom.
    pub fn height(self) -> f64 {
        self.max.y - self.min.y
    }

    /// The point halfway between the corners.
    pub fn middle(self) -> Point {
        Point::new((self.min.x + self.max.x) / 2.0, (self.min.y + self.max.y) / 2.0)
    }
}

impl Board {
    /// The smallest rectangle around the playable cells.
    pub fn bounds(&self) -> Bounds {
        let mut min = Point { x: f64::MAX, y: f64::MAX };
        let mut max = Point::default();
        for row in 0..self.height() {
            let mut cells = (0..self.width()).filter_map(|col| self.cell(row, col));
            for end in [cells.next(), cells.next_back()].into_iter().flatten() {
                for Point { x, y } in self.outline(end) {
                    min = Point { x: min.x.min(x), y: min.y.min(y) };
                    max = Point { x: max.x.max(x), y: max.y.max(y) };
                }
            }
        }
        Bounds { min, max }
    }

    /// The middle of a playable cell.
    pub fn middle(&self, cell: Cell) -> Option<Point> {
        let (row, col) = self.row_col(cell)?;
        let (row, col) = (f64::from(row), f64::from(col));
        Some(match self.grid() {
            Grid::Hex => hex_middle(row, col),
            _ => Point { x: col + 0.5, y: row + 0.5 },
        })
    }

    /// Which of the cells is drawn nearest to `to`; of equally near ones, the first on the board.
    pub(crate) fn nearest(&self, to: Cell, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
        let to = self.middle(to)?;
        // Squared distances are whole numbers, on hexagons too.
        let distance = |at: Point| {
            let (across, down) = (at.x - to.x, at.y - to.y);
            (across * across + down * down + 0.5) as u64
        };
        cells.min_by_key(|&cell| (self.middle(cell).map(distance), cell))
    }

    /// The corners of a playable cell, clockwise from the top.
    pub fn outline(&self, cell: Cell) -> impl Iterator<Item = Point> + Clone + use<> {
        let corners = if self.grid() == Grid::Hex { HEX_CORNERS } else { SQUARE_CORNERS };
        self.middle(cell).into_iter().flat_map(move |middle| {
            corners.iter().map(move |(x, y)| Point { x: middle.x + x, y: middle.y + y })
        })
    }

    /// The playable cell under a point.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let (row, col) = match self.grid() {
            Grid::Hex => nearest_hex(point),
            _ => (point.y, point.x),
        };
        // The comparisons also turn away NaN.
        if row >= 0.0 && col >= 0.0 { self.cell(row as u32, col as u32) } else { None }
    }
}

fn hex_middle(row: f64, col: f64) -> Point {
    Point { x: col + row / 2.0 + 0.5, y: HEX_RADIUS + row * HEX_ROW_PITCH }
}

/// The row and column of the nearest middle, which is in one of the two rows around the point.
fn nearest_hex(point: Point) -> (f64, f64) {
    let row_above = libm::floor((point.y - HEX_RADIUS) / HEX_ROW_PITCH);
    let [above, below] = [row_above, row_above + 1.0].map(|row| {
        let col = libm::floor(point.x - row / 2.0);
        let middle = hex_middle(row, col);
        let (across, down) = (middle.x - point.x, middle.y - point.y);
        (across * across + down * down, (row, col))
    });
    if above.0 <= below.0 { above.1 } else { below.1 }
}
