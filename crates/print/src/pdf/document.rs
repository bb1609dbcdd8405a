//! Opening and closing a PDF, and one that holds a single picture.

use krilla::geom::Size;
use krilla::page::PageSettings;
use krilla::{Document, SerializeSettings};
use krilla_svg::{SurfaceExt, SvgSettings};

use crate::svg::Reader;
use crate::{Fonts, PrintError};

const POINTS_PER_PIXEL: f32 = 0.75;

/// Converts an SVG picture to a vector PDF of one page, as large as the picture.
///
/// # Errors
/// If the SVG cannot be read, or has a letter that the bundled font lacks.
pub fn pdf(svg: &str) -> Result<Vec<u8>, PrintError> {
    let tree = Reader::new(Fonts::new().for_svg(false)).read(svg)?;
    let size =
        size(tree.size().width() * POINTS_PER_PIXEL, tree.size().height() * POINTS_PER_PIXEL)?;
    let mut document = new_document();
    let mut page = document.start_page_with(PageSettings::new(size));
    page.surface().draw_svg(&tree, size, SvgSettings::default());
    page.finish();
    finish(document)
}

pub(super) fn new_document() -> Document {
    Document::new_with(SerializeSettings { enable_tagging: false, ..SerializeSettings::default() })
}

pub(super) fn finish(document: Document) -> Result<Vec<u8>, PrintError> {
    // All that can be wrong by now is a font that will not be embedded.
    document.finish().map_err(|error| PrintError::damaged("font", error))
}

pub(super) fn size(width: f32, height: f32) -> Result<Size, PrintError> {
    Size::from_wh(width, height).ok_or_else(|| PrintError::damaged("SVG", "it has no size"))
}
