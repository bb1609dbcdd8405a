//! Cutting what a request names: a picture's file, a text file of signs, or words.

use asobi_formats::{ReadError, decode_text};
use asobi_request::{Outline, RequestError, Source};
use meikyuu_core::{Mask, Stencil};

use crate::{Fonts, PrintError, Silhouette};

/// The mask of an outline, for [`Host::cut`](asobi_request::Host::cut).
///
/// # Errors
/// If the picture or the font cannot be read, a letter is missing, or no cells are left.
pub fn cut(outline: &Outline<'_>, stencil: Stencil) -> Result<Mask, RequestError> {
    let fonts = match outline.font {
        Some(font) => Fonts::new().with_font(font.bytes.to_vec()),
        None => Ok(Fonts::new()),
    }?;
    let shape = match outline.source {
        Source::Words(words) => Silhouette::of_text(&words.replace("\\n", "\n"), &fonts),
        Source::File(file) => {
            let fonts = fonts.with_installed();
            match (Silhouette::of_picture(&file.bytes, &fonts), decode_text(&*file.bytes)) {
                (Err(PrintError::NotAPicture), Ok(text)) if text.contains("<svg") => {
                    Silhouette::of_picture(text.as_bytes(), &fonts)
                }
                (Err(PrintError::NotAPicture), Ok(text)) => {
                    return Ok(stencil.with_invert(outline.invert).text(&text)?);
                }
                (Err(PrintError::NotAPicture), Err(error))
                    if !matches!(error, ReadError::Binary) =>
                {
                    return Err(RequestError::caused_by(error));
                }
                (picture, _) => picture,
            }
        }
        _ => Err(PrintError::NotAPicture),
    };
    let shape = shape?.with_invert(outline.invert);
    Ok(stencil.picture(shape.width(), shape.height(), |x, y| shape.contains(x, y))?)
}

impl From<PrintError> for RequestError {
    fn from(error: PrintError) -> Self {
        let advice = match error {
            PrintError::NotAPicture => Some("save it as a PNG, or type # for each cell"),
            PrintError::MissingLetter { .. } => Some("give `font` a font that has it"),
            PrintError::TooManyPixels { .. } => Some("save a smaller copy"),
            _ => None,
        };
        advice.into_iter().fold(Self::caused_by(error), Self::with_advice)
    }
}
