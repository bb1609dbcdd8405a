//! The keys that cut a puzzle to a picture or to words, which mines, mazes and arrows share.

#[cfg(feature = "masks")]
mod cut;

use crate::{File, Given, Group, Key, Kind, RequestError, Result, Value};

pub(crate) const MASK: &Key = &Key::new(
    "mask",
    Kind::Picture,
    "Cut it to a picture (what is dark, or else opaque), or to a text file of # signs",
);
pub(crate) const TEXT: &Key =
    &Key::new("text", Kind::Words, "Cut it to bold letters; \\n starts a new line");
const FONT: &Key = &Key::new("font", Kind::File, "A TrueType or OpenType font for letters")
    .with_default("ours, with Latin, Greek and Cyrillic");
const INVERT: &Key =
    &Key::new("invert", Kind::Switch, "Swap the inside and outside of `mask` or `text`");

pub(crate) const OUTLINE: Group =
    Group { title: Some("An outline of your own"), keys: &[MASK, TEXT, FONT, INVERT] };

/// What a puzzle is to be cut to.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Outline<'a> {
    /// The picture or the words.
    pub source: Source<'a>,
    /// The font to try first, for words and for text in an SVG.
    pub font: Option<&'a File>,
    /// Whether inside and outside are swapped.
    pub invert: bool,
}

/// What an outline is taken from.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Source<'a> {
    /// A picture's file, or a text file of signs.
    File(&'a File),
    /// Words, in which `\n` stands for a line end too.
    Words(&'a str),
    /// Lines of signs, with `#` for a cell.
    Signs(&'a str),
    /// Rows of so many pixels, of four bytes each.
    Pixels(u32, &'a [u8]),
}

impl Given<'_> {
    /// The outline that the keys name, if they name one.
    pub(crate) fn outline(&self) -> Result<Option<Outline<'_>>> {
        self.keep_apart(&[MASK], &[TEXT])?;
        let mask = self.read(MASK, |value| match value {
            Value::File(file) => Some(Source::File(file)),
            Value::Text(signs) => Some(Source::Signs(signs)),
            Value::Pixels { width, bytes } => Some(Source::Pixels(*width, bytes)),
            Value::List(_) => None,
        })?;
        let font =
            self.read(FONT, |it| if let Value::File(file) = it { Some(file) } else { None })?;
        let invert = self.is_on(INVERT);
        match mask.or(self.text(TEXT)?.map(Source::Words)) {
            None if invert => Err(RequestError::clash("`invert` needs `mask` or `text`")),
            source => Ok(source.map(|source| Outline { source, font, invert })),
        }
    }
}

pub(crate) fn cannot_cut() -> RequestError {
    RequestError::refused("pictures' files and words cannot be cut here")
        .with_advice("give `mask` as rows of signs")
}
