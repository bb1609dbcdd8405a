//! The doors that a side of a grid can have.

use alloc::vec;
use alloc::vec::Vec;

use crate::{Cell, Door, Grid, Place, Point, Tiling};

/// The cosines of the widest angles between a door and its side: about 45° and, if need be, 65°.
const FACING: f64 = 0.7;
const SLANTING: f64 = 0.4;
const TOLERANCE: f64 = 1e-6;

/// The doors that face `outward` and can be seen from there, so that none is in a hole, of the cells
/// whose middles are in the outermost tenth, or else outermost of all. There is always one.
pub(super) fn doors(grid: &Grid, boundary: &[Cell], outward: (i32, i32)) -> Vec<Door> {
    let along = |Point { x, y }| x * f64::from(outward.0) + y * f64::from(outward.1);
    let (one, other) = (along(grid.bounds().min), along(grid.bounds().max));
    let (rim, tenth) = (one.max(other), (one - other).abs() / 10.0);
    let skyline = Skyline::new(grid, boundary, outward);
    let mut found = Vec::new();
    for &cell in boundary {
        let middle = grid.middle(cell).unwrap_or_default();
        for (side, _) in grid.sides(cell).enumerate().filter(|(_, far)| far.is_none()) {
            let edge = skyline.sees(cell, side).then(|| grid.edge(cell, side));
            let Some(sill) = edge.flatten().map(|edge| edge.middle()) else { continue };
            let cosine = (along(sill) - along(middle)) / libm::sqrt(sill.squared_distance(middle));
            if cosine > SLANTING {
                found.push((
                    (rim - along(middle)).max(tenth),
                    cosine > FACING,
                    Door { cell, side },
                ));
            }
        }
    }
    let least = found.iter().map(|(depth, ..)| *depth).fold(f64::INFINITY, f64::min);
    found.retain(|(depth, ..)| *depth < least + TOLERANCE);
    let any_faces = found.iter().any(|(_, faces, _)| *faces);
    found.into_iter().filter(|(_, faces, _)| *faces == any_faces).map(|(.., door)| door).collect()
}

/// How far out the cells reach in each row or column that runs toward a side.
struct Skyline<'a> {
    grid: &'a Grid,
    outward: (i32, i32),
    reaches: Vec<i32>,
}

impl<'a> Skyline<'a> {
    fn new(grid: &'a Grid, boundary: &[Cell], outward: (i32, i32)) -> Self {
        let mut skyline = Self { grid, outward, reaches: Vec::new() };
        if let Some((width, height)) = grid.size() {
            skyline.reaches = vec![i32::MIN; if outward.0 == 0 { width } else { height } as usize];
            for Place { row, column } in boundary.iter().filter_map(|&cell| grid.place(cell)) {
                let (lane, reach) = skyline.lane_and_reach((column, row));
                skyline.reaches[lane as usize] = reach.max(skyline.reaches[lane as usize]);
            }
        }
        skyline
    }

    const fn lane_and_reach(&self, (column, row): (u32, u32)) -> (u32, i32) {
        match self.outward {
            (0, down) => (column, row.cast_signed() * down),
            (right, _) => (row, column.cast_signed() * right),
        }
    }

    /// Whether nothing lies beyond the place across a side. In a circle nothing does.
    fn sees(&self, cell: Cell, side: usize) -> bool {
        let (Some(tiling), Some(Place { row, column })) =
            (self.grid.tiling(), self.grid.place(cell))
        else {
            return true;
        };
        let Some(beyond) = tiling.beside(column, row).nth(side) else { return false };
        let (lane, reach) = self.lane_and_reach(beyond);
        let is_clear = |lane: u32| self.reaches.get(lane as usize).is_none_or(|&it| it < reach);
        // The triangles of a column meet only at their tips, so a way out takes two columns.
        let is_narrow = tiling == Tiling::Triangle && self.outward.0 == 0;
        is_clear(lane)
            && (!is_narrow || is_clear(lane.wrapping_sub(1)) || is_clear(lane.wrapping_add(1)))
    }
}
