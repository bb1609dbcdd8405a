//! A picture as a drawing in black ink, as in a colouring book.

use super::cutout::standing_out;
use super::pixels::{difference, shade};
use super::{Contour, Inside, Pixels};
use crate::MaskError;

const AREA: f64 = 90_000.0;
/// A share of the picture's longer side.
const LINE: f64 = 0.03;
/// Shades under this are inked all over.
const DARK: u8 = 90;
/// Colours that differ by more have a line between them.
const DISTINCT: u8 = 48;

impl Contour {
    /// The ink of a small drawing of a picture: its dark parts, and lines round its other colours.
    ///
    /// # Errors
    /// When the picture is of one shade all over.
    pub fn sketch(pixels: &Pixels) -> Result<Self, MaskError> {
        let (view, figure) = standing_out(pixels, Inside::Auto, None, AREA)?;
        let (line, width) = (LINE * view.size(), figure.width);
        let colour = |at: usize| view.colour(at % width, at / width);
        let step = 1 + view.zoom as usize;
        let borders = figure.select(|at| {
            let mut others = [at + step, at + step * width].into_iter();
            let differs = |far| difference(colour(at), colour(far)) > DISTINCT;
            figure.on[at] && others.any(|far| figure.on.get(far) == Some(&true) && differs(far))
        });
        let borders = borders.without_specks(line * line).grown(line / 4.0);
        let rim = figure.not().grown(line);
        let ink = figure.select(|at| {
            figure.on[at] && (rim.on[at] || borders.on[at] || shade(colour(at)) < DARK)
        });
        let ink = ink.without_specks(line * line / 2.0).not().without_specks(line * line / 4.0);
        let sketch = Self::trace(&ink.not(), view.zoom);
        if sketch.loops().next().is_some() { Ok(sketch) } else { Err(MaskError::Blank) }
    }
}
