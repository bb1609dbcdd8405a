//! From an outline to a mask.

use alloc::format;

use meikyuu_core::{Cutout, Inside, Limits, Mask, MaskError, Stencil, wrap_name};

use super::{CELLS, INSIDE, LEGEND, Outline, TEXT, THRESHOLD};
use crate::error::quoted;
use crate::{Decoded, File, Given, Problem, RequestError, Result, Source};

impl Given<'_> {
    /// The outline's mask. Dropped specks are a warning.
    pub(crate) fn cut(&self, outline: &Outline<'_>, stencil: Stencil) -> Result<Mask> {
        let cells = self.number(CELLS)?;
        let size = self.keys().find(|key| matches!(key.name, "size" | "width"));
        self.keep_apart(&[CELLS], size.as_slice())?;
        let stencil =
            cells.into_iter().fold(stencil, Stencil::with_cells).with_invert(outline.invert);
        let (inside, threshold, legend) = (self.inside()?, self.threshold()?, self.parsed(LEGEND)?);
        let cut = || match (self.decoded(outline.source, outline.font)?, outline.source) {
            (Decoded::Pixels(letters), Source::Words(_)) => {
                Ok(stencil.cut(&Cutout::of_letters(&letters)?)?)
            }
            (Decoded::Pixels(_), _) if legend.is_some() => {
                Err(RequestError::clash("`legend` is for typed signs, and this is a picture"))
            }
            (Decoded::Pixels(pixels), _) => {
                Ok(stencil.cut(&Cutout::find(&pixels, inside, threshold)?)?)
            }
            _ if self.has_any(&[INSIDE, THRESHOLD]) => Err(RequestError::clash(
                "`inside` and `threshold` are for a picture, and this is text",
            )),
            (Decoded::Signs(signs), _) => {
                Ok(stencil.text_with(&signs, &legend.unwrap_or_default())?)
            }
        };
        let mask = cut().map_err(|error: RequestError| outline.source.named_in(error))?;
        if let specks @ 1.. = mask.specks() {
            let noun = if specks == 1 { "speck" } else { "specks" };
            self.host.warn(&format!("dropped {specks} {noun} of under 4 cells from the mask"))?;
        }
        Ok(mask)
    }

    fn inside(&self) -> Result<Inside> {
        let Some(name) = self.text(INSIDE)? else { return Ok(Inside::Auto) };
        let known = Inside::ALL.iter().find(|it| it.name().eq_ignore_ascii_case(name.trim()));
        known.copied().ok_or_else(|| {
            let words = format!("`inside` must be one of {}, not ", super::insides().join(", "));
            RequestError::clash(words).then_text(quoted(name)).of_key(INSIDE, Problem::Value)
        })
    }

    fn threshold(&self) -> Result<Option<u8>> {
        self.number(THRESHOLD)?.map(u8::try_from).transpose().map_err(|_| {
            RequestError::clash("`threshold` must be from 0 to 255")
                .of_key(THRESHOLD, Problem::Value)
        })
    }

    pub(super) fn decoded(&self, source: Source<'_>, font: Option<&File>) -> Result<Decoded> {
        match source {
            Source::Signs(signs) => Ok(Decoded::Signs(signs.into())),
            Source::Pixels(width, bytes) => Decoded::of_canvas(width, bytes),
            Source::File(_) => self.host.decode(source, font),
            Source::Words(words) => self.host.decode(Source::Words(&wrap_name(words)), font),
        }
    }
}

impl Source<'_> {
    pub(super) fn named_in(self, error: RequestError) -> RequestError {
        match self {
            Self::File(file) => error.at(&file.name),
            Self::Words(_) => error.at_key(TEXT),
            _ => error,
        }
    }
}

impl From<MaskError> for RequestError {
    fn from(error: MaskError) -> Self {
        let advice = match error {
            MaskError::TooLarge { cells, limit, .. }
                if limit <= Limits::DEFAULT.maze_cells()
                    && cells <= Limits::LARGE.maze_cells().into() =>
            {
                "add `large` to raise the limit"
            }
            MaskError::TooThin | MaskError::Corridor | MaskError::CellsMissed { .. } => {
                "ask for more `cells`; for a line drawing, try `inside` filled"
            }
            MaskError::NoCellSign | MaskError::UnclearSign { .. } => {
                "or name the signs with `legend`, such as X=off,.=on"
            }
            MaskError::NothingClear => "try `inside` dark or light",
            _ => return Self::caused_by(error),
        };
        Self::caused_by(error).with_advice(advice)
    }
}
