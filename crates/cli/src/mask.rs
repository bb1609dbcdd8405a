//! The flags that cut a puzzle to a picture or to words.

use std::path::{Path, PathBuf};

use asobi_formats::{ReadError, decode_text};
use asobi_print::{Fonts, PrintError, Silhouette};
use clap::Args;
use meikyuu_core::{Limits, Mask, MaskError, Stencil};

use crate::failure::{Failure, Outcome, warn};
use crate::input;

const MOST_FILE_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, Default, Args)]
#[command(group = clap::ArgGroup::new("outline"))]
pub(crate) struct MaskFlags {
    /// Cut it to a picture (what is dark, or else opaque), or to a text file of # signs
    #[arg(long, value_name = "FILE", group = "outline")]
    mask: Option<PathBuf>,

    /// Cut it to bold letters; \n starts a new line
    #[arg(long, value_name = "WORDS", group = "outline", allow_hyphen_values = true)]
    text: Option<String>,

    /// A TrueType or OpenType font for letters [default: ours, with Latin, Greek and Cyrillic]
    #[arg(long, value_name = "FILE")]
    pub(crate) font: Option<PathBuf>,

    /// Swap the inside and outside of --mask or --text
    #[arg(long, requires = "outline")]
    invert: bool,
}

impl MaskFlags {
    pub(crate) const fn given(&self) -> bool {
        self.mask.is_some() || self.text.is_some()
    }

    /// The mask that the flags name, if they name one. Dropped specks are told on standard error.
    pub(crate) fn cut(&self, stencil: Stencil) -> Outcome<Option<Mask>> {
        let mask = if let Some(path) = &self.mask {
            let file = read_whole(path)?;
            self.cut_file(&file, stencil).map_err(|failure| failure.at(input::name_of(path)))?
        } else if let Some(words) = &self.text {
            let letters = Silhouette::of_text(&words.replace("\\n", "\n"), &self.fonts()?);
            let cut = self.cut_silhouette(letters, stencil);
            cut.map_err(|failure| failure.at("--text"))?
        } else {
            return Ok(None);
        };
        match mask.specks() {
            0 => {}
            1 => warn("dropped 1 speck of under 4 cells from the mask"),
            specks => warn(format_args!("dropped {specks} specks of under 4 cells from the mask")),
        }
        Ok(Some(mask))
    }

    fn fonts(&self) -> Outcome<Fonts> {
        fonts(self.font.as_deref())
    }

    fn cut_file(&self, file: &[u8], stencil: Stencil) -> Outcome<Mask> {
        let fonts = self.fonts()?.with_installed();
        let picture = Silhouette::of_picture(file, &fonts);
        if !matches!(picture, Err(PrintError::NotAPicture)) {
            return self.cut_silhouette(picture, stencil);
        }
        let text = decode_text(file).map_err(|error| match error {
            ReadError::Binary => Failure::from(PrintError::NotAPicture)
                .with_advice("save it as a PNG, or type # for each cell"),
            _ => error.into(),
        })?;
        if text.contains("<svg") {
            return self.cut_silhouette(Silhouette::of_picture(text.as_bytes(), &fonts), stencil);
        }
        stencil.with_invert(self.invert).text(&text).map_err(uncut)
    }

    fn cut_silhouette(
        &self,
        read: Result<Silhouette, PrintError>,
        stencil: Stencil,
    ) -> Outcome<Mask> {
        let shape = read.map_err(unprintable)?.with_invert(self.invert);
        stencil.picture(shape.width(), shape.height(), |x, y| shape.contains(x, y)).map_err(uncut)
    }
}

/// The bundled font, after that of `--font`.
pub(crate) fn fonts(path: Option<&Path>) -> Outcome<Fonts> {
    let Some(path) = path else { return Ok(Fonts::new()) };
    let fonts = Fonts::new().with_font(read_whole(path)?);
    fonts.map_err(|error| Failure::from(error).at(input::name_of(path)))
}

fn uncut(error: MaskError) -> Failure {
    match error {
        MaskError::TooLarge { cells, limit, .. }
            if limit <= Limits::DEFAULT.maze_cells()
                && cells <= Limits::LARGE.maze_cells().into() =>
        {
            Failure::from(error).with_advice("add --large to raise the limit")
        }
        _ => error.into(),
    }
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
