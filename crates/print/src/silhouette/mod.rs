//! The outline of a picture or of bold text.

mod bitmap;
pub(crate) mod drawing;
mod lettering;

use std::fmt;

use meikyuu_core::{MaskError, inside_pixels};

use crate::{Fonts, PrintError};
pub(crate) use bitmap::Bitmap;

/// The border that inverted letters get, in ems, so that they are holes and not notches.
const FRAME: f32 = 0.2;

/// Which points of a picture or text are inside it: what a puzzle's mask is cut from.
///
/// Positions are in pixels from the top left corner, y down.
#[derive(Clone)]
pub struct Silhouette {
    /// Row by row, as the file stores them.
    inside: Vec<bool>,
    stored: (u32, u32),
    inverted: bool,
    /// How far it grows on each side when it is inverted.
    frame: f64,
}

impl Silhouette {
    /// Reads a PNG, JPEG, GIF, WebP, BMP or SVG file, upright as its camera noted. What is dark is inside, or what
    /// is opaque if a fiftieth of it is clear. The fonts are for text in an SVG.
    ///
    /// # Errors
    /// If the file is none of those, is damaged, is of one shade all over, or is over
    /// [`MOST_PIXELS`](crate::MOST_PIXELS), which is found before it is decoded.
    pub fn of_picture(file: &[u8], fonts: &Fonts) -> Result<Self, PrintError> {
        let (width, height, pixels) = decoded(file, fonts, |width, height, pixel| {
            let step = width.max(height).div_ceil(1600) as usize;
            let rows = (0..height).step_by(step);
            let places = rows.flat_map(|y| (0..width).step_by(step).map(move |x| (x, y)));
            let premultiplied = places.map(|(x, y)| {
                let [red, green, blue, alpha] = pixel(x, y).map(u16::from);
                [red, green, blue, 255].map(|colour| (colour * alpha / 255) as u8)
            });
            (
                width.div_ceil(step as u32),
                height.div_ceil(step as u32),
                Vec::from_iter(premultiplied),
            )
        })?;
        let inside = inside_pixels(&pixels).map_err(|error| match error {
            MaskError::AllDark => PrintError::AllDark,
            _ => PrintError::Blank,
        })?;
        Ok(Self { inside, stored: (width, height), inverted: false, frame: 0.0 })
    }

    /// Sets lines of bold letters, centred, and cuts close round them.
    ///
    /// # Errors
    /// If the text is blank, has over 200 letters, or has one that the fonts lack.
    pub fn of_text(text: &str, fonts: &Fonts) -> Result<Self, PrintError> {
        let (ink, em) = lettering::paint(text, fonts)?;
        Ok(Self {
            inside: ink.data().iter().map(|&cover| cover > u8::MAX / 2).collect(),
            stored: (ink.width(), ink.height()),
            inverted: false,
            frame: (em * FRAME).into(),
        })
    }

    /// Swaps inside and outside. Text then gets a border.
    #[must_use]
    pub fn with_invert(self, invert: bool) -> Self {
        Self { inverted: invert, ..self }
    }

    /// Its width.
    pub fn width(&self) -> f64 {
        f64::from(self.stored.0) + 2.0 * self.border()
    }

    /// Its height.
    pub fn height(&self) -> f64 {
        f64::from(self.stored.1) + 2.0 * self.border()
    }

    /// Whether a point is inside. None beyond the edges is.
    pub fn contains(&self, x: f64, y: f64) -> bool {
        let within = (0.0..self.width()).contains(&x) && (0.0..self.height()).contains(&y);
        within && self.is_inked(x - self.border(), y - self.border()) != self.inverted
    }

    fn is_inked(&self, x: f64, y: f64) -> bool {
        let (width, height) = self.stored;
        let within = (0.0..width.into()).contains(&x) && (0.0..height.into()).contains(&y);
        within && self.inside[(y as u32 * width + x as u32) as usize]
    }

    fn border(&self) -> f64 {
        if self.inverted { self.frame } else { 0.0 }
    }
}

impl fmt::Debug for Silhouette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = (self.width(), self.height());
        f.debug_struct("Silhouette").field("size", &size).finish_non_exhaustive()
    }
}

/// The width and height of a picture file, upright, and the red, green, blue and alpha of its
/// pixels, row by row. It reads what [`Silhouette::of_picture`] does.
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
