//! What an outline is taken from, before and after a host has decoded it.

use crate::{File, RequestError, Result};

/// What an outline is taken from.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Source<'a> {
    /// A picture's file, or a text file of signs.
    File(&'a File),
    /// Words.
    Words(&'a str),
    /// Lines of signs, with `#` for a cell.
    Signs(&'a str),
    /// Rows of so many pixels, of four bytes each.
    Pixels(u32, &'a [u8]),
}

/// What a [`Host`](crate::Host) makes of a file or of words.
#[cfg(feature = "masks")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Decoded {
    /// A picture, or letters on a clear ground.
    Pixels(meikyuu_core::Pixels),
    /// A file that is text.
    Signs(alloc::string::String),
}

#[cfg(feature = "masks")]
impl Decoded {
    /// Red, green, blue and alpha as a canvas gives them, `width` pixels to a row.
    ///
    /// # Errors
    /// If they are not whole rows.
    pub fn of_canvas(width: u32, bytes: &[u8]) -> Result<Self> {
        let ((pixels, rest), row) = (bytes.as_chunks::<4>(), width as usize);
        if width == 0 || !rest.is_empty() || !pixels.len().is_multiple_of(row) {
            let message = "a picture's data must be whole rows, of four bytes a pixel";
            return Err(RequestError::refused(message));
        }
        let pixel = |x: u32, y: u32| pixels[y as usize * row + x as usize];
        Ok(Self::Pixels(meikyuu_core::Pixels::from_fn(width, (pixels.len() / row) as u32, &pixel)))
    }
}

pub(crate) fn cannot_cut() -> RequestError {
    RequestError::refused("pictures' files and words cannot be cut here")
        .with_advice("give `mask` as rows of signs")
}
