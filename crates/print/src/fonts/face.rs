use std::sync::Arc;

use resvg::tiny_skia::PathBuilder;
use rustybuzz::ttf_parser::{self, GlyphId, OutlineBuilder, Tag};

pub(crate) type Data = Arc<dyn AsRef<[u8]> + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub(crate) const AXIS: &[u8; 4] = b"wght";

    pub(crate) const fn number(self) -> u16 {
        match self {
            Self::Regular => 400,
            Self::Bold => 800,
        }
    }
}

type Tables<'a> = rustybuzz::Face<'a>;

self_cell::self_cell!(
    /// Parsing a font takes far longer than setting a word, so it is done once.
    struct Parsed {
        owner: Data,
        #[covariant]
        dependent: Tables,
    }
);

/// One face of a font file, with the weight that it takes if it is variable.
#[derive(Clone)]
pub(crate) struct Face {
    parsed: Arc<Parsed>,
    pub(crate) index: u32,
    pub(crate) weight: Weight,
}

impl Face {
    pub(super) fn new(data: Data, index: u32, weight: Weight) -> Option<Self> {
        let parsed = Parsed::try_new(data, |data| {
            let mut tables = Tables::from_slice((**data).as_ref(), index).ok_or(())?;
            tables.set_variation(Tag::from_bytes(Weight::AXIS), weight.number().into());
            Ok::<_, ()>(tables)
        });
        Some(Self { parsed: Arc::new(parsed.ok()?), index, weight })
    }

    pub(crate) fn data(&self) -> Data {
        self.parsed.borrow_owner().clone()
    }

    pub(crate) fn tables(&self) -> &Tables<'_> {
        self.parsed.borrow_dependent()
    }

    pub(super) fn has(&self, letter: char) -> bool {
        has(self.tables(), letter)
    }
}

impl PartialEq for Face {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.parsed, &other.parsed)
    }
}

/// Whether the face draws the letter in outline: a coloured emoji has no place in ink.
pub(super) fn has(face: &ttf_parser::Face<'_>, letter: char) -> bool {
    let tables = face.tables();
    let outlined = tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some();
    let glyph = face.glyph_index(letter).filter(|&glyph| glyph != GlyphId(0));
    outlined && glyph.is_some_and(|glyph| !face.is_color_glyph(glyph))
}

pub(super) fn is_in_colour(face: &ttf_parser::Face<'_>, letter: char) -> bool {
    let tables = face.tables();
    let has_colours = tables.colr.is_some() || tables.cbdt.is_some() || tables.sbix.is_some();
    has_colours && !letter.is_whitespace() && !has(face, letter)
}

/// Adds the outline of a glyph to a path, one unit to the em, y down.
pub(super) struct Tracer<'a> {
    pub(super) path: &'a mut PathBuilder,
    pub(super) origin: (f32, f32),
    pub(super) scale: f32,
}

impl Tracer<'_> {
    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        (self.origin.0 + x * self.scale, self.origin.1 - y * self.scale)
    }
}

impl OutlineBuilder for Tracer<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.place(x1, y1), self.place(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) =
            (self.place(x1, y1), self.place(x2, y2), self.place(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
