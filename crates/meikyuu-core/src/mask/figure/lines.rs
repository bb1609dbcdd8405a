//! Line drawings: what their lines enclose, and open lines made thick enough for a maze.
//!
//! Lengths are shares of the figure's `size`, its longer side.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::bits::Bits;
use super::marks::is_plain;

/// The boldest outline icons have lines of a tenth.
const WIDEST_LINE: f64 = 0.115;
/// Half the widths of the gaps that are tried.
const GAPS: [f64; 3] = [0.012, 0.03, 0.06];
/// The share of an outline that gaps may be.
const MOST_OPEN: f64 = 0.05;
/// The holes of letters, and the veins of a solid icon, add less than this to their ink.
const LEAST_FILLED: f64 = 1.5;
const BOLD: f64 = 0.055;
const THIN: f64 = 0.05;
const THICKENED: f64 = 0.11;

/// The shape that a line drawing shows, if the ink is one.
pub(super) fn shape(ink: &Bits, size: f64) -> Option<Bits> {
    let stroke = ink.stroke();
    let half = WIDEST_LINE * size * 0.55;
    let is_solid = stroke > WIDEST_LINE * size
        || ink.not().grown(half).not().grown(half).area() > 0.4 * ink.area();
    if is_solid && !is_outlined(ink, size) {
        return None;
    }
    // Between bold lines a gap is meant.
    let whole = if stroke > BOLD * size { ink.filled() } else { enclosed(ink, size) };
    if whole.area() < LEAST_FILLED * ink.area() || is_writing(&whole) {
        return None;
    }
    let depths = whole.not().distances();
    let is_deep = |at: usize| f64::from(depths[at]) > (1.5 * stroke).max(0.03 * size);
    // Eyes become holes. So do all the inner lines of a disc or box, which says nothing without them.
    let details = match is_plain(&whole) {
        true => ink.select(|at| ink.on[at] && is_deep(at)),
        false => ink.regions(&mut |part| {
            part.pixels.iter().all(|&at| f64::from(depths[at as usize]) > stroke)
        }),
    };
    Some(whole.without(&details.without_specks(stroke * stroke / 2.0)))
}

/// Whether most of the outline is a line with blank behind it, whatever else is inked in.
fn is_outlined(ink: &Bits, size: f64) -> bool {
    let whole = ink.filled();
    if whole.area() < LEAST_FILLED * ink.area() {
        return false;
    }
    let rim = whole.not().grown(1.0).without(&whole.not());
    rim.without(&whole.without(ink).grown(BOLD * size)).area() < 0.5 * rim.area()
}

/// Whether it is a row of pieces, none of which is the main one. Letters keep their holes.
fn is_writing(whole: &Bits) -> bool {
    let (area, pieces) = (whole.area(), whole.pieces(0.025 * whole.area()));
    pieces.len() >= 5 && pieces.iter().all(|piece| piece.area() < 0.5 * area)
}

/// The ink with all that it encloses. A gap is closed if much lies behind it.
pub(super) fn enclosed(ink: &Bits, size: f64) -> Bits {
    let distances = ink.distances();
    GAPS.iter().fold(ink.filled(), |best, gap| {
        let closed = sealed(ink, &ink.select(|at| f64::from(distances[at]) > gap * size));
        if closed.area() > 1.25 * best.area() && is_nearly_closed(&closed, ink) {
            closed
        } else {
            best
        }
    })
}

/// Whether the ink makes nearly all of a shape's outline. Many gaps are a design, and no slip.
fn is_nearly_closed(shape: &Bits, ink: &Bits) -> bool {
    let is_open = |&at: &usize| {
        shape.on[at] && !ink.on[at] && shape.around(at).any(|beside| !shape.on[beside])
    };
    (0..ink.on.len()).filter(is_open).count() as f64 <= MOST_OPEN * shape.perimeter()
}

/// The ink, and the blank that is nearer to a `roomy` place inside than to one outside.
fn sealed(ink: &Bits, roomy: &Bits) -> Bits {
    // The margin may be narrower than the gap.
    let roomy = roomy.select(|at| roomy.on[at] || roomy.around(at).count() < 4);
    let mut outside = roomy.regions(&mut |region| region.is_at_edge);
    let mut reached = Vec::from_iter((0..ink.on.len()).map(|at| ink.on[at] || roomy.on[at]));
    let mut front: VecDeque<usize> = (0..ink.on.len()).filter(|&at| roomy.on[at]).collect();
    while let Some(at) = front.pop_front() {
        ink.around(at).for_each(|beside| {
            if !core::mem::replace(&mut reached[beside], true) {
                outside.on[beside] = outside.on[at];
                front.push_back(beside);
            }
        });
    }
    outside.not()
}

/// Thickens a figure that is thin all over, as far as its strokes stay apart.
pub(super) fn thickened(figure: Bits) -> Bits {
    let Some(window) = figure.window() else { return figure };
    let (width, height) = (window.width() as f64, window.height() as f64);
    // A long word is thin beside its length, but not beside its height.
    let size = libm::sqrt(width * height).min(1.5 * width.min(height)).max(width.max(height) / 8.0);
    let (stroke, perimeter) = (figure.stroke(), figure.perimeter());
    if stroke > THIN * size {
        return figure;
    }
    let (distances, reach) = (figure.distances(), (THICKENED * size - stroke) / 2.0);
    let grown = |share: f64| figure.select(|at| f64::from(distances[at]) <= reach * share);
    let apart =
        [1.0, 0.7, 0.45, 0.25].into_iter().map(grown).find(|it| it.perimeter() > 0.88 * perimeter);
    apart.unwrap_or(figure)
}
