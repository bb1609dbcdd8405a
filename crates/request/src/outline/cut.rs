//! From an outline to a mask.

use alloc::format;
use alloc::vec::Vec;

use meikyuu_core::{Limits, Mask, MaskError, Stencil, inside_pixels};

use super::{Outline, Source, TEXT};
use crate::{Given, RequestError, Result};

impl Given<'_> {
    /// The outline's mask. Dropped specks are a warning.
    pub(crate) fn cut(&self, outline: &Outline<'_>, stencil: Stencil) -> Result<Mask> {
        let inverted = stencil.with_invert(outline.invert);
        let mask = match outline.source {
            Source::Signs(signs) => inverted.text(signs)?,
            Source::Pixels(width, bytes) => cut_pixels(inverted, width as usize, bytes)?,
            Source::File(file) => {
                self.host.cut(outline, stencil).map_err(|error| error.at(&file.name))?
            }
            Source::Words(_) => {
                self.host.cut(outline, stencil).map_err(|error| error.at_key(TEXT))?
            }
        };
        if let specks @ 1.. = mask.specks() {
            let noun = if specks == 1 { "speck" } else { "specks" };
            self.host.warn(&format!("dropped {specks} {noun} of under 4 cells from the mask"))?;
        }
        Ok(mask)
    }
}

fn cut_pixels(stencil: Stencil, width: usize, bytes: &[u8]) -> Result<Mask> {
    let (pixels, rest) = bytes.as_chunks::<4>();
    if width == 0 || !rest.is_empty() || !pixels.len().is_multiple_of(width) {
        let message = "a picture's data must be whole rows, of four bytes a pixel";
        return Err(RequestError::refused(message));
    }
    let premultiplied = |&[red, green, blue, alpha]: &[u8; 4]| {
        let dimmed = |colour| (u16::from(colour) * u16::from(alpha) / 255) as u8;
        [dimmed(red), dimmed(green), dimmed(blue), alpha]
    };
    let inside = inside_pixels(&Vec::from_iter(pixels.iter().map(premultiplied)))?;
    let is_inside = |x: f64, y: f64| inside.get(y as usize * width + x as usize) == Some(&true);
    Ok(stencil.picture(width as f64, (pixels.len() / width) as f64, is_inside)?)
}

impl From<MaskError> for RequestError {
    fn from(error: MaskError) -> Self {
        match error {
            MaskError::TooLarge { cells, limit, .. }
                if limit <= Limits::DEFAULT.maze_cells()
                    && cells <= Limits::LARGE.maze_cells().into() =>
            {
                Self::caused_by(error).with_advice("add `large` to raise the limit")
            }
            _ => Self::caused_by(error),
        }
    }
}
