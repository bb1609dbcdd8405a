//! The options that cut a puzzle to a picture or words.

use asobi_formats::{ReadError, decode_text};
use asobi_print::{Fonts, PrintError, Silhouette};
use meikyuu_core::{Mask, Stencil};
use pyo3::prelude::*;

use crate::flags::Flags;
use crate::refusal::{OrRefuse, refused};

/// The mask that the options name, if they name one. Files and arrays arrive as bytes.
pub(crate) fn cut(
    flags: &mut Flags<'_>,
    stencil: impl FnOnce() -> PyResult<Stencil>,
) -> PyResult<Option<Mask>> {
    let (source, words) =
        (flags.typed::<Vec<u8>>("mask", "bytes")?, flags.typed::<String>("text", "a str")?);
    let (font, invert) = (flags.typed::<Vec<u8>>("font", "a path")?, flags.switch("invert")?);
    let fonts = || font.into_iter().try_fold(Fonts::new(), Fonts::with_font).or_refuse();
    let mask = match (source, words) {
        (None, None) if invert => return Err(refused("invert needs a mask or text")),
        (None, None) => return Ok(None),
        (Some(_), Some(_)) => return Err(refused("give mask or text, not both")),
        (None, Some(words)) => traced(Silhouette::of_text(&words, &fonts()?), stencil()?, invert)?,
        (Some(file), None) => of_file(&file, &fonts()?.with_installed(), stencil()?, invert)?,
    };
    if mask.specks() > 0 {
        let warning = format!("specks of under 4 cells dropped from the mask: {}", mask.specks());
        flags.py().import("warnings")?.call_method1("warn", (warning, flags.py().None(), 2))?;
    }
    Ok(Some(mask))
}

fn of_file(file: &[u8], fonts: &Fonts, stencil: Stencil, invert: bool) -> PyResult<Mask> {
    match (Silhouette::of_picture(file, fonts), decode_text(file)) {
        (Err(PrintError::NotAPicture), Ok(text)) if text.contains("<svg") => {
            traced(Silhouette::of_picture(text.as_bytes(), fonts), stencil, invert)
        }
        (Err(PrintError::NotAPicture), Ok(text)) => {
            stencil.with_invert(invert).text(&text).or_refuse()
        }
        (Err(PrintError::NotAPicture), Err(error)) if !matches!(error, ReadError::Binary) => {
            Err(error).or_refuse()
        }
        (picture, _) => traced(picture, stencil, invert),
    }
}

fn traced(read: Result<Silhouette, PrintError>, stencil: Stencil, invert: bool) -> PyResult<Mask> {
    let shape = read.or_refuse()?.with_invert(invert);
    stencil.picture(shape.width(), shape.height(), |x, y| shape.contains(x, y)).or_refuse()
}
