//! Lays a figure over the cells, and finds the scale and shift at which they suit it.

use alloc::vec::Vec;

use super::pieces::{FEWEST_CELLS, Pieces};
use super::stencil::samples;
use super::{Cutout, Mask, MaskError, Stencil};
use crate::{Place, Point, Tiling};

/// The share of a cell that a figure covers, in so many parts.
pub(super) const WHOLE: u8 = 16;
pub(super) const MOST: u8 = WHOLE / 2;
/// How far toward its corners and sides a cell is sampled.
const REACHES: [f64; 2] = [0.8, 0.4];
const SHIFTS: [f64; 4] = [0.0, 0.25, -0.25, -0.5];
/// In a larger mask, half a cell this way or that does not show.
const MOST_SHIFTED_PLACES: f64 = 4000.0;
/// The share of a figure that must be in cells, where the rest is still drawn.
const LEAST_KEPT: f64 = 0.35;
const MOST_TRIES: u32 = 24;
/// What a bridge pays between two lines of text, and on or beside a dot. Blank is 18.
const BETWEEN_LINES: u8 = 14;
const AT_DOT: u8 = 200;

/// A figure, by whether a share of its width and one of its height are inside.
pub(super) type Figure<'a> = &'a mut dyn FnMut(f64, f64) -> bool;

/// A figure on the cells, in their units.
#[derive(Clone, Copy)]
struct Placing {
    corner: Point,
    width: f64,
    height: f64,
}

pub(super) struct Fit {
    pub(super) mask: Mask,
    placing: Placing,
    /// The area of the figure, and the cells that are no bridges.
    area: f64,
    kept: u32,
}

/// How a figure is to be cut.
#[derive(Clone, Copy)]
pub(super) struct Fitter<'a> {
    pub(super) stencil: Stencil,
    /// The figure's height over its width.
    pub(super) tallness: f64,
    /// Of [`WHOLE`].
    pub(super) least_cover: u8,
    /// For letters: their dots, which are drawn solid, and which bridges keep clear of.
    pub(super) dots: Option<&'a Cutout>,
}

pub(super) fn shares_of(cutout: &Cutout) -> impl FnMut(f64, f64) -> bool {
    |x, y| cutout.contains(x * cutout.width(), y * cutout.height())
}

/// The fit with most cells in the figure and fewest in bridges; the first of equal ones.
pub(super) fn fullest(fits: Vec<Fit>) -> Result<Fit, MaskError> {
    let worth = |fit: &Fit| 2 * i64::from(fit.kept) - i64::from(fit.mask.cell_count());
    fits.into_iter().rev().max_by_key(worth).ok_or(MaskError::TooThin)
}

