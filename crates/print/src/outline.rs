//! Decoding what a request names: a picture's file, a text file of signs, or words.

use asobi_formats::{ReadError, decode_text};
use asobi_request::{Decoded, File, RequestError, Source};

use crate::silhouette::paint_letters;
use crate::{Fonts, PrintError, read_picture};

/// The pixels or signs of a source, for [`Host::decode`](asobi_request::Host::decode).
///
/// # Errors
/// If the picture or the font cannot be read, or a letter is missing.
pub fn decode(source: Source<'_>, font: Option<&File>) -> Result<Decoded, RequestError> {
    let fonts = match font {
        Some(font) => Fonts::new().with_font(font.bytes.to_vec()),
        None => Ok(Fonts::new()),
    }?;
    let file = match source {
        Source::Words(words) => return Ok(Decoded::Pixels(paint_letters(words, &fonts)?)),
        Source::File(file) => &*file.bytes,
        Source::Signs(signs) => return Ok(Decoded::Signs(signs.into())),
        Source::Pixels(width, bytes) => return Decoded::of_canvas(width, bytes),
        _ => return Err(PrintError::NotAPicture.into()),
    };
    let fonts = fonts.with_installed();
    let pixels = match read_picture(file, &fonts) {
        Err(PrintError::NotAPicture) => match decode_text(file) {
            Ok(text) if text.contains("<svg") => read_picture(text.as_bytes(), &fonts),
            Ok(text) => return Ok(Decoded::Signs(text)),
            Err(ReadError::Binary) => Err(PrintError::NotAPicture),
            Err(error) => return Err(RequestError::caused_by(error)),
        },
        pixels => pixels,
    };
    Ok(Decoded::Pixels(pixels?))
}

impl From<PrintError> for RequestError {
    fn from(error: PrintError) -> Self {
        let advice = match error {
            PrintError::NotAPicture => Some("save it as a PNG, or type # for each cell"),
            PrintError::MissingLetter { .. } => Some("set `font` to a font file that has it"),
            PrintError::TooManyPixels { .. } => Some("save a smaller copy"),
            _ => None,
        };
        advice.into_iter().fold(Self::caused_by(error), Self::with_advice)
    }
}
