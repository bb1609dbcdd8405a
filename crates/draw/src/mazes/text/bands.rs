//! A picture that is drawn and written a band of rows at a time, so that it is never in memory whole.

use std::ops::RangeInclusive;

use super::canvas::{Canvas, Spot};

/// A band has about so many characters, but at least so many rows: what lies across the edge of a
/// band is drawn twice.
const SPOTS: usize = 1 << 19;
const FEWEST_ROWS: usize = 32;

/// What each band has to show.
pub(super) struct Bands {
    size: Spot,
    rows_each: usize,
    bands: Vec<Band>,
}

#[derive(Clone, Default)]
struct Band {
    /// The numbers of the caller's parts that reach into it.
    parts: Vec<u32>,
    /// Each sign with its place in the band, in the order of putting.
    signs: Vec<(u32, u8)>,
}

impl Bands {
    pub(super) fn usual_rows(width: usize) -> usize {
        (SPOTS / width).max(FEWEST_ROWS)
    }

    pub(super) fn new(size: Spot, rows_each: usize) -> Self {
        Self { size, rows_each, bands: vec![Band::default(); size.1.div_ceil(rows_each)] }
    }

    /// Notes the rows that a part of the picture may touch.
    pub(super) fn add_part(&mut self, part: u32, rows: RangeInclusive<usize>) {
        let last = (*rows.end()).min(self.size.1 - 1);
        for band in rows.start() / self.rows_each..=last / self.rows_each {
            self.bands[band].parts.push(part);
        }
    }

    /// As [`Canvas::sign`].
    pub(super) fn sign(&mut self, (column, row): Spot, sign: u8) {
        if column < self.size.0 && row < self.size.1 {
            let signs = &mut self.bands[row / self.rows_each].signs;
            let entry = ((row % self.rows_each * self.size.0 + column) as u32, sign);
            if signs.last() != Some(&entry) {
                signs.push(entry);
            }
        }
    }

    /// Each band from the top, with its signs, and with its parts as `draw_part` draws them.
    pub(super) fn canvases(
        self,
        draw_part: impl Fn(&mut Canvas, u32),
    ) -> impl Iterator<Item = Canvas> {
        let Self { size: (width, height), rows_each, bands } = self;
        (0..height).step_by(rows_each).zip(bands).map(move |(top, band)| {
            let mut canvas = Canvas::of_rows(width, top..height.min(top + rows_each));
            band.parts.into_iter().for_each(|part| draw_part(&mut canvas, part));
            for (place, sign) in band.signs {
                canvas.sign((place as usize % width, top + place as usize / width), sign);
            }
            canvas
        })
    }
}
