//! The files of masks and fonts.

use std::path::Path;

use asobi_print::{Fonts, PrintError};

use crate::failure::{Failure, Outcome};
use crate::input;

const MOST_FILE_BYTES: usize = 64 << 20;

/// The bundled font, after that of `--font`.
pub(crate) fn fonts(path: Option<&Path>) -> Outcome<Fonts> {
    let Some(path) = path else { return Ok(Fonts::new()) };
    let fonts = Fonts::new().with_font(read_whole(path)?);
    fonts.map_err(|error| Failure::from(error).at(input::name_of(path)))
}

pub(crate) fn unprintable(error: PrintError) -> Failure {
    match error {
        PrintError::MissingLetter { .. } => {
            Failure::from(error).with_advice("give --font FILE a font that has it")
        }
        PrintError::TooManyPixels { .. } => Failure::from(error).with_advice("save a smaller copy"),
        _ => error.into(),
    }
}

pub(crate) fn read_whole(path: &Path) -> Outcome<Vec<u8>> {
    let file = input::read(path, MOST_FILE_BYTES)?;
    if file.len() > MOST_FILE_BYTES {
        let message = format!("the file is over the limit of {} MiB", MOST_FILE_BYTES >> 20);
        return Err(Failure::refused(message).at(input::name_of(path)));
    }
    Ok(file)
}
