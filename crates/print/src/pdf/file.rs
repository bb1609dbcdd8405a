//! A PDF of many pages, which stores each font and picture once.

use std::sync::Arc;

use asobi_draw::pages::layout::{Frame, Setting};
use krilla::color::{luma, rgb};
use krilla::geom::{self, Point, Rect};
use krilla::graphic::Graphic;
use krilla::image::{BitsPerComponent, CustomImage, Image, ImageColorspace};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, Paint};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Path, PathSegment, Pixmap, Transform};
use resvg::usvg::Tree;

use super::canvas::{Canvas, Target, Tools};
use super::document::{finish, new_document, size};
use super::shade::Shade;
use crate::artwork::Source;
use crate::fonts::{Face, Line, Weight};
use crate::{Artwork, Fonts, PrintError};

/// A sheet of paper, and where on it the cut page lies.
pub(crate) type Paper = ((f64, f64), Frame);

pub(crate) struct Pages<'a> {
    document: krilla::Document,
    stored: Stored,
    tools: Tools<'a>,
}

#[derive(Default)]
struct Stored {
    fonts: Vec<(Face, Font)>,
    pictures: Vec<(Artwork, Graphic)>,
}

struct PdfPage<'a> {
    surface: Surface<'a>,
    stored: &'a mut Stored,
}

impl<'a> Pages<'a> {
    pub(crate) fn new(metadata: Metadata, fonts: &'a Fonts, setting: &Setting) -> Self {
        let mut document = new_document();
        document.set_metadata(metadata.creator("Asobi".to_owned()));
        Self { document, stored: Stored::default(), tools: Tools::new(fonts, setting) }
    }

    pub(crate) fn add(
        &mut self,
        ((width, height), trim): Paper,
        draw: impl FnOnce(&mut Canvas<'_, 'a>) -> Result<(), PrintError>,
    ) -> Result<(), PrintError> {
        let cut = Rect::from_xywh(
            trim.left as f32,
            trim.top as f32,
            trim.width as f32,
            trim.height as f32,
        );
        let settings = PageSettings::new(size(width as f32, height as f32)?).with_trim_box(cut);
        let mut page = self.document.start_page_with(settings);
        let mut target = PdfPage { surface: page.surface(), stored: &mut self.stored };
        Canvas::new(&mut target, &mut self.tools).shifted(trim, draw)
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>, PrintError> {
        finish(self.document)
    }
}

impl Target for PdfPage<'_> {
    fn push(&mut self, Transform { sx, ky, kx, sy, tx, ty }: Transform) {
        self.surface.push_transform(&geom::Transform::from_row(sx, ky, kx, sy, tx, ty));
    }

    fn pop(&mut self) {
        self.surface.pop();
    }

    fn fill(&mut self, path: &Path, shade: Shade) {
        let mut copy = geom::PathBuilder::new();
        for segment in path.segments() {
            match segment {
                PathSegment::MoveTo(to) => copy.move_to(to.x, to.y),
                PathSegment::LineTo(to) => copy.line_to(to.x, to.y),
                PathSegment::QuadTo(by, to) => copy.quad_to(by.x, by.y, to.x, to.y),
                PathSegment::CubicTo(a, b, to) => copy.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                PathSegment::Close => copy.close(),
            }
        }
        self.set_shade(shade);
        copy.finish().iter().for_each(|path| self.surface.draw_path(path));
    }

    fn write(
        &mut self,
        line: &Line,
        size: f32,
        shade: Shade,
        (mut x, y): (f32, f32),
    ) -> Result<(), PrintError> {
        self.set_shade(shade);
        for run in &line.runs {
            let glyphs = run.glyphs.iter().map(|glyph| {
                let (id, (right, up)) = (GlyphId::new(glyph.id.into()), glyph.offset);
                KrillaGlyph::new(id, glyph.advance, right, up, 0.0, glyph.letters.clone(), None)
            });
            let (glyphs, font) = (glyphs.collect::<Vec<_>>(), self.stored.font(&run.face)?);
            self.surface.draw_glyphs(Point::from_xy(x, y), &glyphs, font, &run.text, size, false);
            x += run.width() * size;
        }
        Ok(())
    }

