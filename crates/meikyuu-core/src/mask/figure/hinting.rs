//! Moves the edges of letters onto the lines between square cells, as a font is hinted for a screen.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::Cutout;
use super::bits::Bits;

/// How much narrower or wider than the others a column may be in the letters.
const SLACK: f64 = 0.4;
/// What a column of double the width would cost, in edges as long as a line of text is tall.
const STIFFNESS: f64 = 1.6;
/// How many columns an edge may move.
const DRIFT: f64 = 2.0;

impl Cutout {
    /// The same letters, bent a little to suit so many columns and rows of square cells.
    pub(crate) fn hinted(&self, columns: usize, rows: usize) -> Self {
        let Bits { width, height, .. } = self.bits;
        let is_on = |x, y| self.bits.get(x, y);
        let level_edges =
            |y: usize| (0..width).filter(|&x| is_on(x, y) != is_on(x, y.wrapping_sub(1))).count();
        let down = lines(&Vec::from_iter((0..=height).map(level_edges)), width / 2, rows);
        let bands = Vec::from_iter(bands(&self.bits).into_iter().map(|band| {
            let upright_edges = |x: usize| {
                band.clone().filter(|&y| is_on(x, y) != is_on(x.wrapping_sub(1), y)).count()
            };
            (band.end, lines(&Vec::from_iter((0..=width).map(upright_edges)), band.len(), columns))
        }));
        let pitch = width.div_ceil(columns);
        let source = |lines: &[usize], at: usize| {
            let (from, to) = (lines[at / pitch], lines[at / pitch + 1]);
            from + (2 * (at % pitch) + 1) * (to - from) / (2 * pitch)
        };
        let bits = Bits::from_fn(columns * pitch, rows * pitch, |x, y| {
            let y = source(&down, y);
            bands
                .iter()
                .find(|(end, _)| y < *end)
                .is_some_and(|(_, across)| is_on(source(across, x), y))
        });
        Self { bits, ..*self }
    }
}

/// The rows of pixels of each line of text, with the dots and accents above it.
fn bands(bits: &Bits) -> Vec<Range<usize>> {
    let inked = Vec::from_iter(bits.rows().map(|row| row.contains(&true)));
    let runs = || inked.chunk_by(bool::eq);
    let tallest = runs().filter(|run| run[0]).map(<[_]>::len).max().unwrap_or(0);
    let (mut bands, mut start, mut end) = (Vec::new(), 0, 0);
    for run in runs() {
        end += run.len();
        if run[0] && 3 * run.len() > tallest || end == inked.len() {
            bands.push(core::mem::replace(&mut start, end)..end);
        }
    }
    bands
}

/// Where to put the lines round so many cells: evenly, but on long `edges` where they can be.
fn lines(edges: &[usize], long: usize, cells: usize) -> Vec<usize> {
    let last = edges.len() - 1;
    let pitch = last as f64 / cells as f64;
    // A round letter has its edge spread over a few pixels.
    let blur = (pitch / 8.0) as usize;
    let gain = |at: usize| {
        let near = at.saturating_sub(blur)..=(at + blur).min(last);
        let weighted = near.map(|near| edges[near] * (blur + 1 - near.abs_diff(at)));
        weighted.sum::<usize>() as f64 / ((blur + 1) * long.max(1)) as f64
    };
    let gains = Vec::from_iter((0..=last).map(gain));
    let steps = (pitch * (1.0 - SLACK)) as usize..=(pitch * (1.0 + SLACK)) as usize + 1;
    // For each line and place: the best score up to there, and the place of the line before.
    let mut best = vec![vec![(f64::NEG_INFINITY, 0); last + 1]; cells + 1];
    best[0][0].0 = 0.0;
    for line in 1..=cells {
        let near = |drift: f64| (((line as f64 + drift) * pitch) as usize).min(last);
        for at in near(-DRIFT)..=near(DRIFT) {
            for step in steps.clone().filter(|&step| step <= at) {
                let strain = step as f64 / pitch - 1.0;
                let score = best[line - 1][at - step].0 + gains[at] - STIFFNESS * strain * strain;
                if score > best[line][at].0 {
                    best[line][at] = (score, at - step);
                }
            }
        }
    }
    let mut places = vec![last; cells + 1];
    (1..=cells).rev().for_each(|line| places[line - 1] = best[line][places[line]].1);
    places
}
