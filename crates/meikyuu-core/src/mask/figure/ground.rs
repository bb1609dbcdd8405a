//! The background of an opaque picture: one colour, or paper in uneven light.

use alloc::vec;
use alloc::vec::Vec;

use super::bits::Bits;
use super::pixels::{Pixel, Pixels, WHITE, difference, parting, shade};
use crate::plane::Sets;

/// The light is measured in so many patches across and down.
const PATCHES: usize = 48;
/// Two patches side by side that differ by no more are one surface.
const GENTLE: u8 = 12;
/// The least difference from the ground that is a figure, and not grain.
const FAINTEST: u8 = 16;
const FAINTEST_IN_PHOTO: u8 = 24;

/// For each pixel, how far it is from the ground; and the level that the figure is over.
pub(super) fn contrast(pixels: &Pixels) -> (Vec<u8>, u8) {
    let (across, down) = (PATCHES.min(pixels.width), PATCHES.min(pixels.height));
    let frame =
        Bits::from_fn(across, down, |x, y| x == 0 || y == 0 || x + 1 == across || y + 1 == down);
    let mut patches = Vec::from_iter((0..across * down).map(|at| patch(pixels, &frame, at)));
    let is_ground = largest_surface(&patches, &frame);
    let rim = (0..patches.len()).filter(|&at| frame.on[at] && is_ground.on[at]);
    let rim = Vec::from_iter(rim.map(|at| patches[at]));
    let usual = median(rim.clone());
    if rim.iter().filter(|&&colour| difference(colour, usual) <= 1).count() * 10 >= rim.len() * 8 {
        return flat_contrast(pixels, usual);
    }
    fill_in(&mut patches, is_ground);
    let levels = Vec::from_iter(pixels.all.iter().enumerate().map(|(at, &pixel)| {
        let share = |at: usize, side: usize| (at as f32 + 0.5) / side as f32;
        let (x, y) =
            (share(at % pixels.width, pixels.width), share(at / pixels.width, pixels.height));
        let ground = blended(&patches, &frame, x, y);
        // Less light means less contrast.
        let level = u32::from(difference(pixel, ground)) * 255 / u32::from(shade(ground).max(96));
        level.min(255) as u8
    }));
    let least = (f32::from(parting(&levels).0) * 0.7) as u8;
    (levels, least.max(FAINTEST_IN_PHOTO))
}

/// The same for a ground of one colour.
pub(super) fn flat_contrast(pixels: &Pixels, ground: Pixel) -> (Vec<u8>, u8) {
    // Strong colours are capped, so that their blurred edges do not swell.
    (pixels.map(|pixel| difference(pixel, ground).min(3 * FAINTEST)), FAINTEST)
}

/// The usual colour of a patch, in which a thin line does not show.
fn patch(pixels: &Pixels, frame: &Bits, at: usize) -> Pixel {
    const SAMPLES: usize = 5;
    let place = |patch: usize, sample: usize, patches: usize, side: usize| {
        (2 * (patch * SAMPLES + sample) + 1) * side / (2 * patches * SAMPLES)
    };
    let samples = (0..SAMPLES * SAMPLES).map(|sample| {
        let x = place(at % frame.width, sample % SAMPLES, frame.width, pixels.width);
        let y = place(at / frame.width, sample / SAMPLES, frame.height, pixels.height);
        pixels.all[y * pixels.width + x]
    });
    median(samples.collect())
}

fn median(mut colours: Vec<Pixel>) -> Pixel {
    colours.sort_unstable_by_key(|&colour| shade(colour));
    colours.get(colours.len() / 2).copied().unwrap_or(WHITE)
}

/// The surface that has most of the frame. A figure that is cropped close may have more of it than
/// the paper has, so white counts many times.
fn largest_surface(patches: &[Pixel], frame: &Bits) -> Bits {
    let mut surfaces = Sets::new(patches.len());
    let rim = Vec::from_iter((0..patches.len()).filter(|&at| frame.on[at]));
    for at in 0..patches.len() {
        let far = rim.iter().copied().filter(|_| frame.on[at]);
        for other in frame.around(at).chain(far) {
            if difference(patches[at], patches[other]) <= GENTLE {
                surfaces.merge(at, other);
            }
        }
    }
    let owners = Vec::from_iter((0..patches.len()).map(|at| surfaces.root(at)));
    let mut votes = vec![0; patches.len()];
    for at in rim {
        votes[owners[at]] += if difference(patches[at], WHITE) <= GENTLE { 8 } else { 1 };
    }
    let largest = (0..votes.len()).max_by_key(|&owner| votes[owner]);
    frame.select(|at| Some(owners[at]) == largest)
}

/// Gives the patches under the figure the light that is around it.
fn fill_in(patches: &mut [Pixel], mut known: Bits) {
    while known.on.contains(&false) {
        let before = known.clone();
        for at in (0..patches.len()).filter(|&at| !before.on[at]) {
            let around = Vec::from_iter(before.around(at).filter(|&beside| before.on[beside]));
            if !around.is_empty() {
                let sum =
                    |part: usize| around.iter().map(|&it| usize::from(patches[it][part])).sum();
                patches[at] = [0, 1, 2, 3].map(sum).map(|sum: usize| (sum / around.len()) as u8);
                known.on[at] = true;
            }
        }
    }
}

/// The ground at these shares of the width and height.
fn blended(patches: &[Pixel], frame: &Bits, x: f32, y: f32) -> Pixel {
    let between = |share: f32, count: usize| {
        let at = (share * count as f32 - 0.5).max(0.0);
        (at as usize, (at as usize + 1).min(count - 1), at - (at as usize) as f32)
    };
    let (left, right, along) = between(x, frame.width);
    let (above, below, lower) = between(y, frame.height);
    [0, 1, 2, 3].map(|part| {
        let at = |x: usize, y: usize| f32::from(patches[y * frame.width + x][part]);
        let row = |y| at(left, y) * (1.0 - along) + at(right, y) * along;
        (row(above) * (1.0 - lower) + row(below) * lower) as u8
    })
}
