//! A picture of two shades, and what can be measured in one.

use alloc::vec;
use alloc::vec::Vec;

/// Which pixels are on, row by row. It is never empty.
#[derive(Clone)]
pub(super) struct Bits {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) on: Vec<bool>,
}

/// A rectangle of pixels. The right and the bottom are just outside it.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) left: usize,
    pub(super) top: usize,
    pub(super) right: usize,
    pub(super) bottom: usize,
}

impl Window {
    pub(super) const fn width(self) -> usize {
        self.right - self.left
    }

    pub(super) const fn height(self) -> usize {
        self.bottom - self.top
    }
}

/// Pixels that are on, and joined by their sides.
pub(super) struct Region<'a> {
    pub(super) pixels: &'a [u32],
    pub(super) is_at_edge: bool,
}

impl Bits {
    pub(super) fn from_fn(width: usize, height: usize, on: impl Fn(usize, usize) -> bool) -> Self {
        let mut all = Vec::with_capacity(width * height);
        (0..height).for_each(|y| all.extend((0..width).map(|x| on(x, y))));
        Self { width, height, on: all }
    }

    /// As large as this one, with the pixels whose index `on` accepts.
    pub(super) fn select(&self, on: impl Fn(usize) -> bool) -> Self {
        Self { on: (0..self.on.len()).map(on).collect(), ..*self }
    }

    pub(super) fn not(&self) -> Self {
        self.select(|at| !self.on[at])
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        self.select(|at| self.on[at] && !other.on[at])
    }

    /// Off beyond the edges, where -1 wraps round to.
    pub(super) fn get(&self, x: usize, y: usize) -> bool {
        x < self.width && y < self.height && self.on[y * self.width + x]
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[bool]> {
        self.on.chunks(self.width)
    }

    pub(super) fn area(&self) -> f64 {
        self.on.iter().filter(|&&on| on).count() as f64
    }

    pub(super) fn perimeter(&self) -> f64 {
        let across = self.on.iter().zip(&self.on[1..]);
        let down = self.on.iter().zip(&self.on[self.width..]);
        // Steps round a curve are longer than the curve.
        across.chain(down).filter(|(one, next)| one != next).count() as f64 * 0.85
    }

    /// The mean width of its strokes: each has that much area for two of outline.
    pub(super) fn stroke(&self) -> f64 {
        2.0 * self.area() / self.perimeter().max(1.0)
    }

    /// The smallest window that holds all that is on.
    pub(super) fn window(&self) -> Option<Window> {
        let spans = self.rows().enumerate().filter_map(|(y, row)| {
            let (left, last) = (row.iter().position(|&on| on)?, row.iter().rposition(|&on| on)?);
            Some(Window { left, top: y, right: last + 1, bottom: y + 1 })
        });
        spans.reduce(|all, row| Window {
            left: all.left.min(row.left),
            right: all.right.max(row.right),
            bottom: row.bottom,
            ..all
        })
    }

    pub(super) fn cropped(&self, window: Window) -> Self {
        let Window { left, top, .. } = window;
        Self::from_fn(window.width(), window.height(), |x, y| self.get(left + x, top + y))
    }

    /// The pixels that share a side with this one.
    pub(super) fn around(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        let (width, count, x) = (self.width, self.on.len(), at % self.width);
        let (left, right) = ((x > 0).then(|| at - 1), (x + 1 < width).then_some(at + 1));
        let below = Some(at + width).filter(|&below| below < count);
        [left, right, at.checked_sub(width), below].into_iter().flatten()
    }

    /// The regions that `keep` accepts.
    pub(super) fn regions(&self, keep: &mut dyn FnMut(&Region<'_>) -> bool) -> Self {
        let (mut unseen, mut kept) = (self.on.clone(), self.select(|_| false));
        let mut pixels = Vec::new();
        for first in 0..unseen.len() {
            if !core::mem::take(&mut unseen[first]) {
                continue;
            }
            pixels.clear();
            pixels.push(first as u32);
            let (mut next, mut is_at_edge) = (0, false);
            while let Some(&at) = pixels.get(next) {
                let mut sides = 0;
                self.around(at as usize).for_each(|beside| {
                    sides += 1;
                    if core::mem::take(&mut unseen[beside]) {
                        pixels.push(beside as u32);
                    }
                });
                (next, is_at_edge) = (next + 1, is_at_edge || sides < 4);
            }
            if keep(&Region { pixels: &pixels, is_at_edge }) {
                pixels.iter().for_each(|&at| kept.on[at as usize] = true);
            }
        }
        kept
    }

    /// Each region of at least this area, by itself.
    pub(super) fn pieces(&self, area: f64) -> Vec<Self> {
        let mut pieces = Vec::new();
        self.regions(&mut |region| {
            if region.pixels.len() as f64 >= area {
                let mut piece = self.select(|_| false);
                region.pixels.iter().for_each(|&at| piece.on[at as usize] = true);
                pieces.push(piece);
            }
            false
        });
        pieces
    }

    /// The same with every hole filled.
    pub(super) fn filled(&self) -> Self {
        self.not().regions(&mut |region| region.is_at_edge).not()
    }

    /// Without regions of less than this area.
    pub(super) fn without_specks(&self, area: f64) -> Self {
        self.regions(&mut |region| region.pixels.len() as f64 >= area)
    }

    /// With all that is within `reach` of it.
    pub(super) fn grown(&self, reach: f64) -> Self {
        let distances = self.distances();
        self.select(|at| f64::from(distances[at]) <= reach)
    }

    /// How far each pixel is from one that is on. Each takes over the nearest of a neighbour's, in
    /// a sweep down and a sweep up (Danielsson, 1980).
    pub(super) fn distances(&self) -> Vec<f32> {
        const FAR: i32 = 20_000;
        let (width, height) = (self.width, self.height);
        let mut ways = vec![(FAR, FAR); self.on.len()];
        (0..ways.len()).filter(|&at| self.on[at]).for_each(|at| ways[at] = (0, 0));
        let square = |(x, y): (i32, i32)| x * x + y * y;
        let mut take = |at: usize, from: usize, (across, down): (i32, i32)| {
            let way = (ways[from].0 + across, ways[from].1 + down);
            if square(way) < square(ways[at]) {
                ways[at] = way;
            }
        };
        let down = (0..height).map(|y| (y, y.saturating_sub(1)));
        for (y, before) in down.chain((1..height).rev().map(|y| (y - 1, y))) {
            let row = y * width;
            (0..width).for_each(|x| take(row + x, before * width + x, (0, 1)));
            (row + 1..row + width).for_each(|at| take(at, at - 1, (1, 0)));
            (row + 1..row + width).rev().for_each(|at| take(at - 1, at, (1, 0)));
        }
        ways.into_iter().map(|way| libm::sqrtf(square(way) as f32)).collect()
    }
}
