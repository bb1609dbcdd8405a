//! The keys that cut a puzzle to a picture or to words, which mines, mazes and arrows share.

#[cfg(feature = "masks")]
mod cut;
#[cfg(feature = "mazes")]
mod scenery;

use alloc::format;
use alloc::vec::Vec;

#[cfg(feature = "mazes")]
pub(crate) use scenery::SCENERY;

use crate::{File, Given, Group, Key, Kind, RequestError, Result, Source, Value};

pub(crate) const MASK: &Key = &Key::new(
    "mask",
    Kind::Picture,
    "Cut it to the figure in a picture, or to a text file of # signs",
);
pub(crate) const TEXT: &Key =
    &Key::new("text", Kind::Words, "Cut it to bold letters; \\n starts a new line");
const FONT: &Key = &Key::new("font", Kind::File, "A TrueType or OpenType font for letters")
    .with_default("ours, with Latin, Greek and Cyrillic");
const INVERT: &Key =
    &Key::new("invert", Kind::Switch, "Swap the inside and outside of `mask` or `text`");

const INSIDE: &Key = &Key::new(
    "inside",
    Kind::Name(insides),
    "Which part of a picture is the figure, if not what a person would cut out",
);
const THRESHOLD: &Key =
    &Key::new("threshold", Kind::Number, "The lightest shade that is dark, from 0 to 255");
pub(crate) const LEGEND: &Key = &Key::new(
    "legend",
    Kind::Text("SIGNS"),
    "What signs mean: in a typed mask, as X=off,.=on; in a maze's file, as 0=wall,1=floor",
);
const CELLS: &Key = &Key::new("cells", Kind::Number, "Cut `mask` or `text` into about N cells");

const CUTTING: [&Key; 5] = [INVERT, INSIDE, THRESHOLD, LEGEND, CELLS];

pub(crate) const OUTLINE: Group = Group {
    title: Some("An outline of your own"),
    keys: &[MASK, TEXT, FONT, INVERT, INSIDE, THRESHOLD, LEGEND, CELLS],
};

fn insides() -> Vec<&'static str> {
    #[cfg(feature = "masks")]
    return crate::key::names(meikyuu_core::Inside::ALL, meikyuu_core::Inside::name);
    #[cfg(not(feature = "masks"))]
    Vec::new()
}

/// What a puzzle is to be cut to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outline<'a> {
    pub(crate) source: Source<'a>,
    /// The font to try first, for words and for text in an SVG.
    font: Option<&'a File>,
    invert: bool,
}

impl Given<'_> {
    /// The outline that the keys name, if they name one.
    pub(crate) fn outline(&self) -> Result<Option<Outline<'_>>> {
        self.keep_apart(&[MASK], &[TEXT])?;
        self.keep_apart(&[TEXT], &[INSIDE, THRESHOLD, LEGEND])?;
        let mask = self.source(MASK)?;
        let font =
            self.read(FONT, |it| if let Value::File(file) = it { Some(file) } else { None })?;
        let Some(source) = mask.or(self.text(TEXT)?.map(Source::Words)) else {
            let is_of_file =
                |key: &Key| key.name == LEGEND.name && self.keys().any(|it| it.name == "file");
            let stray = CUTTING.into_iter().find(|key| self.has_any(&[key]) && !is_of_file(key));
            return stray.map_or(Ok(None), |key| {
                Err(RequestError::clash(format!("`{}` needs `mask` or `text`", key.name)))
            });
        };
        Ok(Some(Outline { source, font, invert: self.is_on(INVERT) }))
    }

    /// Whether any key says how to cut.
    pub(crate) fn cuts_anew(&self) -> bool {
        self.has_any(&CUTTING)
    }

    fn source(&self, key: &Key) -> Result<Option<Source<'_>>> {
        self.read(key, |value| match value {
            Value::File(file) => Some(Source::File(file)),
            Value::Text(signs) => Some(Source::Signs(signs)),
            Value::Pixels { width, bytes } => Some(Source::Pixels(*width, bytes)),
            Value::List(_) => None,
        })
    }
}
