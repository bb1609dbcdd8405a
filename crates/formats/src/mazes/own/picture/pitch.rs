//! Finds how the walls repeat. At the right pitch, all their left edges are in step, and so are
//! their right, upper and lower ones.

use std::f64::consts::TAU;

use super::walls::Walls;

/// Each pitch that is tried has this part of a cell more across the maze than the one before.
const STEP: f64 = 0.125;
/// The share of all edges that must be in step. The double walls of a woven maze reach 0.6.
const LEAST_AGREEMENT: f64 = 0.45;
const MOST_CANDIDATES: usize = 24;
const MOST_CELLS: f64 = 2100.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Pitch {
    /// The pixels from one wall to the next.
    pub(super) length: f64,
    /// The share of all edges that are in step.
    pub(super) agreement: f64,
    /// For each axis, where some wall begins, and where some wall ends.
    pub(super) edges: [[f64; 2]; 2],
}

/// By axis, the rising and the falling edges, each as how much there is before each pixel.
type Edges = [[Vec<f64>; 2]; 2];

fn edges(walls: &Walls) -> Edges {
    let [width, height] = walls.size;
    let mut edges = walls.size.map(|size| [vec![0_u32; size + 1], vec![0; size + 1]]);
    let mut add = |axis: usize, at: usize, before: u8, after: u8| {
        edges[axis][usize::from(after < before)][at] += u32::from(after.abs_diff(before));
    };
    let blank = vec![0; width];
    let rows = || walls.ink.chunks(width);
    for (y, (above, row)) in
        [&*blank].into_iter().chain(rows()).zip(rows().chain([&*blank])).enumerate()
    {
        let mut before = 0;
        for (x, (&above, &ink)) in above.iter().zip(row).enumerate() {
            if ink != before || ink != above {
                add(0, x, before, ink);
                add(1, y.min(height), above, ink);
            }
            before = ink;
        }
        add(0, width, before, 0);
    }
    edges.map(|both| both.map(|all| all.into_iter().map(f64::from).collect()))
}

/// The sum of the edges as arrows, each turned by its place within the pitch.
fn sum(edges: &[f64], length: f64) -> (f64, f64) {
    let (sine, cosine) = (TAU / length).sin_cos();
    edges
        .iter()
        .rfold((0.0, 0.0), |(x, y), edge| (x * cosine - y * sine + edge, x * sine + y * cosine))
}

/// The pitches at which the edges are most in step, longest first, and then that of single pixels.
pub(super) fn candidates(walls: &Walls) -> impl Iterator<Item = Pitch> + use<> {
    let edges = edges(walls);
    let total: f64 = edges.iter().flatten().flatten().sum();
    let span = walls.size[0].max(walls.size[1]) as f64;
    let (mut cells, mut before) = (1.0, [1.0; 2]);
    let peaks = std::iter::from_fn(move || {
        while cells < MOST_CELLS.min(span / 2.0 + 1.0) {
            cells += STEP;
            let sums = edges.iter().flatten().map(|edges| sum(edges, span / cells));
            let after = sums.map(|(x, y)| x.hypot(y)).sum::<f64>() / total;
            let [earlier, peak] = before;
            before = [peak, after];
            if peak > LEAST_AGREEMENT && peak > earlier && peak >= after {
                // The top of a parabola through the three.
                let length = span
                    / (cells - STEP
                        + STEP * (after - earlier) / (2.0 * (2.0 * peak - earlier - after)));
                let place = |edges: &Vec<f64>| {
                    let (x, y) = sum(edges, length);
                    y.atan2(x) / TAU * length
                };
                return Some(Pitch {
                    length,
                    agreement: peak,
                    edges: edges.each_ref().map(|both| both.each_ref().map(place)),
                });
            }
        }
        None
    });
    peaks.take(MOST_CANDIDATES).chain([Pitch { length: 1.0, agreement: 1.0, edges: [[0.0; 2]; 2] }])
}