impl Fitter<'_> {
    /// The fit of about so many cells, among those that `fits` gives for a figure of some width.
    pub(super) fn search(
        self,
        cells: u32,
        fits: &mut dyn FnMut(f64) -> Result<Vec<Fit>, MaskError>,
    ) -> Result<Fit, MaskError> {
        let miss = |fit: &Fit| fit.mask.cell_count().abs_diff(cells);
        let mut width = libm::sqrt(f64::from(cells.min(10_000)) / self.tallness);
        let mut nearest: Option<Fit> = None;
        for tries in 0..MOST_TRIES {
            let mut all = fits(width)?;
            // Any shift will do, once the best ones have kept missing.
            if tries < MOST_TRIES / 2 {
                all = Vec::from_iter(fullest(all).ok());
            }
            let fit = all.into_iter().min_by_key(miss);
            let found = fit.as_ref().map_or(0, |fit| fit.mask.cell_count());
            nearest = nearest.into_iter().chain(fit).min_by_key(miss);
            if nearest
                .as_ref()
                .is_some_and(|fit| miss(fit) <= cells / if tries < 6 { 30 } else { 10 })
            {
                break;
            }
            // Cells come in jumps, so the steps must shrink.
            let ratio = (f64::from(cells) / f64::from(found.max(1))).min(if found < 20 {
                3.0
            } else {
                1e9
            });
            width *= 1.0 + (libm::sqrt(ratio) - 1.0) / (1.0 + f64::from(tries) / 4.0);
        }
        let found = nearest.as_ref().map_or(0, |fit| fit.mask.cell_count());
        nearest.filter(|fit| miss(fit) <= cells / 10).ok_or(MaskError::CellsMissed { cells, found })
    }

    /// Small square cells are worth bending letters to.
    fn hinted(self, cutout: &Cutout, width: f64) -> Option<(Cutout, Placing)> {
        let (columns, rows) = (libm::round(width), libm::round(width * self.tallness).max(1.0));
        let stem = cutout.stem()? / cutout.width() * columns;
        let is_worth = self.stencil.tiling == Tiling::Square && (1.0..5.0).contains(&stem);
        (is_worth && cutout.width() > 4.0 * columns).then(|| {
            let placing = Placing { corner: Point::default(), width: columns, height: rows };
            (cutout.hinted(columns as usize, rows as usize), placing)
        })
    }

    pub(super) fn fits_of(
        self,
        cutout: &Cutout,
        width: f64,
        columns: Option<u32>,
    ) -> Result<Vec<Fit>, MaskError> {
        if cutout.stem().is_none() {
            return self.fits(&mut shares_of(cutout), width, columns);
        }
        let hinted = self.hinted(cutout, width);
        let (letters, dots) = hinted.as_ref().map_or(cutout, |it| &it.0).letters_and_dots();
        let (fitter, figure) = (Fitter { dots: Some(&dots), ..self }, &mut shares_of(&letters));
        match hinted {
            Some((_, placing)) => Ok(Vec::from_iter(fitter.fit(figure, placing, columns)?)),
            None => fitter.fits(figure, width, columns),
        }
    }

    pub(super) fn with_figure(self, Fit { mask, placing, .. }: Fit, cutout: &Cutout) -> Mask {
        let hinted = self.hinted(cutout, placing.width);
        let cutout = hinted.as_ref().map_or(cutout, |(letters, _)| letters);
        let Placing { corner, width, height } = placing;
        let (across, down) = (width / cutout.width(), height / cutout.height());
        let placed = |Point { x, y }| Point::new(corner.x + x * across, corner.y + y * down);
        mask.with_figure(cutout.contour().map(&placed))
    }

    /// A figure of this width at each shift that leaves any cells.
    pub(super) fn fits(
        self,
        figure: Figure<'_>,
        width: f64,
        columns: Option<u32>,
    ) -> Result<Vec<Fit>, MaskError> {
        let height = width * self.tallness;
        let shifts = if width * height > MOST_SHIFTED_PLACES { &SHIFTS[..1] } else { &SHIFTS };
        let mut fits = Vec::new();
        for corner in shifts.iter().flat_map(|&y| shifts.iter().map(move |&x| Point::new(x, y))) {
            fits.extend(self.fit(figure, Placing { corner, width, height }, columns)?);
        }
        Ok(fits)
    }

    fn fit(
        self,
        figure: Figure<'_>,
        placing: Placing,
        columns: Option<u32>,
    ) -> Result<Option<Fit>, MaskError> {
        let (tiling, Placing { corner, width, height }) = (self.stencil.tiling, placing);
        let (column_step, row_step) = self.stencil.steps();
        let count = |length: f64, step: f64| (libm::round(length / step) as u32).max(1);
        let columns = columns.unwrap_or(count(corner.x + width, column_step));
        let rows = count(corner.y + height, row_step);
        self.stencil.check(columns, rows)?;
        let covers = placing.covers(figure, tiling, columns, rows);
        let mut inside = Vec::from_iter(covers.iter().map(|&cover| cover >= self.least_cover));
        let count = |inside: &[bool]| inside.iter().filter(|&&is_in| is_in).count();
        // A paw is drawn in any case, and a corridor to it would hide the leg.
        let is_drawn = self.stencil.is_carved;
        let fewest =
            if is_drawn && self.dots.is_none() { (count(&inside) / 20).min(12) } else { 0 };
        let pieces = Pieces::find(tiling, columns, &mut inside, fewest.max(FEWEST_CELLS));
        let (kept, specks) = (count(&inside) as u32, if is_drawn { 0 } else { pieces.specks });
        if self.stencil.bridges {
            // A bridge pays least in the figure, so that it runs along a neck and not through the air.
            let mut tolls = Vec::from_iter(covers.iter().map(|cover| 2 + WHOLE - cover));
            if let Some(dots) = self.dots {
                let dots = placing.covers(&mut shares_of(dots), tiling, columns, rows);
                spare_letters(&mut tolls, &covers, &dots, columns as usize);
            }
            pieces.bridge(&mut inside, &tolls);
        }
        let area = covers.iter().map(|&cover| f64::from(cover)).sum::<f64>() / f64::from(WHOLE);
        Ok((kept > 0).then(|| Fit {
            mask: Mask::new(tiling, columns, &inside, specks),
            placing,
            area,
            kept,
        }))
    }
}

