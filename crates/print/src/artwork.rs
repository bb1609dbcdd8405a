//! The maker's own pictures, as a press takes them: with nothing see-through.

use std::fmt;
use std::sync::Arc;

use asobi_draw::pages::layout::Frame;
use resvg::tiny_skia::{IntSize, Pixmap};
use resvg::usvg::{BlendMode, Group, Node, Paint, Tree};

use crate::silhouette::{Bitmap, drawing};
use crate::{Fonts, PrintError};

/// The longer side of a drawing that must be painted, in pixels: the first that can be in time.
const SIDES: [f32; 4] = [2560.0, 1280.0, 640.0, 320.0];

/// A picture for a book or its cover. A PDF stores it once, however many pages show it.
#[derive(Clone)]
pub struct Artwork(pub(crate) Arc<Source>);

pub(crate) enum Source {
    Drawing(Box<Tree>),
    Pixels {
        /// Upright, on white.
        pixels: Pixmap,
        /// The same, far smaller, if the file was a JPEG that a PDF can hold as it is.
        jpeg: Option<Arc<Vec<u8>>>,
    },
}

impl Artwork {
    /// Reads a PNG, JPEG, GIF, WebP, BMP or SVG file. The fonts are for text in an SVG.
    ///
    /// # Errors
    /// If the file is none of those, is damaged, or is past a limit.
    pub fn new(file: &[u8], fonts: &Fonts) -> Result<Self, PrintError> {
        let bitmap = match Bitmap::read(file, PrintError::check_pixels) {
            Err(PrintError::NotAPicture) => match drawing::parse(file, fonts)? {
                tree if is_opaque(tree.root()) && drawing::is_bearable(&tree, SIDES[3]) => {
                    return Ok(Self::of_tree(tree));
                }
                tree => Bitmap::of_painting(drawing::painted(&tree, &SIDES)?),
            },
            bitmap => bitmap?,
        };
        let (width, height) = bitmap.size();
        let on_white = |[red, green, blue, alpha]: [u8; 4]| {
            let lit = |shade: u8| 255 - (u16::from(255 - shade) * u16::from(alpha) / 255) as u8;
            [lit(red), lit(green), lit(blue), 255]
        };
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let bytes = places.flat_map(|(x, y)| on_white(bitmap.pixel(x, y))).collect();
        let pixels = IntSize::from_wh(width, height).and_then(|size| Pixmap::from_vec(bytes, size));
        let jpeg = file.starts_with(&[0xff, 0xd8]) && bitmap.is_upright();
        let jpeg = jpeg.then(|| Arc::new(file.to_vec()));
        Ok(Self(Arc::new(Source::Pixels { pixels: pixels.ok_or(PrintError::Blank)?, jpeg })))
    }

    pub(crate) fn of_tree(tree: Tree) -> Self {
        Self(Arc::new(Source::Drawing(Box::new(tree))))
    }

    pub(crate) fn size(&self) -> (f64, f64) {
        match &*self.0 {
            Source::Drawing(tree) => (tree.size().width().into(), tree.size().height().into()),
            Source::Pixels { pixels, .. } => (pixels.width().into(), pixels.height().into()),
        }
    }

    /// Its pixels to the inch when it fills the frame, unless it is a drawing.
    pub(crate) fn dpi(&self, frame: Frame) -> Option<f64> {
        matches!(*self.0, Source::Pixels { .. }).then(|| self.size().0 * 72.0 / frame.width)
    }
}

impl fmt::Debug for Artwork {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Artwork").field("size", &self.size()).finish_non_exhaustive()
    }
}

fn is_opaque(group: &Group) -> bool {
    let is_solid = |paint: &Paint| match paint {
        Paint::Color(_) => true,
        Paint::LinearGradient(blend) => blend.stops().iter().all(|it| it.opacity().get() == 1.0),
        Paint::RadialGradient(blend) => blend.stops().iter().all(|it| it.opacity().get() == 1.0),
        Paint::Pattern(_) => false,
    };
    let is_plain = group.opacity().get() == 1.0
        && group.mask().is_none()
        && group.blend_mode() == BlendMode::Normal
        && !group.isolate();
    is_plain
        && group.children().iter().all(|node| match node {
            Node::Group(group) => is_opaque(group),
            Node::Text(text) => is_opaque(text.flattened()),
            Node::Image(_) => false,
            Node::Path(path) => {
                path.fill().is_none_or(|it| it.opacity().get() == 1.0 && is_solid(it.paint()))
                    && path
                        .stroke()
                        .is_none_or(|it| it.opacity().get() == 1.0 && is_solid(it.paint()))
            }
        })
}
