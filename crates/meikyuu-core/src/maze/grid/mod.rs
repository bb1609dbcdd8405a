//! Cells, their neighbours and where they lie.

mod cells;
mod lattice;
pub(crate) mod links;
mod rings;
mod shapes;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use lattice::Lattice;
use links::{Link, Wiring, each_side};
use shapes::Geometry;
pub(crate) use shapes::laid_out_cells;

use crate::{Bounds, BuildError, Cell, Edge, Limits, Place, Point, Shape, Size, Tiling};

/// A cell must be nearer than this, squared, to take the centre from an earlier one.
const CENTRE_TOLERANCE: f64 = 1e-9;

struct Parts {
    geometry: Geometry,
    wiring: Wiring,
    /// For each cell, the set of sides that lead to another.
    inner: Vec<u8>,
}

/// The connected cells that a maze is carved in. Clones share their tables.
///
/// Each cell has an ordered list of sides, and each side leads to a cell or to the outside. For
/// rows and columns, [`Tiling`] gives the order. In a circle it is: the cell before in the ring,
/// the next, the inward one, then the outward ones; the middle cell has only outward sides.
#[derive(Clone)]
pub struct Grid(Arc<Parts>);

impl Grid {
    /// The grid of a shape.
    ///
    /// # Errors
    /// When the size does not suit the shape, is past [`Limits::DEFAULT`], or leaves fewer than 2
    /// cells.
    pub fn new(shape: Shape, size: Size) -> Result<Self, BuildError> {
        Self::new_within(shape, size, Limits::DEFAULT)
    }

    /// [`new`](Self::new) with other limits.
    ///
    /// # Errors
    /// As `new`.
    pub fn new_within(shape: Shape, size: Size, limits: Limits) -> Result<Self, BuildError> {
        shape.check_size(size)?;
        limits.check_maze_cells(laid_out_cells(shape, size))?;
        shapes::lay_out(shape, size).map(Self::wire)
    }

    /// A whole rectangle, which is within the limits.
    pub(crate) fn squares(width: u32, height: u32) -> Self {
        Self::wire(Geometry::Lattice(Lattice::whole(Tiling::Square, width, height)))
    }

    fn wire(geometry: Geometry) -> Self {
        let wiring = match &geometry {
            Geometry::Lattice(lattice) => lattice.wire(),
            Geometry::Rings(rings) => Wiring::Table(rings.table()),
        };
        Self(Arc::new(Parts { geometry, inner: wiring.inner_sides(), wiring }))
    }

    /// How many cells there are: at least 2.
    #[inline]
    pub fn cell_count(&self) -> u32 {
        self.0.inner.len() as u32
    }

    /// Every cell, ascending.
    pub fn cells(
        &self,
    ) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator + Clone + use<> {
        (0..self.cell_count()).map(Cell)
    }

