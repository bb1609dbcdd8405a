use alloc::vec::Vec;
use core::fmt;

use super::bits::{Bits, Window};

const LONGEST_SIDE: u32 = 1600;
/// A larger picture is shrunk to this, which is several pixels for a cell of the finest maze.
const SHRUNK_SIDE: u32 = 1024;
/// Across and down, for each pixel of a shrunk picture.
const MOST_SAMPLES: u32 = 3;

/// Red, green and blue as they look on white paper, and then alpha.
pub(super) type Pixel = [u8; 4];

pub(super) const WHITE: Pixel = [u8::MAX; 4];

/// A decoded picture, in which a [`Cutout`](crate::Cutout) is found.
#[derive(Clone)]
pub struct Pixels {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) all: Vec<Pixel>,
}

impl Pixels {
    /// Takes a picture whose `pixel(x, y)` is red, green, blue and alpha, not premultiplied. One of
    /// over 1,600 pixels a side is shrunk, so time and memory do not grow with it.
    pub fn from_fn(width: u32, height: u32, pixel: &dyn Fn(u32, u32) -> [u8; 4]) -> Self {
        if width == 0 || height == 0 {
            return Self { width: 1, height: 1, all: alloc::vec![WHITE] };
        }
        let longer = width.max(height);
        let step = if longer > LONGEST_SIDE { longer.div_ceil(SHRUNK_SIDE) } else { 1 };
        let samples = step.min(MOST_SAMPLES);
        let offsets = Vec::from_iter((0..samples).map(|at| (2 * at + 1) * step / (2 * samples)));
        let mean = |left: u32, top: u32| {
            let mut inks = [0_u32; 4];
            for y in offsets.iter().map(|down| top.saturating_add(*down).min(height - 1)) {
                for x in offsets.iter().map(|right| left.saturating_add(*right).min(width - 1)) {
                    let [red, green, blue, alpha] = pixel(x, y).map(u32::from);
                    let own = [255 - red, 255 - green, 255 - blue, 255];
                    (0..4).for_each(|at| inks[at] += own[at] * alpha);
                }
            }
            let [red, green, blue, alpha] = inks.map(|ink| (ink / (255 * samples * samples)) as u8);
            [!red, !green, !blue, alpha]
        };
        let (across, down) = (width.div_ceil(step), height.div_ceil(step));
        let mut all = Vec::with_capacity((across * down) as usize);
        (0..down).for_each(|y| all.extend((0..across).map(|x| mean(x * step, y * step))));
        Self { width: across as usize, height: down as usize, all }
    }

    /// The alpha that parts opaque from clear, if a fiftieth is clear, or the corners of a tile
    /// are. Less is a soft edge.
    pub(super) fn half_opaque(&self) -> Option<u8> {
        // A watermark is nowhere quite opaque.
        let half = self.all.iter().map(|pixel| pixel[3]).max()? / 2;
        let clear = self.all.iter().filter(|pixel| pixel[3] <= half).count();
        let (x, y) = (self.width / 80, self.height / 80);
        let is_rounded = [x, self.width - 1 - x].into_iter().all(|x| {
            [y, self.height - 1 - y].into_iter().all(|y| self.all[y * self.width + x][3] <= half)
        });
        (clear * 50 >= self.all.len() || is_rounded).then_some(half)
    }

    pub(super) fn map(&self, level: impl Fn(Pixel) -> u8) -> Vec<u8> {
        self.all.iter().copied().map(level).collect()
    }
}

impl fmt::Debug for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pixels({}x{})", self.width, self.height)
    }
}

pub(super) fn shade([red, green, blue, _]: Pixel) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

/// The largest difference in red, green or blue.
pub(super) fn difference(one: Pixel, other: Pixel) -> u8 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])).max(one[2].abs_diff(other[2]))
}

