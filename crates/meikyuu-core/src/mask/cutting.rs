//! From a picture, a text or a figure to its cells.

use super::fitting::{Fit, Fitter, MOST, WHOLE, fullest, shares_of};
use super::signs::Signs;
use super::stencil::samples;
use super::{Cutout, Legend, Mask, MaskError, Stencil};
use crate::{Place, Point};

/// How far toward a cell's outline its samples lie.
const SAMPLE_REACH: f64 = 2.0 / 3.0;
/// What a cell needs to be carved in a picture. Where that leaves no maze, cells may stick out.
const SNUG: [u8; 3] = [WHOLE, 12, MOST];
const SNUG_IN_LETTERS: [u8; 3] = [13, 11, MOST];

impl Stencil {
    /// The cells of which most lies inside a picture of `width` × `height`, in any unit.
    /// `inside(x, y)` is asked for several points of each cell, all within the picture.
    ///
    /// # Errors
    /// As [`cells`](Self::cells), and when no size gives [the cells asked for](Self::with_cells).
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
        let inverted = self.inverted;
        let mut figure = |x: f64, y: f64| inside(x * width, y * height) != inverted;
        if let Some(cells) = self.cells {
            let fitter = Fitter { stencil: self, tallness, least_cover: MOST, dots: None };
            return Ok(fitter
                .search(cells, &mut |width| fitter.fits(&mut figure, width, None))?
                .mask);
        }
        let columns = self.columns_for(tallness, &mut figure);
        let (first, second) = (tiling.bounds(0, 0), tiling.whole_bounds(1, 2));
        let (column_step, row_step) = self.steps();
        let wide = second.width() + f64::from(columns - 1) * column_step;
        let later_rows = libm::round((wide * tallness - first.height()) / row_step) as u32;
        let rows = later_rows.saturating_add(1);
        self.check(columns, rows)?;
        let board = tiling.whole_bounds(columns, rows);
        self.cells(columns, rows, |Place { row, column }| {
            let votes = samples(tiling, column, row, SAMPLE_REACH).map(|Point { x, y }| {
                if inside(x / board.width() * width, y / board.height() * height) { 1 } else { -1 }
            });
            votes.sum::<i32>() > 0
        })
    }

    /// A picture typed as lines of text, with `#`, `█` or `1` for a cell. The outside is spaces, or
    /// any one other sign, such as `.`. The signs may have spaces, commas, semicolons or tabs between
    /// them. Lines may end in any way, and may be of different lengths.
    ///
    /// # Errors
    /// When it is unclear which signs are cells; and as [`cells`](Self::cells).
    pub fn text(self, text: &str) -> Result<Mask, MaskError> {
        self.text_with(text, &Legend::default())
    }

    /// The same, with other signs.
    ///
    /// # Errors
    /// As [`text`](Self::text).
    pub fn text_with(self, text: &str, legend: &Legend) -> Result<Mask, MaskError> {
        let signs = Signs::read(text, legend)?;
        let (width, height) = (signs.width, signs.height());
        if self.columns.or(self.cells).is_none() {
            return self.cells(width, height, |Place { row, column }| signs.is_cell(column, row));
        }
        self.picture(width.into(), height.into(), |x, y| signs.is_cell(x as u32, y as u32))
    }

    /// The cells of a figure.
    ///
    /// With the [stencil of a maze](crate::MazeRecipeBuilder::stencil) they lie within the figure, and
    /// the mask keeps its [smooth outline](Mask::figure). Otherwise they are those of
    /// [`picture`](Self::picture).
    ///
    /// # Errors
    /// As [`picture`](Self::picture); when most of the figure is too thin for cells; and when a maze
    /// would be a bare corridor.
    pub fn cut(self, cutout: &Cutout) -> Result<Mask, MaskError> {
        if self.inverted {
            return self.with_invert(false).cut(&cutout.inverted());
        }
        let (width, height) = (cutout.width(), cutout.height());
        if self.is_carved {
            return self.carve(cutout);
        }
        let mask = self.picture(width, height, |x, y| cutout.contains(x, y))?;
        let area = cutout.share() * f64::from(mask.width()) * f64::from(mask.height());
        if f64::from(mask.cell_count()) < area / 2.0 { Err(MaskError::TooThin) } else { Ok(mask) }
    }

    fn carve(self, cutout: &Cutout) -> Result<Mask, MaskError> {
        let (is_letters, tallness) = (cutout.stem().is_some(), cutout.height() / cutout.width());
        let columns = match cutout.stem() {
            Some(stem) => self.columns_for_letters(tallness, cutout.width() / stem),
            None => self.columns_for(tallness, &mut shares_of(cutout)),
        };
        self.check(columns, 1)?;
        let mut refusal = MaskError::TooThin;
        // Strokes of two cells have none to spare.
        let is_cramped =
            cutout.stem().is_some_and(|stem| stem / cutout.width() * f64::from(columns) < 2.5);
        let covers = if is_letters {
            &SNUG_IN_LETTERS[usize::from(is_cramped || self.cells.is_some())..]
        } else {
            &SNUG
        };
        for &least_cover in covers {
            let fitter = Fitter { stencil: self, tallness, least_cover, dots: None };
            let fit = match self.cells {
                Some(cells) => {
                    fitter.search(cells, &mut |width| fitter.fits_of(cutout, width, None))
                }
                None => {
                    let width = self.tiling.whole_bounds(columns, 2).width();
                    fullest(fitter.fits_of(cutout, width, Some(columns))?)
                }
            };
            match fit.and_then(Fit::checked) {
                Ok(fit) => return Ok(fitter.with_figure(fit, cutout)),
                Err(error @ MaskError::TooLarge { .. }) => return Err(error),
                Err(error) => refusal = error,
            }
        }
        Err(refusal)
    }
}
