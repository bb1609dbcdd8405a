//! How each shape is laid out.

use super::lattice::Lattice;
use super::rings::{self, Rings};
use crate::{BuildError, Place, Shape, Size, Tiling};

pub(super) enum Geometry {
    Lattice(Lattice),
    Rings(Rings),
}

/// The whole grid that a shape other than the circle is cut from.
fn base(shape: Shape, size: Size) -> (Tiling, u64, u64) {
    let (width, height) = size.sides();
    let (width, height) = (u64::from(width), u64::from(height));
    match shape {
        Shape::Hex => (Tiling::Hex, width, height),
        Shape::Triangle => (Tiling::Triangle, width, height),
        Shape::Hexagon => (Tiling::Hex, 2 * width + 1, 2 * width + 1),
        Shape::Pyramid => (Tiling::Triangle, 2 * (width & !1) + 1, height),
        _ => (Tiling::Square, width, height),
    }
}

pub(crate) fn laid_out_cells(shape: Shape, size: Size) -> u64 {
    if shape == Shape::Circle {
        return rings::cell_count(size.sides().0);
    }
    let (_, width, height) = base(shape, size);
    width.saturating_mul(height)
}

/// Lays out a shape whose size suits it and is within the limits.
pub(super) fn lay_out(shape: Shape, size: Size) -> Result<Geometry, BuildError> {
    let (tiling, width, height) = base(shape, size);
    let whole = Lattice::whole(tiling, width as u32, height as u32);
    let (size, _) = size.sides();
    let lattice = match (shape, shape.outline()) {
        (Shape::Circle, _) => return Ok(Geometry::Rings(Rings::new(size))),
        (Shape::Hexagon, _) => whole.cut(&mut |column, row| in_hexagon(size, column, row))?,
        (Shape::Pyramid, _) => whole.cut(&mut |column, row| column.abs_diff(size & !1) <= row)?,
        (_, Some(outline)) => {
            whole.cut(&mut |column, row| outline.contains(size, Place { row, column }))?
        }
        (_, None) => whole,
    };
    Ok(Geometry::Lattice(lattice))
}

fn in_hexagon(radius: u32, column: u32, row: u32) -> bool {
    let [radius, column, row] = [radius, column, row].map(i64::from);
    let (q, r) = (column - row / 2 - (radius - radius / 2), row - radius);
    q.abs().max(r.abs()).max((q + r).abs()) <= radius
}
