use alloc::vec::Vec;

use super::pieces::Pieces;
use super::signs::Signs;
use super::{Mask, MaskError};
use crate::{Limits, Place, Point, Tiling};

/// A picture whose columns are left open gets about this many places.
const USUAL_PLACES: u32 = 2500;
/// Thin strokes may raise that to so many times as many.
const MOST_GROWTH: f64 = 5.0;
/// Strokes are measured at about this many points.
const STROKE_SAMPLES: f64 = 60_000.0;
/// How far toward a cell's outline its samples lie.
const SAMPLE_REACH: f64 = 2.0 / 3.0;

/// Makes a [`Mask`] from a picture, a text or a test of each cell.
///
/// Pieces of under four cells are dropped, and [`Mask::specks`] counts them. The other pieces are
/// joined by the shortest bridges, a cell wide.
///
/// ```
/// use meikyuu_core::{Stencil, Tiling};
///
/// let two_discs = |x: f64, y: f64| ((x % 1.0 - 0.5).powi(2) + (y - 0.5).powi(2)).sqrt() < 0.4;
/// let mask = Stencil::new(Tiling::Hex).with_columns(40).picture(2.0, 1.0, two_discs)?;
/// assert_eq!((mask.width(), mask.height(), mask.specks()), (40, 23, 0));
/// # Ok::<(), meikyuu_core::MaskError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stencil {
    tiling: Tiling,
    columns: Option<u32>,
    /// About how many places, and at most how many a side, if the columns are left open.
    usual_size: (u32, u32),
    /// How many cells wide its strokes should then be.
    stroke: u32,
    inverted: bool,
    bridges: bool,
    limits: Limits,
}

impl Stencil {
    /// A stencil for cells of this form, within [`Limits::DEFAULT`].
    pub const fn new(tiling: Tiling) -> Self {
        let usual_size = (USUAL_PLACES, u32::MAX);
        Self {
            tiling,
            columns: None,
            usual_size,
            stroke: 0,
            inverted: false,
            bridges: true,
            limits: Limits::DEFAULT,
        }
    }

    /// Sets the columns of a picture or text, which keeps its proportions. Otherwise a picture gets
    /// about 2,500 places, and a text is taken cell for cell.
    #[must_use]
    pub const fn with_columns(self, columns: u32) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// Sets the size of a picture whose columns are left open: about so many places, but no more
    /// than about `longest_side` columns or rows.
    #[must_use]
    pub const fn with_usual_size(self, places: u32, longest_side: u32) -> Self {
        Self { usual_size: (places, longest_side), ..self }
    }

    /// Lets a picture whose columns are left open grow, until its strokes are so many cells wide.
    pub(crate) const fn with_stroke(self, stroke: u32) -> Self {
        Self { stroke, ..self }
    }

    /// Swaps inside and outside.
    #[must_use]
    pub const fn with_invert(self, invert: bool) -> Self {
        Self { inverted: invert, ..self }
    }

    /// Sets whether pieces are joined. A maze needs that, and arrows do not.
    #[must_use]
    pub const fn with_bridges(self, bridges: bool) -> Self {
        Self { bridges, ..self }
    }

    /// Sets the limits: columns × rows may be up to [`Limits::maze_cells`].
    #[must_use]
    pub const fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// The cells of which most lies inside a picture of `width` × `height`, in any unit.
    /// `inside(x, y)` is asked for several points of each cell, all within the picture.
    ///
    /// # Errors
    /// As [`cells`](Self::cells).
    pub fn picture(
        self,
        width: f64,
        height: f64,
        mut inside: impl FnMut(f64, f64) -> bool,
    ) -> Result<Mask, MaskError> {
        let (tiling, tallness) = (self.tiling, height / width);
        if self.columns == Some(0) || !(width > 0.0 && tallness.is_normal() && tallness > 0.0) {
            return Err(MaskError::Empty);
        }
        let (first, second) = (tiling.bounds(0, 0), tiling.whole_bounds(1, 2));
        let row_step = second.height() - first.height();
        let column_step = tiling.bounds(1, 0).min.x;
        let (places, side) = (f64::from(self.usual_size.0), f64::from(self.usual_size.1));
        let columns_a_row = row_step / column_step / tallness;
        let most = libm::floor(side * columns_a_row.min(1.0));
        let columns = self.columns.unwrap_or_else(|| {
            let is_inside = |x: f64, y: f64| inside(x * width, y * height) != self.inverted;
            let strokes = if self.stroke == 0 { 0.0 } else { strokes_across(tallness, is_inside) };
            let usual = libm::sqrt(places * columns_a_row);
            let grown = (strokes * f64::from(self.stroke) / column_step)
                .min(usual * libm::sqrt(MOST_GROWTH));
            (libm::round(usual.max(grown).min(most)) as u32).max(2)
        });
        let wide = second.width() + f64::from(columns - 1) * column_step;
        let later_rows = libm::round((wide * tallness - first.height()) / row_step) as u32;
        let rows = later_rows.saturating_add(1);
        self.check(columns, rows)?;
        let board = tiling.whole_bounds(columns, rows);
        self.cells(columns, rows, |Place { row, column }| {
            let votes = samples(tiling, column, row).map(|Point { x, y }| {
                if inside(x / board.width() * width, y / board.height() * height) { 1 } else { -1 }
            });
            votes.sum::<i32>() > 0
        })
    }

