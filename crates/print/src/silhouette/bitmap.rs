//! The pixels of a PNG, JPEG, GIF, WebP or BMP file.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage,
};
use resvg::tiny_skia::Pixmap;

use crate::PrintError;

/// What 64 million pixels take at eight bits a colour, and 48 million without alpha at sixteen.
const MOST_BYTES: usize = 288_000_000;

/// A decoded picture, read as its camera was held.
pub(crate) struct Bitmap {
    stored: DynamicImage,
    /// As in EXIF, from 1 to 8.
    orientation: u8,
}

impl Bitmap {
    /// Decodes a file, if `admit` takes its width and height.
    pub(crate) fn read(
        file: &[u8],
        admit: impl FnOnce(u64, u64) -> Result<(), PrintError>,
    ) -> Result<Self, PrintError> {
        let (format, name) = format_of(file).ok_or(PrintError::NotAPicture)?;
        let cut_short = || PrintError::damaged(name, "it is damaged or cut short");
        let damaged = |error| match error {
            ImageError::Unsupported(_) | ImageError::Limits(_) => PrintError::damaged(name, error),
            _ => cut_short(),
        };
        let reader = ImageReader::with_format(Cursor::new(file), format);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        admit(width.into(), height.into())?;
        PrintError::check_count("bytes of pixels", decoder.total_bytes() as usize, MOST_BYTES)?;
        if width == 0 || height == 0 || format == ImageFormat::Jpeg && !is_whole_jpeg(file) {
            return Err(cut_short());
        }
        let orientation = decoder.orientation().map_or(1, Orientation::to_exif);
        Ok(Self { stored: DynamicImage::from_decoder(decoder).map_err(damaged)?, orientation })
    }

    pub(crate) fn of_painting(painting: Pixmap) -> Self {
        let (width, height) = (painting.width(), painting.height());
        let pixels = RgbaImage::from_raw(width, height, painting.take_demultiplied());
        Self { stored: pixels.unwrap_or_default().into(), orientation: 1 }
    }

    pub(crate) fn size(&self) -> (u32, u32) {
        let (width, height) = self.stored.dimensions();
        if self.orientation >= 5 { (height, width) } else { (width, height) }
    }

    pub(crate) const fn is_upright(&self) -> bool {
        self.orientation == 1
    }

    /// Red, green, blue and alpha. Turning each place costs less than turning a large photo.
    pub(crate) fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        let (width, height) = self.stored.dimensions();
        let (x, y) = if self.orientation >= 5 { (y, x) } else { (x, y) };
        let x = if matches!(self.orientation, 2 | 3 | 7 | 8) { width - 1 - x } else { x };
        let y = if matches!(self.orientation, 3 | 4 | 6 | 7) { height - 1 - y } else { y };
        let at = y as usize * width as usize + x as usize;
        match &self.stored {
            DynamicImage::ImageRgba8(pixels) => pixels.as_raw().as_chunks().0[at],
            DynamicImage::ImageRgb8(pixels) => {
                let [red, green, blue] = pixels.as_raw().as_chunks().0[at];
                [red, green, blue, u8::MAX]
            }
            rarer => rarer.get_pixel(x, y).0,
        }
    }
}

fn format_of(file: &[u8]) -> Option<(ImageFormat, &'static str)> {
    let format = image::guess_format(file).ok()?;
    let name = match format {
        ImageFormat::Png => "PNG",
        ImageFormat::Jpeg => "JPEG",
        ImageFormat::Gif => "GIF",
        ImageFormat::WebP => "WebP",
        ImageFormat::Bmp => "BMP",
        _ => return None,
    };
    Some((format, name))
}

/// Whether an end mark follows the headers. The decoder would paint what is missing grey.
fn is_whole_jpeg(file: &[u8]) -> bool {
    const SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let mut rest = &file[2..];
    loop {
        rest = match rest {
            [] => return false,
            [0xff, SCAN, scans @ ..] => return scans.windows(2).rev().any(|pair| pair == END),
            // A header may hold a whole thumbnail.
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or_default()
            }
            [_, later @ ..] => later,
        };
    }
}
