//! Grids of the caller's own cells.

use alloc::vec;
use alloc::vec::Vec;

use super::lattice::Lattice;
use super::links::Wiring;
use super::shapes::Geometry;
use super::{Grid, rings};
use crate::{BuildError, Limits, Mask, Point, Shape, Size, Tiling};

/// A middle may have been rounded by this much, squared, on its way through a file.
const ROUNDING: f64 = 1e-3;

impl Grid {
    /// The grid of all the cells of a mask, numbered row by row.
    ///
    /// # Errors
    /// When the mask is past `limits`, has one cell, or was made without bridges and is in pieces.
    pub fn from_mask(mask: &Mask, limits: Limits) -> Result<Self, BuildError> {
        Self::keeping(mask.tiling(), (mask.width(), mask.height()), mask.places(), limits)
    }

    /// The grid of just the places that are `inside`, which has `width` of them to a row.
    ///
    /// # Errors
    /// When the places are past `limits` or no whole rows, or the cells are fewer than 2 or in pieces.
    pub fn from_cells(
        tiling: Tiling,
        width: u32,
        inside: &[bool],
        limits: Limits,
    ) -> Result<Self, BuildError> {
        limits.check_maze_cells(inside.len() as u64)?;
        if width == 0 || inside.is_empty() {
            return Err(BuildError::TooFewCells { cells: 0 });
        }
        if !inside.len().is_multiple_of(width as usize) {
            return Err(BuildError::UnevenRows);
        }
        // Which places are inside is a toss, so this is written without a branch.
        let (mut places, mut count) = (vec![0; inside.len() + 1], 0);
        for (place, &is_inside) in (0..).zip(inside) {
            places[count] = place;
            count += usize::from(is_inside);
        }
        places.truncate(count);
        Self::keeping(tiling, (width, inside.len() as u32 / width), places, limits)
    }

    /// The smallest grid whose cells have these [middles](Self::middle), in this order.
    ///
    /// # Errors
    /// When no grid has them, and as [`from_cells`](Self::from_cells).
    pub fn from_middles(middles: &[Point], limits: Limits) -> Result<Self, BuildError> {
        let count = middles.len() as u64;
        limits.check_maze_cells(count)?;
        let rings = (2..).find(|&rings| rings::cell_count(rings) >= count).unwrap_or(2);
        if middles.first().is_some_and(|it| it.squared_distance(Point::default()) < ROUNDING) {
            let circle = Self::new_within(Shape::Circle, Size::Single(rings), limits)?;
            return if circle.has_middles(middles) {
                Ok(circle)
            } else {
                Err(BuildError::NotAGrid)
            };
        }
        let places_in = |&tiling: &Tiling| {
            let place = |&middle: &Point| {
                let (column, row) = tiling.place_at(middle);
                let (row, column) = (row as u32, column as u32);
                (tiling.middle(column, row).squared_distance(middle) < ROUNDING)
                    .then_some((row, column))
            };
            Some((tiling, middles.iter().map(place).collect::<Option<Vec<_>>>()?))
        };
        let found = Tiling::ALL.iter().find_map(places_in);
        let (tiling, places) = found
            .filter(|it| it.1.is_sorted_by(|one, next| one < next))
            .ok_or(BuildError::NotAGrid)?;
        let grown = |(width, height): (u32, u32), &(row, column): &(u32, u32)| {
            (width.max(column.saturating_add(1)), height.max(row.saturating_add(1)))
        };
        let size = places.iter().fold((1, 1), grown);
        Self::keeping(
            tiling,
            size,
            places.iter().map(|(row, column)| row * size.0 + column),
            limits,
        )
    }

    /// Whether these are the [middles](Self::middle) of its cells, but for rounding.
    pub fn has_middles(&self, middles: &[Point]) -> bool {
        let own = self.cells().filter_map(|cell| self.middle(cell));
        middles.len() == self.cell_count() as usize
            && own.zip(middles).all(|(own, &middle)| own.squared_distance(middle) < ROUNDING)
    }

    /// `places` are ascending, and are not looked at unless the size is within the limits.
    fn keeping(
        tiling: Tiling,
        (width, height): (u32, u32),
        places: impl IntoIterator<Item = u32>,
        limits: Limits,
    ) -> Result<Self, BuildError> {
        limits.check_maze_cells(u64::from(width) * u64::from(height))?;
        let lattice =
            Lattice::whole(tiling, width, height).keeping(places.into_iter().collect())?;
        let grid = Self::wire(Geometry::Lattice(lattice));
        match grid.wiring() {
            Wiring::Table(table) if !table.is_connected() => Err(BuildError::MaskInPieces),
            _ => Ok(grid),
        }
    }

    /// The circle that it is, or the whole rectangle that it was cut from.
    pub(crate) fn frame(&self) -> (Shape, Size) {
        match &self.0.geometry {
            Geometry::Lattice(it) => {
                (it.tiling.shape(), Size::Rectangle { width: it.width, height: it.height })
            }
            Geometry::Rings(rings) => (Shape::Circle, Size::Single(rings.rings())),
        }
    }

    /// Whether each place of that rectangle is a cell. A circle has no such places.
    pub(crate) fn inside(&self) -> Vec<bool> {
        match &self.0.geometry {
            Geometry::Lattice(lattice) => lattice.inside(),
            Geometry::Rings(_) => Vec::new(),
        }
    }
}