    fn drawing(&mut self, tree: &Tree) -> Result<(), PrintError> {
        let size = size(tree.size().width(), tree.size().height())?;
        self.surface.draw_svg(tree, size, SvgSettings::default());
        Ok(())
    }

    fn artwork(&mut self, artwork: &Artwork) -> Result<(), PrintError> {
        let known =
            self.stored.pictures.iter().find(|(known, _)| Arc::ptr_eq(&known.0, &artwork.0));
        let graphic = match known {
            Some((_, graphic)) => graphic.clone(),
            None => self.store(artwork)?,
        };
        self.surface.draw_graphic(graphic);
        Ok(())
    }
}

impl PdfPage<'_> {
    fn store(&mut self, artwork: &Artwork) -> Result<Graphic, PrintError> {
        let (width, height) = artwork.size();
        let (size, mut stream) =
            (size(width as f32, height as f32)?, self.surface.stream_builder());
        let mut surface = stream.surface();
        match &*artwork.0 {
            Source::Drawing(tree) => {
                surface.draw_svg(
                    tree,
                    size,
                    SvgSettings { embed_text: false, ..SvgSettings::default() },
                );
            }
            Source::Pixels { pixels, jpeg } => {
                let packed =
                    jpeg.clone().and_then(|file| Image::from_jpeg(file.into(), false).ok());
                let image =
                    packed.map_or_else(|| Image::from_custom(Opaque::of(pixels), false), Ok);
                surface.draw_image(
                    image.map_err(|cause| PrintError::damaged("picture", cause))?,
                    size,
                );
            }
        }
        surface.finish();
        let graphic = Graphic::new(stream.finish(), false);
        self.stored.pictures.push((artwork.clone(), graphic.clone()));
        Ok(graphic)
    }

    /// Greys go in as such, so that a press prints them with black alone.
    fn set_shade(&mut self, [red, green, blue]: Shade) {
        let paint: Paint = if red == green && green == blue {
            luma::Color::new(red).into()
        } else {
            rgb::Color::new(red, green, blue).into()
        };
        self.surface.set_fill(Some(Fill { paint, rule: FillRule::NonZero, ..Fill::default() }));
    }
}

impl Stored {
    fn font(&mut self, face: &Face) -> Result<Font, PrintError> {
        if let Some((_, font)) = self.fonts.iter().find(|(known, _)| known == face) {
            return Ok(font.clone());
        }
        let is_variable = face.tables().is_variable();
        let weight = is_variable.then(|| (Tag::new(Weight::AXIS), face.weight.number().into()));
        let font = Font::new_variable(face.data().into(), face.index, weight.as_slice());
        let font = font.ok_or(PrintError::NotAFont)?;
        self.fonts.push((face.clone(), font.clone()));
        Ok(font)
    }
}

/// Pixels without an alpha channel, which a press would count as transparency.
#[derive(Clone, Hash)]
struct Opaque {
    shades: Vec<u8>,
    size: (u32, u32),
    is_grey: bool,
}

impl Opaque {
    fn of(picture: &Pixmap) -> Self {
        let (pixels, _) = picture.data().as_chunks::<4>();
        let is_grey = pixels.iter().all(|[red, green, blue, _]| red == green && green == blue);
        let shades = pixels.iter().flat_map(|pixel| &pixel[..if is_grey { 1 } else { 3 }]);
        Self {
            shades: shades.copied().collect(),
            size: (picture.width(), picture.height()),
            is_grey,
        }
    }
}

impl CustomImage for Opaque {
    fn color_channel(&self) -> &[u8] {
        &self.shades
    }

    fn alpha_channel(&self) -> Option<&[u8]> {
        None
    }

    fn bits_per_component(&self) -> BitsPerComponent {
        BitsPerComponent::Eight
    }

    fn size(&self) -> (u32, u32) {
        self.size
    }

    fn icc_profile(&self) -> Option<&[u8]> {
        None
    }

    fn color_space(&self) -> ImageColorspace {
        if self.is_grey { ImageColorspace::Luma } else { ImageColorspace::Rgb }
    }
}
