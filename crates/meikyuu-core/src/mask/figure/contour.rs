use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::bits::Bits;
use crate::{Bounds, MaskError, Point};

/// In pixels: how far a straight piece may stray from the curve that it stands for.
const TOLERANCE: f64 = 0.15;
const MOST_POINTS: usize = 1_000_000;

/// The smooth outline of a figure, as closed loops. A point is inside if an odd number of loops go
/// round it. Clones share their data.
///
/// Its text has the loops between semicolons, each as the x and y of its points in thousandths.
#[derive(Clone, PartialEq)]
pub struct Contour(Arc<[Vec<Point>]>);

impl Contour {
    /// Follows the edges between on and off, and smooths away steps that are `grain` pixels long.
    pub(super) fn trace(bits: &Bits, grain: f64) -> Self {
        let passes = (2.5 * grain * grain).clamp(6.0, 120.0) as usize;
        let (mut loops, mut is_traced) = (Vec::new(), vec![false; bits.on.len()]);
        for at in 0..bits.on.len() {
            let (x, y) = (at % bits.width, at / bits.width);
            if bits.on[at] && !bits.get(x, y.wrapping_sub(1)) && !is_traced[at] {
                let steps = walk(bits, (x as isize, y as isize), &mut is_traced);
                loops.push(simplified(&(0..passes).fold(steps, |points, _| smoothed(&points))));
            }
        }
        loops.retain(|points| points.len() > 2);
        Self(loops.into())
    }

    /// The points of each loop. The last is joined to the first.
    pub fn loops(&self) -> impl Iterator<Item = &[Point]> + Clone {
        self.0.iter().map(Vec::as_slice)
    }

    /// The smallest rectangle that holds it.
    pub fn bounds(&self) -> Bounds {
        let points = self.loops().flatten().map(|&point| Bounds { min: point, max: point });
        points.reduce(Bounds::union).unwrap_or_default()
    }

    /// The same with each point moved.
    #[must_use]
    pub fn map(&self, to: &dyn Fn(Point) -> Point) -> Self {
        Self(self.loops().map(|points| points.iter().copied().map(to).collect()).collect())
    }
}

/// The middles of the pixel sides round a region, which is on the right, from the top of `start`.
fn walk(bits: &Bits, start: (isize, isize), is_traced: &mut [bool]) -> Vec<Point> {
    let is_on = |x: isize, y: isize| bits.get(x as usize, y as usize);
    let (mut points, (mut x, mut y), (mut across, mut down)) = (Vec::new(), start, (1, 0));
    loop {
        if across == 1 {
            is_traced[y as usize * bits.width + x as usize] = true;
        }
        let side = |at: isize, outward: isize| at as f64 + 0.5 + outward as f64 / 2.0;
        points.push(Point::new(side(x, down), side(y, -across)));
        if !is_on(x + across, y + down) {
            (across, down) = (-down, across);
        } else if is_on(x + across + down, y + down - across) {
            (x, y, across, down) = (x + across + down, y + down - across, down, -across);
        } else {
            (x, y) = (x + across, y + down);
        }
        if (x, y) == start && across == 1 {
            return points;
        }
    }
}

fn smoothed(points: &[Point]) -> Vec<Point> {
    let before = points.iter().cycle().skip(points.len() - 1);
    let triples = points.iter().zip(before).zip(points.iter().cycle().skip(1));
    let mean = |((at, before), after): ((&Point, &Point), &Point)| {
        Point::new((before.x + at.x + after.x) / 3.0, (before.y + at.y + after.y) / 3.0)
    };
    triples.map(mean).collect()
}

/// Leaves out the points that lie on a line between others (Douglas and Peucker, 1973).
fn simplified(points: &[Point]) -> Vec<Point> {
    let (count, mut kept) = (points.len(), Vec::new());
    let mut spans = vec![(count / 2, count), (0, count / 2)];
    while let Some((first, last)) = spans.pop() {
        let (from, to) = (points[first], points[last % count]);
        let off = |at: usize| {
            let Point { x, y } = points[at];
            ((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x)).abs()
        };
        match (first + 1..last).max_by(|&one, &other| off(one).total_cmp(&off(other))) {
            Some(far) if off(far) >= TOLERANCE * libm::sqrt(from.squared_distance(to)) => {
                spans.extend([(far, last), (first, far)]);
            }
            _ => kept.push(from),
        }
    }
    kept
}

impl fmt::Debug for Contour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Contour({} loops)", self.0.len())
    }
}

impl fmt::Display for Contour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut between = "";
        for points in self.loops() {
            for number in points.iter().flat_map(|point| [point.x, point.y]) {
                write!(f, "{between}{}", libm::round(number * 1000.0) as i32)?;
                between = " ";
            }
            between = ";";
        }
        Ok(())
    }
}

impl FromStr for Contour {
    type Err = MaskError;

    fn from_str(text: &str) -> Result<Self, MaskError> {
        let read = |text: &str| {
            let numbers =
                text.split(' ').map(|it| Some(f64::from(it.parse::<i32>().ok()?) / 1000.0));
            let numbers: Vec<f64> = numbers.collect::<Option<_>>()?;
            let (pairs @ [_, _, _, ..], []) = numbers.as_chunks() else { return None };
            Some(pairs.iter().map(|&[x, y]| Point::new(x, y)).collect())
        };
        let loops = (text.len() <= 16 * MOST_POINTS).then(|| text.split(';').map(read).collect());
        loops.flatten().map(Self).ok_or(MaskError::DamagedContour)
    }
}
