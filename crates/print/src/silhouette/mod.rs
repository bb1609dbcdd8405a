//! The outline of a picture or of bold text.

mod bitmap;
pub(crate) mod drawing;
mod lettering;

use std::ops::Deref;

use meikyuu_core::{Cutout, Inside, MaskError, Pixels, wrap_name};

pub(crate) use self::lettering::paint_letters;
use crate::{Fonts, PrintError};
pub(crate) use bitmap::Bitmap;

/// The figure of a picture's file or of a name: a [`Cutout`], which a
/// [`Stencil`](meikyuu_core::Stencil) cuts into cells.
#[derive(Clone, Debug)]
pub struct Silhouette {
    figure: Cutout,
    inverse: Option<Cutout>,
}

impl Silhouette {
    /// Finds what a person would cut out of a picture. For another rule, give [`read_picture`] to
    /// [`Cutout::find`].
    ///
    /// # Errors
    /// As [`read_picture`], and if it is of one shade all over.
    pub fn of_picture(file: &[u8], fonts: &Fonts) -> Result<Self, PrintError> {
        Self::new(Cutout::find(&read_picture(file, fonts)?, Inside::Auto, None))
    }

    /// Sets heavy letters, centred. A long name wraps at its spaces and hyphens.
    ///
    /// # Errors
    /// If the text is blank, has over 200 letters, or has one that the fonts lack.
    pub fn of_text(text: &str, fonts: &Fonts) -> Result<Self, PrintError> {
        Self::new(Cutout::of_letters(&paint_letters(&wrap_name(text), fonts)?))
    }

    fn new(found: Result<Cutout, MaskError>) -> Result<Self, PrintError> {
        match found {
            Ok(figure) => Ok(Self { figure, inverse: None }),
            Err(MaskError::AllDark) => Err(PrintError::AllDark),
            Err(_) => Err(PrintError::Blank),
        }
    }

    /// Sets whether it is [inverted](Cutout::inverted).
    #[must_use]
    pub fn with_invert(self, invert: bool) -> Self {
        Self { inverse: invert.then(|| self.figure.inverted()), ..self }
    }
}

impl Deref for Silhouette {
    type Target = Cutout;

    fn deref(&self) -> &Cutout {
        self.inverse.as_ref().unwrap_or(&self.figure)
    }
}

/// Reads a PNG, JPEG, GIF, WebP, BMP or SVG file, upright as its camera noted. The fonts are for
/// text in an SVG.
///
/// # Errors
/// If the file is none of those, is damaged, or is past a limit such as
/// [`MOST_PIXELS`](crate::MOST_PIXELS), which is found before it is decoded.
pub fn read_picture(file: &[u8], fonts: &Fonts) -> Result<Pixels, PrintError> {
    decoded(file, fonts, Pixels::from_fn)
}

/// The width and height of a picture file, upright, and the red, green, blue and alpha of its
/// pixels, row by row. It reads what [`read_picture`] does.
///
/// # Errors
/// If the file is no such picture, is damaged, or is past a limit.
pub fn pixels(file: &[u8]) -> Result<(u32, u32, Vec<[u8; 4]>), PrintError> {
    decoded(file, &Fonts::new(), |width, height, pixel| {
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        (0..height).for_each(|y| pixels.extend((0..width).map(|x| pixel(x, y))));
        (width, height, pixels)
    })
}

/// Gives `take` a file's width and height, and the red, green, blue and alpha of each pixel.
fn decoded<T>(
    file: &[u8],
    fonts: &Fonts,
    take: impl FnOnce(u32, u32, &dyn Fn(u32, u32) -> [u8; 4]) -> T,
) -> Result<T, PrintError> {
    let bitmap = match Bitmap::read(file, PrintError::check_pixels) {
        Err(PrintError::NotAPicture) => Bitmap::of_painting(drawing::read(file, fonts)?),
        bitmap => bitmap?,
    };
    let (width, height) = bitmap.size();
    Ok(take(width, height, &|x, y| bitmap.pixel(x, y)))
}
