//! Grids of rows and columns, whole or cut by a mask.

use alloc::vec;
use alloc::vec::Vec;

use super::links::{Link, MOST_SIDES, Squares, Table, Wiring};
use crate::{Bounds, BuildError, Point, Tiling};

#[derive(Clone, Debug)]
pub(super) struct Lattice {
    pub(super) tiling: Tiling,
    pub(super) width: u32,
    pub(super) height: u32,
    /// For each cell, row × width + column. `None` when nothing is cut away.
    kept: Option<Vec<u32>>,
    bounds: Bounds,
}

impl Lattice {
    pub(super) fn whole(tiling: Tiling, width: u32, height: u32) -> Self {
        Self { tiling, width, height, kept: None, bounds: tiling.whole_bounds(width, height) }
    }

    pub(super) fn wire(&self) -> Wiring {
        if self.tiling == Tiling::Square && self.kept.is_none() {
            Wiring::Squares(Squares::new(self.width as usize, self.height as usize))
        } else {
            Wiring::Table(self.table())
        }
    }

    /// Keeps the largest connected piece of the places that `keep` accepts.
    pub(super) fn cut(self, keep: &mut dyn FnMut(u32, u32) -> bool) -> Result<Self, BuildError> {
        let mut accepted = Vec::with_capacity(self.area());
        for row in 0..self.height {
            accepted.extend((0..self.width).map(|column| keep(column, row)));
        }
        let kept = self.largest_piece(accepted);
        self.keeping(kept)
    }

    /// Keeps these places, which are ascending.
    pub(super) fn keeping(self, kept: Vec<u32>) -> Result<Self, BuildError> {
        if kept.len() < 2 {
            return Err(BuildError::TooFewCells { cells: kept.len() as u32 });
        }
        // Only the first and last cell of a row can stand out.
        let ends = self.rows(&kept).flat_map(|(row, places)| {
            [places.first(), places.last()].into_iter().flatten().map(move |place| (place, row))
        });
        let boxes = ends.map(|(place, row)| self.tiling.bounds(place - row * self.width, row));
        let bounds = boxes.reduce(Bounds::union).unwrap_or(self.bounds);
        Ok(Self { kept: (kept.len() < self.area()).then_some(kept), bounds, ..self })
    }

    fn largest_piece(&self, mut unseen: Vec<bool>) -> Vec<u32> {
        let (mut largest, mut piece) = (Vec::new(), Vec::new());
        for first in 0..unseen.len() {
            if unseen[first] {
                self.flood(first, &mut unseen, &mut piece);
                if piece.len() > largest.len() {
                    core::mem::swap(&mut piece, &mut largest);
                }
            }
        }
        // All are seen by now, so the flags are free to sort the piece in linear time.
        largest.iter().for_each(|&place| unseen[place as usize] = true);
        largest.clear();
        largest.extend((0..).zip(unseen).filter_map(|(place, kept)| kept.then_some(place)));
        largest
    }

    fn flood(&self, first: usize, unseen: &mut [bool], piece: &mut Vec<u32>) {
        piece.clear();
        piece.push(first as u32);
        unseen[first] = false;
        let mut next = 0;
        while let Some(&place) = piece.get(next) {
            next += 1;
            for (beside, _) in self.around(place).flatten() {
                if core::mem::take(&mut unseen[beside]) {
                    piece.push(beside as u32);
                }
            }
        }
    }

    /// Each row, with those of these ascending places that are in it.
    fn rows<'a>(&self, mut places: &'a [u32]) -> impl Iterator<Item = (u32, &'a [u32])> + use<'a> {
        let width = self.width;
        (0..self.height).map(move |row| {
            let near = &places[..places.len().min(width as usize)];
            let within;
            (within, places) = places.split_at(near.partition_point(|&it| it < (row + 1) * width));
            (row, within)
        })
    }

    fn table(&self) -> Table {
        let whole: Vec<u32> =
            if self.kept.is_none() { (0..self.area() as u32).collect() } else { Vec::new() };
        let kept = self.kept.as_ref().unwrap_or(&whole);
        // The cell of each place, within a margin that spares the steps a test of their own.
        let stride = self.width as usize + 2;
        let spot = |place: u32, row: u32| place as usize + 2 * row as usize + stride + 1;
        let mut cells = vec![Link::OUTSIDE; stride * (self.height as usize + 2)];
        let mut numbers = 0..;
        for (row, places) in self.rows(kept) {
            for (&place, cell) in places.iter().zip(&mut numbers) {
                cells[spot(place, row)] = Link::new(cell, 0);
            }
        }
        let sides = self.tiling.sides();
        let mut links = vec![Link::OUTSIDE; kept.len() * sides];
        let mut unwritten = links.chunks_exact_mut(sides);
        for (row, places) in self.rows(kept) {
            // The steps repeat every second column.
            let steps = [0, 1].map(|column| {
                let mut steps = [(0, 0); MOST_SIDES];
                for (step, &(right, down, back)) in
                    steps.iter_mut().zip(self.tiling.steps(column, row))
                {
                    *step = (right as isize + down as isize * stride as isize, back);
                }
                steps
            });
            for (&place, links) in places.iter().zip(&mut unwritten) {
                let (steps, spot) =
                    (&steps[(place - row * self.width) as usize % 2], spot(place, row));
                for (link, &(step, back)) in links.iter_mut().zip(steps) {
                    let far = cells[spot.wrapping_add_signed(step)];
                    *link = if far == Link::OUTSIDE { far } else { Link::new(far.cell(), back) };
                }
            }
        }
        Table { sides, links }
    }

    /// For each side of a place: the place across it, and that one's own side.
    fn around(&self, place: u32) -> impl Iterator<Item = Option<(usize, usize)>> {
        let (column, row) = (place % self.width, place / self.width);
        self.tiling.steps(column, row).iter().map(move |&(right, down, back)| {
            let (column, row) = (column.wrapping_add_signed(right), row.wrapping_add_signed(down));
            let inside = column < self.width && row < self.height;
            inside.then(|| ((row * self.width + column) as usize, back))
        })
    }

    pub(super) fn inside(&self) -> Vec<bool> {
        let mut inside = vec![self.kept.is_none(); self.area()];
        self.kept.iter().flatten().for_each(|&place| inside[place as usize] = true);
        inside
    }

    const fn area(&self) -> usize {
        self.width as usize * self.height as usize
    }

    #[inline]
    fn place_number(&self, cell: usize) -> u32 {
        self.kept.as_ref().map_or(cell as u32, |kept| kept[cell])
    }

    #[inline]
    pub(super) fn place(&self, cell: usize) -> (u32, u32) {
        let place = self.place_number(cell);
        (place % self.width, place / self.width)
    }

    pub(super) fn cell_in(&self, column: u32, row: u32) -> Option<usize> {
        let place =
            (column < self.width && row < self.height).then(|| row * self.width + column)?;
        self.kept.as_ref().map_or(Some(place as usize), |kept| kept.binary_search(&place).ok())
    }

    pub(super) fn cell_at(&self, point: Point) -> Option<usize> {
        let (column, row) = self.tiling.place_at(point);
        (column >= 0.0 && row >= 0.0).then(|| self.cell_in(column as u32, row as u32))?
    }

    pub(super) const fn bounds(&self) -> Bounds {
        self.bounds
    }
}
