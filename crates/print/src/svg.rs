//! Reading SVG, and painting it as pixels.

use std::sync::{Arc, Mutex, PoisonError};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{FontResolver, ImageHrefResolver, Options, Tree, fontdb};

use crate::{Fonts, PrintError, markup};

const USUAL_SIDE: f32 = 4096.0;
/// An SVG has 96 to the inch.
const PIXELS_A_METRE: f32 = 96.0 / 0.0254;

/// Paints an SVG picture as a PNG file, `width` pixels wide. Without that it is as wide as the
/// picture's `data-pixels` says, or else twice its own size, within 4,096 pixels a side. The file
/// states the resolution at which it prints as large as the SVG.
///
/// # Errors
/// If the SVG cannot be read, has a letter that the bundled font lacks, or would be over
/// [`MOST_PIXELS`](crate::MOST_PIXELS).
pub fn png(svg: &str, width: Option<u32>) -> Result<Vec<u8>, PrintError> {
    let tree = Reader::new(Fonts::new().for_svg(false)).read(svg)?;
    let size = tree.size();
    let scale = (USUAL_SIDE / size.width().max(size.height())).min(2.0);
    let width =
        width.or_else(|| wanted_width(svg)).unwrap_or((size.width() * scale).round() as u32);
    let pixels = paint(&tree, width)?;
    let density = (pixels.width() as f32 / size.width() * PIXELS_A_METRE).round() as u32;
    encoded(pixels, density).map_err(|error| PrintError::damaged("PNG", error))
}

fn wanted_width(svg: &str) -> Option<u32> {
    let (_, value) = svg.split_once('>')?.0.split_once(" data-pixels=\"")?;
    value.split_once('"')?.0.parse().ok()
}

fn encoded(pixels: Pixmap, density: u32) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgba);
    let (xppu, yppu, unit) = (density, density, png::Unit::Meter);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu, yppu, unit }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.take_demultiplied())?;
    writer.finish()?;
    Ok(file)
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
