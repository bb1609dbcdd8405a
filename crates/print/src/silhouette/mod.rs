//! The outline of a picture or of bold text.

mod decode;
mod lettering;

use std::fmt;

use meikyuu_core::{MaskError, inside_pixels};

use crate::{Fonts, PrintError};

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
    /// As in EXIF.
    orientation: u32,
    inverted: bool,
    /// How far it grows on each side when it is inverted.
    frame: f64,
}

impl Silhouette {
    /// Reads a PNG, JPEG or SVG file, upright as its camera noted. What is dark is inside, or what
    /// is opaque if a fiftieth of it is clear. The fonts are for text in an SVG.
    ///
    /// # Errors
    /// If the file is none of those, is damaged, is of one shade all over, or is over
    /// [`MOST_PIXELS`](crate::MOST_PIXELS), which is found before it is decoded.
    pub fn of_picture(file: &[u8], fonts: &Fonts) -> Result<Self, PrintError> {
        let pixels = decode::decode(file, fonts)?;
        let inside = inside_pixels(pixels.data().as_chunks().0).map_err(|error| match error {
            MaskError::AllDark => PrintError::AllDark,
            _ => PrintError::Blank,
        })?;
        Ok(Self {
            inside,
            stored: (pixels.width(), pixels.height()),
            orientation: decode::orientation(file),
            inverted: false,
            frame: 0.0,
        })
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
            orientation: 1,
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
        self.upright().0 + 2.0 * self.border()
    }

    /// Its height.
    pub fn height(&self) -> f64 {
        self.upright().1 + 2.0 * self.border()
    }

    /// Whether a point is inside. None beyond the edges is.
    pub fn contains(&self, x: f64, y: f64) -> bool {
        let within = (0.0..self.width()).contains(&x) && (0.0..self.height()).contains(&y);
        within && self.is_inked(x - self.border(), y - self.border()) != self.inverted
    }

    fn is_inked(&self, x: f64, y: f64) -> bool {
        let (width, height) = self.stored;
        let (across, down) = if self.orientation >= 5 { (y, x) } else { (x, y) };
        if !((0.0..width.into()).contains(&across) && (0.0..height.into()).contains(&down)) {
            return false;
        }
        let (column, row) = (across as u32, down as u32);
        let column =
            if matches!(self.orientation, 2 | 3 | 7 | 8) { width - 1 - column } else { column };
        let row = if matches!(self.orientation, 3 | 4 | 6 | 7) { height - 1 - row } else { row };
        self.inside[(row * width + column) as usize]
    }

    fn upright(&self) -> (f64, f64) {
        let (width, height) = (self.stored.0.into(), self.stored.1.into());
        if self.orientation >= 5 { (height, width) } else { (width, height) }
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
