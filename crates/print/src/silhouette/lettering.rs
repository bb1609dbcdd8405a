//! Bold letters as pixels.

use meikyuu_core::Pixels;
use resvg::tiny_skia::{FillRule, Mask, PathBuilder, Transform};

use crate::fonts::{Line, Weight};
use crate::{Fonts, PrintError};

const MOST_LETTERS: usize = 200;
const LONGER_SIDE: f32 = 1600.0;
const LARGEST_EM: f32 = 600.0;
/// In ems. Letters that nearly touch would melt together in coarse cells.
const LETTER_GAP: f32 = 0.11;
const LINE_GAP: f32 = 0.14;

/// The lines centred one under another, on a clear ground.
pub(crate) fn paint_letters(text: &str, fonts: &Fonts) -> Result<Pixels, PrintError> {
    PrintError::check_count("letters", text.chars().count(), MOST_LETTERS)?;
    let (mut all, mut top) = (PathBuilder::new(), 0.0);
    for words in text.lines() {
        let mut path = PathBuilder::new();
        Line::new(words, Weight::Bold, fonts)?.spaced(LETTER_GAP).trace(&mut path, (0.0, 0.0));
        let placed = path.finish().and_then(|path| {
            let ink = path.compute_tight_bounds()?;
            let shift = (-(ink.left() + ink.right()) / 2.0, top - ink.top());
            top += ink.height();
            path.transform(Transform::from_translate(shift.0, shift.1))
        });
        placed.inspect(|path| all.push_path(path));
        top += LINE_GAP;
    }
    let painted = all.finish().and_then(|path| {
        let ink = path.compute_tight_bounds()?;
        let scale = (LONGER_SIDE / ink.width().max(ink.height())).min(LARGEST_EM);
        let pixels = |ems: f32| (ems * scale).round().max(1.0) as u32;
        let mut mask = Mask::new(pixels(ink.width()), pixels(ink.height()))?;
        let place = Transform::from_scale(scale, scale).pre_translate(-ink.left(), -ink.top());
        mask.fill_path(&path, FillRule::Winding, true, place);
        let (width, covers) = (mask.width(), mask.data());
        Some(Pixels::from_fn(width, mask.height(), &|x, y| {
            [0, 0, 0, covers[(y * width + x) as usize]]
        }))
    });
    painted.ok_or(PrintError::Blank)
}
