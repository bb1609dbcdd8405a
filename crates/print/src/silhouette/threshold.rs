//! Which pixels of a picture are inside.

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};

use crate::PrintError;

/// Fewer clear pixels than one in this many are round corners or a soft edge, not a background.
const CLEAR_SHARE: usize = 50;
/// Two shades nearer than this, of 255, are grain or uneven light.
const LEAST_CONTRAST: f64 = 24.0;

pub(super) fn inside(picture: &Pixmap) -> Result<Vec<bool>, PrintError> {
    let pixels = picture.pixels();
    // A watermark is nowhere quite opaque.
    let half_opaque = pixels.iter().map(|pixel| pixel.alpha()).max().unwrap_or(0) / 2;
    let opaque = |pixel: &PremultipliedColorU8| pixel.alpha() > half_opaque;
    let clear = pixels.iter().filter(|pixel| !opaque(pixel)).count();
    if clear == pixels.len() {
        return Err(PrintError::Blank);
    }
    if clear * CLEAR_SHARE >= pixels.len() {
        return Ok(pixels.iter().map(opaque).collect());
    }
    let shades: Vec<u8> = pixels.iter().map(shade_on_white).collect();
    let lightest_inside = parting_shade(&shades)?;
    Ok(shades.into_iter().map(|shade| shade <= lightest_inside).collect())
}

fn shade_on_white(pixel: &PremultipliedColorU8) -> u8 {
    let [red, green, blue] = [pixel.red(), pixel.green(), pixel.blue()].map(u32::from);
    (((77 * red + 150 * green + 29 * blue) >> 8) as u8).saturating_add(u8::MAX - pixel.alpha())
}

/// The shade that parts dark from light best (Otsu, 1979), so a dim photo or a yellow star works.
fn parting_shade(shades: &[u8]) -> Result<u8, PrintError> {
    let mut counts = [0.0_f64; 256];
    shades.iter().for_each(|&shade| counts[usize::from(shade)] += 1.0);
    let all = shades.len() as f64;
    let total: f64 = counts.iter().zip(0..).map(|(count, shade)| count * f64::from(shade)).sum();
    let (mut dark, mut dark_total, mut best) = (0.0, 0.0, None);
    for (shade, count) in (0..=u8::MAX).zip(counts) {
        dark += count;
        dark_total += count * f64::from(shade);
        let contrast = (total - dark_total) / (all - dark) - dark_total / dark;
        let spread = dark * (all - dark) * contrast * contrast;
        if spread > best.map_or(0.0, |(most, _, _)| most) {
            best = Some((spread, contrast, shade));
        }
    }
    match best {
        Some((_, contrast, shade)) if contrast >= LEAST_CONTRAST => Ok(shade),
        _ if total / all < 128.0 => Err(PrintError::AllDark),
        _ => Err(PrintError::Blank),
    }
}
