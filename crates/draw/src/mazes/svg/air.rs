//! The open air round a maze and its figure: what can be reached from the edge of the picture.

use meikyuu_core::{Bounds, Contour, Grid, Point};

use super::frame::with_margin;
use crate::mazes::route::{between, length};

/// In cells. A way out is then most of a cell wide.
const FINEST_STEP: f64 = 0.25;
const MOST_STEPS: f64 = 600.0;

pub(super) struct Air {
    corner: Point,
    step: f64,
    columns: usize,
    is_open: Vec<bool>,
}

impl Air {
    /// `bounds` holds both the grid and the figure.
    pub(super) fn new(grid: &Grid, figure: &Contour, bounds: Bounds) -> Self {
        let step = (bounds.width().max(bounds.height()) / MOST_STEPS).max(FINEST_STEP);
        let bounds = with_margin(bounds, 4.0 * step);
        let [columns, rows] = [bounds.width(), bounds.height()].map(|side| (side / step) as usize);
        let mut air =
            Self { corner: bounds.min, step, columns, is_open: vec![false; columns * rows] };
        let mut is_free = vec![true; columns * rows];
        let rim = grid.boundary().flat_map(|cell| grid.outline(cell));
        let sides = figure.loops().flat_map(sides);
        for (from, to) in rim.map(|edge| (edge.start(), edge.end())).chain(sides) {
            let count = (length(from, to) / step) as usize + 1;
            let points = (0..=count).map(|at| between(from, to, at as f64 / count as f64));
            for at in points.filter_map(|point| air.index(point)) {
                [at - columns, at, at + columns]
                    .iter()
                    .for_each(|at| is_free[at - 1..=at + 1].fill(false));
            }
        }
        let mut front = vec![0_usize];
        while let Some(at) = front.pop() {
            if is_free.get_mut(at).is_some_and(std::mem::take) {
                air.is_open[at] = true;
                front.extend([at.wrapping_sub(1), at + 1, at.wrapping_sub(columns), at + columns]);
            }
        }
        air
    }

    pub(super) fn contains(&self, point: Point) -> bool {
        self.index(point).is_none_or(|at| self.is_open[at])
    }

    /// `None` on the edge and beyond.
    fn index(&self, Point { x, y }: Point) -> Option<usize> {
        let [column, row] =
            [x - self.corner.x, y - self.corner.y].map(|at| (at / self.step) as usize);
        let rows = self.is_open.len() / self.columns;
        let is_within = (1..self.columns - 1).contains(&column) && (1..rows - 1).contains(&row);
        is_within.then(|| row * self.columns + column)
    }
}

/// Each point of a loop with the next.
pub(super) fn sides(points: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    points.iter().copied().zip(points.iter().copied().cycle().skip(1))
}
