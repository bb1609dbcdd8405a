//! What is painted on a figure, and should be a hole in it.

use alloc::vec;
use alloc::vec::Vec;

use super::bits::{Bits, Region};
use super::pixels::{Pixel, View, WHITE, difference, shade};

/// A colour nearer to white than this is paper.
const PALE: u8 = 30;
/// The difference between a badge and its mark.
const STRIKING: u8 = 80;
/// The share of a badge's width that a line round it may take.
const BORDER: f64 = 0.07;
/// The share of a figure's width within which white is its coat, behind a drawn line.
const COAT: f64 = 0.05;
/// The share of a figure that an eye may take. More spots than `MOST_EYES` are a pattern.
const LARGEST_EYE: f64 = 0.04;
const MOST_EYES: usize = 6;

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

/// An opaque figure without the white that it encloses, but for a belly or a coat.
pub(super) fn without_white(view: View<'_>, figure: &Bits) -> Bits {
    let levels = view.pixels.map(|pixel| !difference(pixel, WHITE).min(4 * PALE));
    let white = view.over(&levels, !PALE).without(&figure.not());
    let (body, area) = (Body::new(view, figure), figure.area());
    let (edge, coat) = (body.edge(), body.rim(COAT * view.size()));
    let badges = Vec::from_iter(figure.pieces(0.05 * area).into_iter().filter(is_plain));
    figure.without(&white.regions(&mut |patch| {
        let is_on_badge = badges.iter().any(|badge| badge.on[patch.pixels[0] as usize]);
        match patch.pixels.len() as f64 / area {
            share if is_on_badge || share < LARGEST_EYE / 2.0 => is_enclosed(patch, &white, &edge),
            share => share < 0.2 && is_enclosed(patch, &white, &coat),
        }
    }))
}

/// The figure without the mark of each badge in it. Any other piece is known by its outline, and
/// loses only its eyes.
pub(super) fn without_marks(view: View<'_>, figure: &Bits) -> Bits {
    figure.pieces(0.1 * figure.area()).iter().fold(figure.clone(), |rest, piece| {
        let (body, (colour, _)) = (Body::new(view, piece), main_colour(view, piece));
        rest.without(&body.mark(colour).unwrap_or_else(|| body.eyes(colour)))
    })
}

/// A figure, and how deep each pixel lies within its outline.
struct Body<'a> {
    view: View<'a>,
    figure: &'a Bits,
    whole: Bits,
    depths: Vec<f32>,
}

impl<'a> Body<'a> {
    fn new(view: View<'a>, figure: &'a Bits) -> Self {
        let whole = figure.filled();
        Self { view, figure, depths: whole.not().distances(), whole }
    }

    /// The outside, and what is no deeper than this.
    fn rim(&self, depth: f64) -> Bits {
        self.whole.select(|at| f64::from(self.depths[at]) <= depth)
    }

    fn edge(&self) -> Bits {
        self.rim(3.0 + self.view.zoom)
    }

    /// Whether it is plain, or mostly one disc, as a face with ears or tears is.
    fn is_badge(&self) -> bool {
        let radius = f64::from(self.depths.iter().copied().fold(0.0, f32::max));
        let is_round = core::f64::consts::PI * radius * radius > 0.75 * self.whole.area();
        self.figure.area() > 0.85 * self.whole.area() && (is_round || is_plain(&self.whole))
    }

    fn mark(&self, colour: Pixel) -> Option<Bits> {
        let view = self.is_badge().then_some(self.view)?;
        let unlike = view.over(&view.pixels.map(|pixel| difference(pixel, colour)), STRIKING);
        // A border or a soft edge is unlike the badge too, and must not join the mark to the outside.
        let soft = 1.0 + view.zoom;
        let line = self.edge().without(&self.rim(soft));
        let has_border = line.without(&unlike).area() < 0.1 * line.area();
        let depth = if has_border { BORDER * view.size() } else { soft };
        let (unlike, outside) = (unlike.without(&self.rim(depth)), self.rim(depth + 2.0));
        let mark = unlike.regions(&mut |patch| is_enclosed(patch, &unlike, &outside));
        let rest = self.figure.without(&mark);
        // What covers most of a badge is its colouring, and then the lines between are the mark.
        Some(match rest.area() > 0.5 * self.whole.area() {
            true => self.figure.without(&rest),
            false => rest.without(&self.rim(BORDER * view.size())),
        })
    }

    /// A few small spots that are far darker than the body.
    fn eyes(&self, colour: Pixel) -> Bits {
        let (view, width, light) = (self.view, self.figure.width, f32::from(shade(colour)));
        let dark = view.over(&view.pixels.map(|pixel| !shade(pixel)), !((0.65 * light) as u8));
        let is_black =
            |&at: &usize| f32::from(shade(view.colour(at % width, at / width))) < 0.45 * light;
        let (edge, area, mut count) = (self.edge(), self.figure.area(), 0);
        let eyes = dark.without(&self.figure.not()).regions(&mut |spot| {
            let (size, pixels) = (spot.pixels.len(), spot.pixels.iter().map(|&at| at as usize));
            let is_eye = (0.001..LARGEST_EYE).contains(&(size as f64 / area))
                && !pixels.clone().any(|at| edge.on[at])
                && 2 * pixels.filter(is_black).count() > size;
            count += usize::from(is_eye);
            is_eye
        });
        eyes.select(|at| eyes.on[at] && count <= MOST_EYES)
    }
}

/// Whether little of a patch's outline lies along the outside.
fn is_enclosed(patch: &Region<'_>, patches: &Bits, outside: &Bits) -> bool {
    let pixels = patch.pixels.iter().map(|&at| at as usize);
    let outline = pixels.filter(|&at| patches.around(at).any(|beside| !patches.on[beside]));
    outline.map(|at| if outside.on[at] { -4 } else { 1 }).sum::<i32>() > 0
}
