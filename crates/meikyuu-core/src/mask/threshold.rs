//! Which pixels of a picture are inside.

use alloc::vec::Vec;

use super::MaskError;

/// Fewer clear pixels than one in this many are round corners or a soft edge, not a background.
const CLEAR_SHARE: usize = 50;
/// Two shades nearer than this, of 255, are grain or uneven light.
const LEAST_CONTRAST: f64 = 24.0;

/// For each pixel of a picture, whether it is inside: what is dark, or what is opaque if a fiftieth
/// of them are clear. A pixel is red, green, blue and alpha, its colours premultiplied by the alpha.
///
/// # Errors
/// When the picture is clear, or of one shade, all over.
pub fn inside_pixels(pixels: &[[u8; 4]]) -> Result<Vec<bool>, MaskError> {
    // A watermark is nowhere quite opaque.
    let half_opaque = pixels.iter().map(|&[.., alpha]| alpha).max().unwrap_or(0) / 2;
    let opaque = |&[.., alpha]: &[u8; 4]| alpha > half_opaque;
    let clear = pixels.iter().filter(|pixel| !opaque(pixel)).count();
    if clear == pixels.len() {
        return Err(MaskError::Blank);
    }
    if clear >= pixels.len().div_ceil(CLEAR_SHARE) {
        return Ok(pixels.iter().map(opaque).collect());
    }
    let shades: Vec<u8> = pixels.iter().copied().map(shade_on_white).collect();
    let lightest_inside = parting_shade(&shades)?;
    Ok(shades.into_iter().map(|shade| shade <= lightest_inside).collect())
}

fn shade_on_white([red, green, blue, alpha]: [u8; 4]) -> u8 {
    let [red, green, blue] = [red, green, blue].map(u32::from);
    (((77 * red + 150 * green + 29 * blue) >> 8) as u8).saturating_add(u8::MAX - alpha)
}

/// The shade that parts dark from light best (Otsu, 1979), so a dim photo or a yellow star works.
fn parting_shade(shades: &[u8]) -> Result<u8, MaskError> {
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
        _ if total / all < 128.0 => Err(MaskError::AllDark),
        _ => Err(MaskError::Blank),
    }
}