    /// A picture typed as lines of text, with `#` for a cell. The outside is spaces, or any one other
    /// sign, such as `.`. Lines may end in any way, and may be of different lengths.
    ///
    /// # Errors
    /// When the text has no `#`, a second sign for the outside, or a tab, comma or semicolon; and as
    /// [`cells`](Self::cells).
    pub fn text(self, text: &str) -> Result<Mask, MaskError> {
        let signs = Signs::read(text)?;
        let (width, height) = (signs.width, signs.height());
        if self.columns.is_none() {
            return self.cells(width, height, |Place { row, column }| signs.is_cell(column, row));
        }
        self.picture(width.into(), height.into(), |x, y| signs.is_cell(x as u32, y as u32))
    }

    /// The places that `keep` accepts.
    ///
    /// # Errors
    /// When the mask is past the limits, or has no piece of four cells.
    pub fn cells(
        self,
        width: u32,
        height: u32,
        mut keep: impl FnMut(Place) -> bool,
    ) -> Result<Mask, MaskError> {
        self.check(width, height)?;
        let mut inside = Vec::with_capacity(width as usize * height as usize);
        for row in 0..height {
            inside.extend((0..width).map(|column| keep(Place { row, column }) != self.inverted));
        }
        let pieces = Pieces::find(self.tiling, width, &mut inside);
        let specks = pieces.specks;
        match (pieces.count, specks) {
            (0, 0) => return Err(MaskError::Empty),
            (0, _) => return Err(MaskError::OnlySpecks { specks }),
            _ if self.bridges => pieces.bridge(&mut inside),
            _ => {}
        }
        Ok(Mask::new(self.tiling, width, &inside, specks))
    }

    fn check(self, width: u32, height: u32) -> Result<(), MaskError> {
        match (u64::from(width) * u64::from(height), self.limits.maze_cells()) {
            (0, _) => Err(MaskError::Empty),
            (cells, limit) if cells > limit.into() => Err(MaskError::TooLarge { cells, limit }),
            _ => Ok(()),
        }
    }
}

/// How many strokes of the usual width would fill a picture from left to right. A stroke has its
/// width in area for each two of outline. `inside` takes shares of the width and height.
fn strokes_across(tallness: f64, mut inside: impl FnMut(f64, f64) -> bool) -> f64 {
    let columns = libm::sqrt(STROKE_SAMPLES / tallness).clamp(1.0, STROKE_SAMPLES) as u32;
    let rows = (STROKE_SAMPLES as u32).div_ceil(columns);
    let share = |index: u32, count: u32| (f64::from(index) + 0.5) / f64::from(count);
    let (mut above, mut area, mut outline) = (alloc::vec![false; columns as usize], 0_u32, 0_u32);
    for row in 0..rows {
        let mut before = false;
        for (column, above) in (0..).zip(&mut above) {
            let here = inside(share(column, columns), share(row, rows));
            area += u32::from(here);
            outline += u32::from(here != before) + u32::from(here != *above);
            (before, *above) = (here, here);
        }
    }
    f64::from(columns) * f64::from(outline) / f64::from(2 * area.max(1))
}

/// An odd number of points: a cell's middle, and one toward each corner and each side.
fn samples(tiling: Tiling, column: u32, row: u32) -> impl Iterator<Item = Point> {
    let middle = tiling.middle(column, row);
    let edges = (0..tiling.sides()).filter_map(move |side| tiling.edge(column, row, side));
    let toward = move |Point { x, y }| {
        Point::new(
            middle.x + (x - middle.x) * SAMPLE_REACH,
            middle.y + (y - middle.y) * SAMPLE_REACH,
        )
    };
    edges.flat_map(|edge| [edge.start(), edge.middle()]).map(toward).chain([middle])
}
