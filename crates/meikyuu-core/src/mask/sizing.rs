//! How many columns a figure gets when none are asked for.

use super::Stencil;
use super::fitting::Figure;
use crate::Tiling;

/// Thin strokes may raise the usual number of places to so many times as many.
const MOST_GROWTH: f64 = 5.0;
/// Strokes are measured at about this many points.
const STROKE_SAMPLES: f64 = 60_000.0;
/// Long text gets thinner strokes, down to two cells, so as to stay within so many places.
const MOST_LETTER_PLACES: f64 = 12_000.0;

impl Stencil {
    /// From one column to the next, and from one row to the next.
    pub(super) fn steps(self) -> (f64, f64) {
        let (first, second) = (self.tiling.bounds(0, 0), self.tiling.whole_bounds(1, 2));
        (self.tiling.bounds(1, 0).min.x, second.height() - first.height())
    }

    pub(super) fn columns_for(self, tallness: f64, figure: Figure<'_>) -> u32 {
        self.columns.unwrap_or_else(|| {
            let (column_step, row_step) = self.steps();
            let (places, side) = (f64::from(self.usual_size.0), f64::from(self.usual_size.1));
            let columns_a_row = row_step / column_step / tallness;
            let most = libm::floor(side * columns_a_row.min(1.0));
            let strokes = if self.stroke == 0 { 0.0 } else { strokes_across(tallness, figure) };
            let usual = libm::sqrt(places * columns_a_row);
            let grown = (strokes * f64::from(self.stroke) / column_step)
                .min(usual * libm::sqrt(MOST_GROWTH));
            (libm::round(usual.max(grown).min(most)) as u32).max(2)
        })
    }

    /// For letters that are so many `stems` wide, each of a whole number of cells.
    pub(super) fn columns_for_letters(self, tallness: f64, stems: f64) -> u32 {
        let (stroke, places) = (f64::from(self.letter_size.0), f64::from(self.letter_size.1));
        let stroke_at = |places: f64| libm::sqrt(places / tallness) / stems;
        let stroke = stroke.max(libm::round(stroke_at(places)));
        let stroke = stroke.min(libm::floor(stroke_at(MOST_LETTER_PLACES))).max(2.0);
        // Hinting widens the thinnest strokes at the cost of the gaps, which saves columns.
        let stroke = if stroke == 2.0 && self.tiling == Tiling::Square { 1.86 } else { stroke };
        self.columns.unwrap_or(libm::round(stems * stroke / self.steps().0) as u32)
    }
}

/// How many strokes of the usual width would fill a picture from left to right. A stroke has its
/// width in area for each two of outline.
fn strokes_across(tallness: f64, inside: Figure<'_>) -> f64 {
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
