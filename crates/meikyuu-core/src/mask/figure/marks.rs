//! What is painted on a figure, and should be a hole in it.

use alloc::vec;

use super::bits::{Bits, Region};
use super::pixels::{Pixel, View, WHITE, difference};

/// A colour nearer to white than this is paper.
const PALE: u8 = 30;
/// The difference between a badge and its mark.
const STRIKING: u8 = 80;
/// The share of a badge's width that a line round it may take.
const BORDER: f64 = 0.07;

/// Whether a shape is a disc, a box, a shield or the like: full, and without a dent.
pub(super) fn is_plain(shape: &Bits) -> bool {
    let Some(window) = shape.window() else { return false };
    let shape = shape.cropped(window);
    let turned = Bits::from_fn(shape.height, shape.width, |x, y| shape.get(y, x));
    let span =
        |row: &[bool]| Some(row.iter().rposition(|&on| on)? + 1 - row.iter().position(|&on| on)?);
    let spanned = |bits: &Bits| bits.rows().filter_map(span).sum::<usize>() as f64;
    let area = shape.area();
    area > 0.48 * shape.on.len() as f64 && area > 0.975 * spanned(&shape).max(spanned(&turned))
}

/// The commonest colour of a part of the view, and its share.
pub(super) fn main_colour(view: View<'_>, part: &Bits) -> (Pixel, f64) {
    let mut bins = vec![(0_u32, WHITE); 512];
    for at in (0..part.on.len()).filter(|&at| part.on[at]) {
        let colour = view.colour(at % part.width, at / part.width);
        let bin = colour[..3].iter().fold(0, |bin, level| bin * 8 + usize::from(level / 32));
        bins[bin] = (bins[bin].0 + 1, colour);
    }
    let (count, colour) = bins.into_iter().max_by_key(|bin| bin.0).unwrap_or((0, WHITE));
    (colour, f64::from(count) / part.area().max(1.0))
}

/// Whether an opaque shape is a white card that something is drawn on.
pub(super) fn is_card(view: View<'_>, shape: &Bits) -> bool {
    let (colour, share) = main_colour(view, shape);
    difference(colour, WHITE) < PALE && (0.3..0.99).contains(&share) && is_plain(shape)
}

/// An opaque figure without the white that it encloses, but for a large patch, such as a belly.
pub(super) fn without_white(view: View<'_>, figure: &Bits) -> Bits {
    let levels = view.pixels.map(|pixel| !difference(pixel, WHITE).min(4 * PALE));
    let white = view.over(&levels, !PALE).without(&figure.not());
    let largest = figure.area() * if is_plain(figure) { 1.0 } else { 0.2 };
    let outside = near_outside(view, figure);
    figure.without(&white.regions(&mut |patch| {
        (patch.pixels.len() as f64) < largest && is_enclosed(patch, &white, &outside)
    }))
}

/// A plain badge without its mark. Any other figure is known by its outline, and stays whole.
pub(super) fn without_mark(view: View<'_>, figure: Bits) -> Bits {
    let whole = figure.filled();
    if figure.area() < 0.95 * whole.area() || !is_plain(&whole) {
        return figure;
    }
    let (colour, _) = main_colour(view, &figure);
    let levels = view.pixels.map(|pixel| difference(pixel, colour));
    let (unlike, outside) = (view.over(&levels, STRIKING), near_outside(view, &whole));
    // A border or a soft edge is unlike the badge too, and must not join the mark to the outside.
    let (soft, border) =
        (whole.not().grown(1.0 + view.zoom), whole.not().grown(BORDER * view.size()));
    let rim = outside.without(&soft);
    let has_border = rim.without(&unlike).area() < 0.1 * rim.area();
    let unlike = unlike.without(if has_border { &border } else { &soft });
    figure.without(&unlike.regions(&mut |patch| is_enclosed(patch, &unlike, &outside)))
}

fn near_outside(view: View<'_>, figure: &Bits) -> Bits {
    figure.filled().not().grown(3.0 + view.zoom)
}

/// Whether little of a patch's outline lies along the outside.
fn is_enclosed(patch: &Region<'_>, patches: &Bits, outside: &Bits) -> bool {
    let pixels = patch.pixels.iter().map(|&at| at as usize);
    let outline = pixels.filter(|&at| patches.around(at).any(|beside| !patches.on[beside]));
    outline.map(|at| if outside.on[at] { -4 } else { 1 }).sum::<i32>() > 0
}