    /// Whether the grid has this cell.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.0 < self.cell_count()
    }

    /// The form of the cells, or `None` for a circle.
    pub fn tiling(&self) -> Option<Tiling> {
        match &self.0.geometry {
            Geometry::Lattice(lattice) => Some(lattice.tiling),
            Geometry::Rings(_) => None,
        }
    }

    /// The columns and rows that it was cut from, or `None` for a circle.
    pub(crate) fn size(&self) -> Option<(u32, u32)> {
        match &self.0.geometry {
            Geometry::Lattice(lattice) => Some((lattice.width, lattice.height)),
            Geometry::Rings(_) => None,
        }
    }

    /// A cell's row and column in the grid that it was cut from.
    #[inline]
    pub fn place(&self, cell: Cell) -> Option<Place> {
        let (column, row) = self.contains(cell).then(|| match &self.0.geometry {
            Geometry::Lattice(lattice) => lattice.place(cell.index()),
            Geometry::Rings(rings) => rings.place(cell.index()),
        })?;
        Some(Place { row, column })
    }

    /// The cell that has this [`place`](Self::place).
    pub fn cell_in(&self, Place { row, column }: Place) -> Option<Cell> {
        let found = match &self.0.geometry {
            Geometry::Lattice(lattice) => lattice.cell_in(column, row),
            Geometry::Rings(rings) => rings.cell_in(column, row),
        };
        found.map(Cell::at)
    }

    /// For each side of a cell, in order, the cell across it, or `None` for the outside.
    pub fn sides(&self, cell: Cell) -> impl ExactSizeIterator<Item = Option<Cell>> + Clone {
        (0..self.side_count(cell)).map(move |side| {
            (self.0.inner[cell.index()] >> side & 1 == 1).then(|| self.across(cell, side))
        })
    }

    /// The cells beside a cell, in the order of its sides.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.0.wiring.across_each(cell, &self.0.inner)
    }

    /// Whether a side of the cell leads outside.
    pub fn is_boundary(&self, cell: Cell) -> bool {
        self.0.inner.get(cell.index()).is_some_and(|&inner| self.rim_test()(cell, inner))
    }

    /// The cells that have a side to the outside, ascending.
    pub fn boundary(&self) -> impl Iterator<Item = Cell> + Clone {
        let is_on_rim = self.rim_test();
        let cells = self.cells().zip(&self.0.inner);
        cells.filter_map(move |(cell, &inner)| is_on_rim(cell, inner).then_some(cell))
    }

    /// Tells from a cell and its inner sides whether it is on the boundary.
    fn rim_test(&self) -> impl Fn(Cell, u8) -> bool + Copy + use<> {
        let (first, all_sides) = match &self.0.geometry {
            Geometry::Lattice(lattice) => (0, (1 << lattice.tiling.sides()) - 1),
            Geometry::Rings(rings) => (rings.first_outermost(), u8::MAX),
        };
        move |cell, inner| inner != all_sides && cell.0 >= first
    }

    /// The cell whose middle is nearest to the middle of the [`bounds`](Self::bounds); of equals,
    /// the first. It looks at every cell.
    pub fn centre(&self) -> Cell {
        if self.tiling().is_some() { self.nearest(self.bounds().middle()) } else { Cell(0) }
    }

    /// The cell whose middle is nearest to a point; of equals, the first.
    pub(crate) fn nearest(&self, target: Point) -> Cell {
        let cells = 0..self.0.inner.len();
        match &self.0.geometry {
            Geometry::Lattice(lattice) => {
                let places = cells.map(|cell| lattice.place(cell));
                first_nearest(
                    places.map(|(column, row)| lattice.tiling.middle(column, row)),
                    target,
                )
            }
            Geometry::Rings(rings) => {
                let places = cells.map(|cell| rings.place(cell));
                first_nearest(places.map(|(index, ring)| rings.middle(index, ring)), target)
            }
        }
    }

    /// The smallest rectangle that holds every cell. For a cut shape or a circle it does not
    /// begin at the origin.
    pub fn bounds(&self) -> Bounds {
        match &self.0.geometry {
            Geometry::Lattice(lattice) => lattice.bounds(),
            Geometry::Rings(rings) => rings.bounds(),
        }
    }

    /// The middle of a cell.
    #[inline]
    pub fn middle(&self, cell: Cell) -> Option<Point> {
        let Place { row, column } = self.place(cell)?;
        Some(match &self.0.geometry {
            Geometry::Lattice(lattice) => lattice.tiling.middle(column, row),
            Geometry::Rings(rings) => rings.middle(column, row),
        })
    }

    /// One side of a cell, as a line to draw. Cells that share a corner give the very same point.
    pub fn edge(&self, cell: Cell, side: usize) -> Option<Edge> {
        let Place { row, column } = self.place(cell)?;
        match &self.0.geometry {
            Geometry::Lattice(lattice) => lattice.tiling.edge(column, row, side),
            Geometry::Rings(rings) => {
                (side < rings.sides(row)).then(|| rings.edge(column, row, side))
            }
        }
    }

    /// The edges around a cell, clockwise, each beginning where the one before ends.
    pub fn outline(&self, cell: Cell) -> impl Iterator<Item = Edge> + Clone {
        let sides = self.place(cell).map(|Place { row, column }| match &self.0.geometry {
            Geometry::Lattice(lattice) => lattice.tiling.clockwise(column, row),
            Geometry::Rings(rings) => rings.clockwise(row),
        });
        sides.unwrap_or_default().iter().filter_map(move |&side| self.edge(cell, side))
    }

    /// The cell under a point.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let found = match &self.0.geometry {
            Geometry::Lattice(lattice) => lattice.cell_at(point),
            Geometry::Rings(rings) => rings.cell_at(point),
        };
        found.map(Cell::at)
    }

    fn side_count(&self, cell: Cell) -> usize {
        match &self.0.geometry {
            _ if !self.contains(cell) => 0,
            Geometry::Lattice(lattice) => lattice.tiling.sides(),
            Geometry::Rings(rings) => rings.sides(rings.place(cell.index()).1),
        }
    }

    /// Visits each side that leads to a higher cell, with its far end, in the order of cells and sides.
    pub(crate) fn for_each_inner_wall(&self, mut visit: impl FnMut(Link, Link)) {
        for (cell, &sides) in self.0.inner.iter().enumerate() {
            for side in each_side(sides) {
                let (far, back) = self.0.wiring.across(cell, side);
                if far > cell {
                    visit(Link::new(cell, side), Link::new(far, back));
                }
            }
        }
    }

    pub(crate) fn wiring(&self) -> &Wiring {
        &self.0.wiring
    }

    pub(crate) fn inner_sides(&self) -> &[u8] {
        &self.0.inner
    }

    /// The cell across a side that leads to one.
    pub(crate) fn across(&self, cell: Cell, side: usize) -> Cell {
        Cell::at(self.0.wiring.across(cell.index(), side).0)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut grid = f.debug_struct("Grid");
        grid.field("tiling", &self.tiling()).field("cells", &self.cell_count());
        grid.finish_non_exhaustive()
    }
}

fn first_nearest(middles: impl Iterator<Item = Point>, target: Point) -> Cell {
    let mut best = (f64::INFINITY, Cell(0));
    for (cell, middle) in (0..).map(Cell).zip(middles) {
        let distance = middle.squared_distance(target);
        if distance < best.0 - CENTRE_TOLERANCE {
            best = (distance, cell);
        }
    }
    best.1
}