/// Keeps bridges from reading as strokes. They stay off the tops and feet of letters, and off their
/// dots, and go along between two lines to a letter that is tall already.
fn spare_letters(tolls: &mut [u8], covers: &[u8], dots: &[u8], columns: usize) {
    let is_blank =
        Vec::from_iter(covers.chunks(columns).map(|row| row.iter().all(|&it| it < MOST)));
    for (place, toll) in tolls.iter_mut().enumerate() {
        let near = |covers: &[u8], rows: isize, side: isize| {
            let at = place.wrapping_add_signed(rows * columns as isize + side);
            covers.get(at).copied().unwrap_or(0)
        };
        let is_flanked = |rows: isize| {
            let is_ink = |side| near(covers, rows, side) >= MOST;
            (-4..0).any(is_ink) && (1..=4).any(is_ink)
        };
        let bare = [-2, -1, 1, 2].into_iter().filter(|&rows| !is_flanked(rows));
        *toll = match () {
            () if (-1..=1).any(|by| near(dots, by, 0).max(near(dots, 0, by)) > MOST / 2) => AT_DOT,
            () if is_blank[place / columns] => BETWEEN_LINES,
            () => *toll + 3 * bare.count() as u8,
        };
    }
}

impl Placing {
    /// How much of each place the figure covers, of [`WHOLE`].
    fn covers(self, figure: Figure<'_>, tiling: Tiling, columns: u32, rows: u32) -> Vec<u8> {
        let Self { corner, width, height } = self;
        Vec::from_iter((0..columns * rows).map(|place| {
            let (mut inside, mut all) = (0, 0);
            for reach in REACHES {
                for Point { x, y } in samples(tiling, place % columns, place / columns, reach) {
                    let (x, y) = ((x - corner.x) / width, (y - corner.y) / height);
                    let is_within = (0.0..1.0).contains(&x) && (0.0..1.0).contains(&y);
                    (inside, all) = (inside + u32::from(is_within && figure(x, y)), all + 1);
                }
            }
            (inside * u32::from(WHOLE) / all) as u8
        }))
    }
}

impl Fit {
    pub(super) fn checked(self) -> Result<Self, MaskError> {
        let (mask, cells) = (&self.mask, self.mask.cell_count());
        let beside = |place: u32| mask.tiling().beside(place % mask.width(), place / mask.width());
        let sides = mask.places().flat_map(beside);
        let links = sides.filter(|&(column, row)| mask.contains(Place { row, column })).count() / 2;
        // Each link past those of a tree is a wall that could be somewhere else.
        let choices = (links + 1).saturating_sub(cells as usize);
        match () {
            () if f64::from(self.kept) < LEAST_KEPT * self.area => Err(MaskError::TooThin),
            () if choices * 16 < cells as usize => Err(MaskError::Corridor),
            () => Ok(self),
        }
    }
}