/// The level that parts low from high best (Otsu, 1979), and how far apart their means are.
pub(super) fn parting(levels: &[u8]) -> (u8, f64) {
    let mut counts = [0_u32; 256];
    levels.iter().for_each(|&level| counts[usize::from(level)] += 1);
    let (all, total) = (levels.len() as f64, levels.iter().map(|&it| f64::from(it)).sum::<f64>());
    let (mut low, mut low_total, mut best) = (0.0, 0.0, (0.0, 0.0, 0.0));
    for (level, count) in (0..=u8::MAX).zip(counts.map(f64::from)) {
        (low, low_total) = (low + count, low_total + count * f64::from(level));
        let contrast = (total - low_total) / (all - low) - low_total / low;
        let spread = low * (all - low) * contrast * contrast;
        if spread > best.0 {
            best = (spread, low_total / low + contrast / 2.0, contrast);
        }
    }
    (best.1 as u8, best.2)
}

/// A part of a picture, enlarged or shrunk to a size that is good to work at, with room around it.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) pixels: &'a Pixels,
    window: Window,
    /// Pixels of the view for one of the picture.
    pub(super) zoom: f64,
    margin: f64,
}

impl<'a> View<'a> {
    /// Shows the window in about `area` pixels.
    pub(super) fn new(pixels: &'a Pixels, window: Window, area: f64) -> Self {
        let (width, height) = (window.width() as f64, window.height() as f64);
        let zoom = libm::sqrt(area / (width * height)).min(LONGEST_SIDE.into());
        let zoom = zoom.min(f64::from(LONGEST_SIDE) / width.max(height));
        Self { pixels, window, zoom, margin: 0.07 * libm::sqrt(area) + zoom.min(50.0) }
    }

    /// The longer side of the window, in pixels of the view.
    pub(super) fn size(self) -> f64 {
        self.window.width().max(self.window.height()) as f64 * self.zoom
    }

    /// Where a point of the view is in the picture.
    pub(super) fn source(self, x: f64, y: f64) -> (f64, f64) {
        let along = |at: f64, start: usize| (at - self.margin) / self.zoom + start as f64;
        (along(x, self.window.left), along(y, self.window.top))
    }

    fn extent(self) -> (usize, usize) {
        let side = |pixels: usize| (pixels as f64 * self.zoom + 2.0 * self.margin) as usize;
        (side(self.window.width()), side(self.window.height()))
    }

    /// Where a level, given for each pixel of the picture, is over `least`. It changes evenly from
    /// one pixel to the next, so that a small picture has a smooth outline.
    pub(super) fn over(self, levels: &[u8], least: u8) -> Bits {
        let ((across, down), Pixels { width, height, .. }) = (self.extent(), self.pixels);
        let level = |x: usize, y: usize| match x < *width && y < *height {
            true => f32::from(levels[y * width + x]),
            false => 0.0,
        };
        // The pixel before a place, the one after it, and how far it is toward that.
        let between = |at: f64| {
            let before = libm::floor(at - 0.5);
            ((before as isize) as usize, (before as isize + 1) as usize, (at - 0.5 - before) as f32)
        };
        let middle = |at: usize| self.source(at as f64 + 0.5, at as f64 + 0.5);
        let columns = Vec::from_iter((0..across).map(|x| between(middle(x).0)));
        let rows = Vec::from_iter((0..down).map(|y| between(middle(y).1)));
        Bits::from_fn(across, down, |x, y| {
            let ((left, right, along), (above, below, lower)) = (columns[x], rows[y]);
            let row = |y| level(left, y) * (1.0 - along) + level(right, y) * along;
            row(above) * (1.0 - lower) + row(below) * lower > f32::from(least) + 0.5
        })
    }

    /// The colour at a pixel of the view.
    pub(super) fn colour(self, x: usize, y: usize) -> Pixel {
        let Pixels { width, height, all } = self.pixels;
        let (x, y) = self.source(x as f64 + 0.5, y as f64 + 0.5);
        all[(y as usize).min(height - 1) * width + (x as usize).min(width - 1)]
    }
}
