use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::PathBuilder;
use rustybuzz::ttf_parser::{self, GlyphId, OutlineBuilder, Tag};

const BUNDLED: [&[u8]; 2] = [
    include_bytes!("../../fonts/AsobiSans-Regular.ttf"),
    include_bytes!("../../fonts/AsobiSans-Bold.ttf"),
];
/// Parsing takes far longer than setting a word.
static BUNDLED_PARSED: LazyLock<[Option<rustybuzz::Face<'static>>; 2]> =
    LazyLock::new(|| BUNDLED.map(|file| rustybuzz::Face::from_slice(file, 0)));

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

/// One face of a font file, with the weight that it takes if it is variable.
#[derive(Clone)]
pub(crate) struct Face {
    pub(crate) data: Data,
    pub(crate) index: u32,
    pub(crate) weight: Weight,
    is_bundled: bool,
}

impl Face {
    pub(super) fn new(data: Data, index: u32, weight: Weight) -> Option<Self> {
        Some(Self { data, index, weight, is_bundled: false }).filter(|face| face.parsed().is_some())
    }

    pub(super) fn bundled(weight: Weight) -> Self {
        Self { data: Arc::new(BUNDLED[weight as usize]), index: 0, weight, is_bundled: true }
    }

    pub(crate) fn parsed(&self) -> Option<Cow<'_, rustybuzz::Face<'_>>> {
        if self.is_bundled {
            return BUNDLED_PARSED[self.weight as usize].as_ref().map(Cow::Borrowed);
        }
        let mut face = rustybuzz::Face::from_slice((*self.data).as_ref(), self.index)?;
        face.set_variation(Tag::from_bytes(Weight::AXIS), self.weight.number().into());
        Some(Cow::Owned(face))
    }

    pub(super) fn has(&self, letter: char) -> bool {
        if self.is_bundled {
            return self.parsed().is_some_and(|face| face.glyph_index(letter).is_some());
        }
        has((*self.data).as_ref(), self.index, letter)
    }
}

impl PartialEq for Face {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.data, &other.data)
            && (self.index, self.weight) == (other.index, other.weight)
    }
}

/// Whether the face draws the letter in outline: a coloured emoji has no place in ink.
pub(super) fn has(data: &[u8], index: u32, letter: char) -> bool {
    ttf_parser::Face::parse(data, index).is_ok_and(|face| {
        let tables = face.tables();
        let outlined = tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some();
        let glyph = face.glyph_index(letter).filter(|&glyph| glyph != GlyphId(0));
        outlined && glyph.is_some_and(|glyph| !face.is_color_glyph(glyph))
    })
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
