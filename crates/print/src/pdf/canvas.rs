//! Drawing on the pages of a PDF, in points from the top left corner of the trimmed page.

use asobi_draw::pages::layout::{Frame, HAIRLINE, Setting, Slot};
use krilla::color::{luma, rgb};
use krilla::geom::{PathBuilder, Point, Rect, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use krilla_svg::{SurfaceExt, SvgSettings};

use super::document::{finish, new_document, size};
use super::shade::Shade;
use super::text::Type;
use crate::fonts::{Face, Line, Weight};
use crate::svg::Reader;
use crate::{Fonts, PrintError};

/// A PDF of many pages.
pub(crate) struct Pages<'a> {
    document: krilla::Document,
    tools: Tools<'a>,
}

struct Tools<'a> {
    fonts: &'a Fonts,
    embedded: Vec<(Face, Font)>,
    reader: Reader,
    setting: &'a Setting,
}

pub(crate) struct Canvas<'a, 'b> {
    surface: Surface<'a>,
    tools: &'a mut Tools<'b>,
}

/// Which part of a line of text is at the given place.
#[derive(Clone, Copy)]
pub(crate) enum At {
    Left(f64),
    Centre(f64),
    Right(f64),
}

impl<'a> Pages<'a> {
    pub(crate) fn new(metadata: Metadata, fonts: &'a Fonts, setting: &'a Setting) -> Self {
        let mut document = new_document();
        document.set_metadata(metadata.creator("Asobi".to_owned()));
        let reader = Reader::new(Fonts::new().for_svg(false));
        Self { document, tools: Tools { fonts, embedded: Vec::new(), reader, setting } }
    }

    /// Adds a page of `paper`, which is cut down to `trim`.
    pub(crate) fn add(
        &mut self,
        paper: (f64, f64),
        trim: Frame,
        draw: impl FnOnce(&mut Canvas<'_, 'a>) -> Result<(), PrintError>,
    ) -> Result<(), PrintError> {
        let settings = PageSettings::new(size(paper.0 as f32, paper.1 as f32)?);
        let mut page = self.document.start_page_with(settings.with_trim_box(rect(trim)));
        Canvas { surface: page.surface(), tools: &mut self.tools }.shifted(trim, draw)
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>, PrintError> {
        finish(self.document)
    }
}

impl<'b> Canvas<'_, 'b> {
    pub(crate) const fn fonts(&self) -> &'b Fonts {
        self.tools.fonts
    }

    /// Sets one line, and gives its width.
    pub(crate) fn text(
        &mut self,
        text: &str,
        style: Type,
        at: At,
        baseline: f64,
    ) -> Result<f64, PrintError> {
        let line = Line::new(text, style.weight, self.tools.fonts)?;
        let width = f64::from(line.width()) * style.size;
        let mut x = match at {
            At::Left(x) => x,
            At::Centre(x) => x - width / 2.0,
            At::Right(x) => x - width,
        } as f32;
        self.set_shade(style.shade);
        for run in &line.runs {
            let glyphs = run.glyphs.iter().map(|glyph| {
                let (id, (right, up)) = (GlyphId::new(glyph.id.into()), glyph.offset);
                KrillaGlyph::new(id, glyph.advance, right, up, 0.0, glyph.letters.clone(), None)
            });
            let (glyphs, font) = (glyphs.collect::<Vec<_>>(), self.tools.embed(&run.face)?);
            let (start, size) = (Point::from_xy(x, baseline as f32), style.size as f32);
            self.surface.draw_glyphs(start, &glyphs, font, &run.text, size, false);
            x += run.width() * size;
        }
        Ok(width)
    }

    /// Sets lines one under another, and gives the baseline of the line that would come next.
    pub(crate) fn lines(
        &mut self,
        lines: &[String],
        (style, leading): (Type, f64),
        at: At,
        baseline: f64,
    ) -> Result<f64, PrintError> {
        lines.iter().try_fold(baseline, |baseline, line| {
            self.text(line, style, at, baseline).map(|_| baseline + leading)
        })
    }

    /// A thin line across the frame, at its top.
    pub(crate) fn rule(&mut self, frame: Frame, shade: Shade) {
        self.bar(Frame { height: HAIRLINE, ..frame }, shade);
    }

    pub(crate) fn bar(&mut self, frame: Frame, shade: Shade) {
        let mut path = PathBuilder::new();
        rect(frame).into_iter().for_each(|rect| path.push_rect(rect));
        self.fill(path, shade);
    }

    /// A row of stars that stand on the baseline, `step` apart.
    pub(crate) fn stars(
        &mut self,
        count: u8,
        (left, baseline): (f64, f64),
        step: f64,
        shade: Shade,
    ) {
        let (mut path, radius) = (PathBuilder::new(), 0.46 * step);
        for star in 0..count {
            let (x, y) = (left + radius + f64::from(star) * step, baseline - 0.66 * radius);
            for point in 0..10 {
                let reach = if point % 2 == 0 { radius } else { 0.45 * radius };
                let (sine, cosine) = (f64::from(point) * std::f64::consts::PI / 5.0).sin_cos();
                let (x, y) = ((x + reach * sine) as f32, (y - reach * cosine) as f32);
                if point == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
            }
            path.close();
        }
        self.fill(path, shade);
    }

    pub(crate) fn picture(&mut self, slot: &Slot<'_>) -> Result<(), PrintError> {
        let tree = self.tools.reader.read(&slot.svg(self.tools.setting))?;
        let Frame { width, height, .. } = slot.picture;
        let (width, height) = (width as f32, height as f32);
        let (size, turn) = match slot.turned {
            true => (size(height, width)?, Transform::from_row(0.0, -1.0, 1.0, 0.0, 0.0, height)),
            false => (size(width, height)?, Transform::identity()),
        };
        self.shifted(slot.picture, |canvas| {
            canvas.surface.push_transform(&turn);
            canvas.surface.draw_svg(&tree, size, SvgSettings::default());
            canvas.surface.pop();
        });
        Ok(())
    }

    fn shifted<T>(&mut self, origin: Frame, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.surface
            .push_transform(&Transform::from_translate(origin.left as f32, origin.top as f32));
        let drawn = draw(self);
        self.surface.pop();
        drawn
    }

    fn fill(&mut self, path: PathBuilder, shade: Shade) {
        self.set_shade(shade);
        path.finish().iter().for_each(|path| self.surface.draw_path(path));
    }

    /// Greys go in as such, so that a press prints them with black alone.
    fn set_shade(&mut self, [red, green, blue]: Shade) {
        let paint: Paint = if red == green && green == blue {
            luma::Color::new(red).into()
        } else {
            rgb::Color::new(red, green, blue).into()
        };
        self.surface.set_fill(Some(Fill { paint, ..Fill::default() }));
    }
}

impl Tools<'_> {
    fn embed(&mut self, face: &Face) -> Result<Font, PrintError> {
        if let Some((_, font)) = self.embedded.iter().find(|(known, _)| known == face) {
            return Ok(font.clone());
        }
        let is_variable = face.tables().is_variable();
        let weight = is_variable.then(|| (Tag::new(Weight::AXIS), face.weight.number().into()));
        let font = Font::new_variable(face.data().into(), face.index, weight.as_slice());
        let font = font.ok_or(PrintError::NotAFont)?;
        self.embedded.push((face.clone(), font.clone()));
        Ok(font)
    }
}

fn rect(frame: Frame) -> Option<Rect> {
    Rect::from_xywh(frame.left as f32, frame.top as f32, frame.width as f32, frame.height as f32)
}
