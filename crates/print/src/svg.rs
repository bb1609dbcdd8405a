//! Reading SVG, and painting it as pixels.

use std::sync::{Arc, Mutex, PoisonError};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{FontResolver, ImageHrefResolver, Options, Tree, fontdb};

use crate::{Fonts, PrintError, markup};

const USUAL_SIDE: f32 = 4096.0;

/// Paints an SVG picture as a PNG file, `width` pixels wide, or else at twice its own size, within
/// 4,096 pixels a side.
///
/// # Errors
/// If the SVG cannot be read, has a letter that the bundled font lacks, or would be over
/// [`MOST_PIXELS`](crate::MOST_PIXELS).
pub fn png(svg: &str, width: Option<u32>) -> Result<Vec<u8>, PrintError> {
    let tree = Reader::new(Fonts::new().for_svg(false)).read(svg)?;
    let size = tree.size();
    let scale = (USUAL_SIDE / size.width().max(size.height())).min(2.0);
    let width = width.unwrap_or((size.width() * scale).round() as u32);
    paint(&tree, width)?.encode_png().map_err(|error| PrintError::damaged("PNG", error))
}

pub(crate) fn paint(tree: &Tree, width: u32) -> Result<Pixmap, PrintError> {
    let (size, width) = (tree.size(), width.max(1));
    let height = (width as f32 * size.height() / size.width()).round().max(1.0);
    let too_many = PrintError::TooManyPixels { width: width.into(), height: height as u64 };
    PrintError::check_pixels(width.into(), height as u64)?;
    let mut pixels = Pixmap::new(width, height as u32).ok_or(too_many)?;
    let scale = Transform::from_scale(width as f32 / size.width(), height / size.height());
    resvg::render(tree, scale, &mut pixels.as_mut());
    Ok(pixels)
}

/// Reads SVG without opening any other file.
pub(crate) struct Reader {
    fonts: Arc<fontdb::Database>,
    /// Judges a picture that the SVG holds inside it. The default takes none.
    pub(crate) check_embedded: Box<Judge>,
    /// Rules that come before the picture's own.
    pub(crate) style_sheet: Option<&'static str>,
}

type Judge = dyn Fn(&[u8]) -> Result<(), PrintError> + Send + Sync;

impl Reader {
    pub(crate) fn new(fonts: fontdb::Database) -> Self {
        let check_embedded = |_: &[u8]| Err(PrintError::damaged("SVG", "it holds another picture"));
        Self { fonts: Arc::new(fonts), check_embedded: Box::new(check_embedded), style_sheet: None }
    }

    pub(crate) fn read(&self, svg: &str) -> Result<Tree, PrintError> {
        markup::check(svg)?;
        // The parser passes over a picture or letter that it cannot get, and that would change the result.
        let refusal = Mutex::new(None);
        let refuse = |error| *refusal.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
        let unpack = ImageHrefResolver::default_data_resolver();
        let image_href_resolver = ImageHrefResolver {
            resolve_data: Box::new(|mime, data, options| {
                (self.check_embedded)(&data).map_err(refuse).ok()?;
                unpack(mime, data, options)
            }),
            resolve_string: Box::new(|_, _| {
                refuse(PrintError::damaged("SVG", "it links to another file; embed that picture"));
                None
            }),
        };
        let find_font = FontResolver::default_fallback_selector();
        let font_resolver = FontResolver {
            select_fallback: Box::new(|letter, tried, fonts| {
                let missing = PrintError::MissingLetter { letter };
                find_font(letter, tried, fonts).ok_or(missing).map_err(refuse).ok()
            }),
            ..FontResolver::default()
        };
        let (fontdb, style_sheet) = (self.fonts.clone(), self.style_sheet.map(Into::into));
        let options = Options {
            fontdb,
            font_resolver,
            image_href_resolver,
            style_sheet,
            ..Options::default()
        };
        let tree =
            Tree::from_str(svg, &options).map_err(|error| PrintError::damaged("SVG", error))?;
        let refused = refusal.lock().unwrap_or_else(PoisonError::into_inner).take();
        refused.map_or(Ok(tree), Err)
    }
}
