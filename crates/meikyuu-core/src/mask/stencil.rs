use alloc::vec::Vec;

use super::pieces::{FEWEST_CELLS, Pieces};
use super::{Mask, MaskError};
use crate::{Limits, Place, Point, Tiling};

/// A picture whose columns are left open gets about this many places.
const USUAL_PLACES: u32 = 2500;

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
    pub(super) tiling: Tiling,
    pub(super) columns: Option<u32>,
    pub(super) cells: Option<u32>,
    /// About how many places, and at most how many a side, if the columns are left open.
    pub(super) usual_size: (u32, u32),
    /// How many cells wide its strokes should then be.
    pub(super) stroke: u32,
    /// For letters: the fewest cells across a stroke, and about the fewest places.
    pub(super) letter_size: (u32, u32),
    /// Whether the cells lie within a figure that is drawn round them.
    pub(super) is_carved: bool,
    pub(super) inverted: bool,
    pub(super) bridges: bool,
    limits: Limits,
}

impl Stencil {
    /// A stencil for cells of this form, within [`Limits::DEFAULT`].
    pub const fn new(tiling: Tiling) -> Self {
        let usual_size = (USUAL_PLACES, u32::MAX);
        Self {
            tiling,
            columns: None,
            cells: None,
            letter_size: (0, 0),
            is_carved: false,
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
        Self { columns: Some(columns), cells: None, ..self }
    }

    /// Asks for about so many cells, within a tenth, in place of a number of columns.
    #[must_use]
    pub const fn with_cells(self, cells: u32) -> Self {
        Self { cells: Some(cells), columns: None, ..self }
    }

    /// Makes it carve a maze within a figure. Letters get strokes of so many cells, and about so
    /// many places, at least.
    pub(crate) const fn carving(self, letter_size: (u32, u32)) -> Self {
        Self { is_carved: true, letter_size, ..self }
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
        Self { bridges, is_carved: self.is_carved && bridges, ..self }
    }

    /// Sets the limits: columns × rows may be up to [`Limits::maze_cells`].
    #[must_use]
    pub const fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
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
        let pieces = Pieces::find(self.tiling, width, &mut inside, FEWEST_CELLS);
        let specks = pieces.specks;
        match (pieces.count, specks) {
            (0, 0) => return Err(MaskError::Empty),
            (0, _) => return Err(MaskError::OnlySpecks { specks }),
            _ if self.bridges => pieces.bridge(&mut inside, &[]),
            _ => {}
        }
        Ok(Mask::new(self.tiling, width, &inside, specks))
    }

    pub(super) fn check(self, width: u32, height: u32) -> Result<(), MaskError> {
        match (u64::from(width) * u64::from(height), self.limits.maze_cells()) {
            (0, _) => Err(MaskError::Empty),
            (cells, limit) if cells > limit.into() => Err(MaskError::TooLarge { cells, limit }),
            _ => Ok(()),
        }
    }
}

/// An odd number of points: a cell's middle, and one that `reach` of the way to each corner and side.
pub(super) fn samples(
    tiling: Tiling,
    column: u32,
    row: u32,
    reach: f64,
) -> impl Iterator<Item = Point> {
    let middle = tiling.middle(column, row);
    let edges = (0..tiling.sides()).filter_map(move |side| tiling.edge(column, row, side));
    let toward = move |Point { x, y }| {
        Point::new(middle.x + (x - middle.x) * reach, middle.y + (y - middle.y) * reach)
    };
    edges.flat_map(|edge| [edge.start(), edge.middle()]).map(toward).chain([middle])
}
