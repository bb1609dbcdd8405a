//! The pixels of a PNG, JPEG or SVG file.

use std::io::Cursor;

use resvg::tiny_skia::{IntSize, Pixmap};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{colorspace::ColorSpace, options::DecoderOptions};

use crate::svg::{Reader, paint};
use crate::{Fonts, PrintError};

/// The longer side of an SVG, in pixels.
const SVG_PIXELS: f32 = 1600.0;

pub(super) fn decode(file: &[u8], fonts: &Fonts) -> Result<Pixmap, PrintError> {
    match bitmap_format(file) {
        Some(format) => {
            check_size(file)?;
            let decoded = if format == "PNG" { png(file) } else { jpeg(file) };
            decoded.map_err(|cause| PrintError::damaged(format, cause))
        }
        None => svg(str::from_utf8(file).map_err(|_| PrintError::NotAPicture)?, fonts),
    }
}

/// The EXIF orientation, from 1 to 8: how a camera was held.
pub(super) fn orientation(file: &[u8]) -> u32 {
    let exif =
        exif::Reader::new().continue_on_error(true).read_from_container(&mut Cursor::new(file));
    let exif = exif.or_else(|error| error.distill_partial_result(drop)).ok();
    let field =
        exif.as_ref().and_then(|exif| exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY));
    field
        .and_then(|field| field.value.get_uint(0))
        .filter(|turn| (1..=8).contains(turn))
        .unwrap_or(1)
}

fn bitmap_format(file: &[u8]) -> Option<&'static str> {
    match file {
        [0x89, b'P', b'N', b'G', ..] => Some("PNG"),
        [0xff, 0xd8, ..] => Some("JPEG"),
        _ => None,
    }
}

fn check_size(file: &[u8]) -> Result<(), PrintError> {
    let other = || PrintError::damaged("SVG", "it holds a picture that is not PNG or JPEG");
    let format = bitmap_format(file).ok_or_else(other)?;
    let size = imagesize::blob_size(file)
        .map_err(|_| PrintError::damaged(format, "its header is damaged or cut short"))?;
    PrintError::check_pixels(size.width as u64, size.height as u64)
}

fn png(file: &[u8]) -> Result<Pixmap, String> {
    Pixmap::decode_png(file).map_err(|error| error.to_string())
}

fn jpeg(file: &[u8]) -> Result<Pixmap, String> {
    let longest = u16::MAX.into();
    let options = DecoderOptions::default().set_max_width(longest).set_max_height(longest);
    let options = options.jpeg_set_out_colorspace(ColorSpace::RGBA);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(file), options);
    // Cameras pad their headers, which is harmless; a damaged scan would be painted grey.
    decoder.decode_headers().map_err(|error| error.to_string())?;
    decoder.set_options(options.set_strict_mode(true));
    let pixels = decoder.decode().map_err(|_| "it is damaged or cut short")?;
    let size = decoder.dimensions().and_then(|(w, h)| IntSize::from_wh(w as u32, h as u32));
    Ok(size
        .and_then(|size| Pixmap::from_vec(pixels, size))
        .ok_or("its colours are of an unknown kind")?)
}

fn svg(text: &str, fonts: &Fonts) -> Result<Pixmap, PrintError> {
    if !text.contains("<svg") {
        return Err(PrintError::NotAPicture);
    }
    let mut reader = Reader::new(fonts.for_svg(text.contains("<text")));
    reader.check_embedded = check_size;
    let tree = reader.read(text.trim_start_matches('\u{feff}').trim_start())?;
    let size = tree.size();
    paint(&tree, (SVG_PIXELS * (size.width() / size.height()).min(1.0)).round() as u32)
}
