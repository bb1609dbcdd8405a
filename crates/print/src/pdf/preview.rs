//! One page as pixels, by the same calls that draw it in a PDF.

use asobi_draw::pages::layout::Setting;
use resvg::tiny_skia::{
    Color, FillRule, FilterQuality, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Transform,
};
use resvg::usvg::Tree;

use super::canvas::{Canvas, Target, Tools};
use super::file::Paper;
use super::shade::Shade;
use crate::artwork::Source;
use crate::fonts::Line;
use crate::{Artwork, Fonts, PrintError};

struct Painting {
    pixels: Pixmap,
    place: Transform,
    earlier: Vec<Transform>,
}

/// Paints what is left of the paper once it is cut, `width` pixels wide.
pub(crate) fn preview<'a>(
    (_, trim): Paper,
    width: u32,
    (fonts, setting): (&'a Fonts, &Setting),
    draw: impl FnOnce(&mut Canvas<'_, 'a>) -> Result<(), PrintError>,
) -> Result<Pixmap, PrintError> {
    let scale = f64::from(width.max(1)) / trim.width;
    let height = (trim.height * scale).ceil() as u32;
    PrintError::check_pixels(width.into(), height.into())?;
    let mut pixels = Pixmap::new(width.max(1), height).ok_or(PrintError::Blank)?;
    pixels.fill(Color::WHITE);
    let place = Transform::from_scale(scale as f32, scale as f32);
    let mut painting = Painting { pixels, place, earlier: Vec::new() };
    draw(&mut Canvas::new(&mut painting, &mut Tools::new(fonts, setting)))?;
    Ok(painting.pixels)
}

impl Target for Painting {
    fn push(&mut self, transform: Transform) {
        self.earlier.push(self.place);
        self.place = self.place.pre_concat(transform);
    }

    fn pop(&mut self) {
        self.place = self.earlier.pop().unwrap_or_default();
    }

    fn fill(&mut self, path: &Path, [red, green, blue]: Shade) {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        self.pixels.fill_path(path, &paint, FillRule::Winding, self.place, None);
    }

    fn write(
        &mut self,
        line: &Line,
        size: f32,
        shade: Shade,
        (x, y): (f32, f32),
    ) -> Result<(), PrintError> {
        let mut path = PathBuilder::new();
        line.trace(&mut path, (x / size, y / size));
        let path = path.finish().and_then(|path| path.transform(Transform::from_scale(size, size)));
        path.iter().for_each(|path| self.fill(path, shade));
        Ok(())
    }

    fn drawing(&mut self, tree: &Tree) -> Result<(), PrintError> {
        resvg::render(tree, self.place, &mut self.pixels.as_mut());
        Ok(())
    }

    fn artwork(&mut self, artwork: &Artwork) -> Result<(), PrintError> {
        match &*artwork.0 {
            Source::Drawing(tree) => return self.drawing(tree),
            Source::Pixels { pixels, .. } => {
                let paint =
                    PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
                self.pixels.draw_pixmap(0, 0, pixels.as_ref(), &paint, self.place, None);
            }
        }
        Ok(())
    }
}
