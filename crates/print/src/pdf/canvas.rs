//! Drawing on a page, in points from the top left corner of the trimmed page.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use asobi_draw::pages::layout::{
    Frame, HAIRLINE, Prose, Scale, Setting, Slot, without_end_pictures,
};
use resvg::tiny_skia::{Path, PathBuilder, Transform};
use resvg::usvg::Tree;

use super::shade::Shade;
use super::text::Type;
use crate::fonts::Line;
use crate::svg::Reader;
use crate::{Artwork, Fonts, PrintError};

/// What a canvas draws on: a page of a PDF, or pixels. Pictures come at their own size.
pub(super) trait Target {
    fn push(&mut self, transform: Transform);
    fn pop(&mut self);
    fn fill(&mut self, path: &Path, shade: Shade);
    fn write(
        &mut self,
        line: &Line,
        size: f32,
        shade: Shade,
        start: (f32, f32),
    ) -> Result<(), PrintError>;
    fn drawing(&mut self, tree: &Tree) -> Result<(), PrintError>;
    fn artwork(&mut self, artwork: &Artwork) -> Result<(), PrintError>;
}

/// What the pages of one file share.
pub(super) struct Tools<'a> {
    fonts: &'a Fonts,
    reader: Reader,
    setting: Setting,
    /// By their SVG.
    end_pictures: HashMap<String, Artwork>,
}

pub(crate) struct Canvas<'a, 'b> {
    target: &'a mut dyn Target,
    tools: &'a mut Tools<'b>,
}

/// Which part of a line of text is at the given place.
#[derive(Clone, Copy)]
pub(crate) enum At {
    Left(f64),
    Centre(f64),
    Right(f64),
}

impl<'a> Tools<'a> {
    pub(super) fn new(fonts: &'a Fonts, setting: &Setting) -> Self {
        Self {
            fonts,
            reader: Reader::new(Fonts::new().for_svg(false)),
            setting: setting.clone(),
            end_pictures: HashMap::new(),
        }
    }
}

impl<'a, 'b> Canvas<'a, 'b> {
    pub(super) fn new(target: &'a mut dyn Target, tools: &'a mut Tools<'b>) -> Self {
        Self { target, tools }
    }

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
        let x = match at {
            At::Left(x) => x,
            At::Centre(x) => x - width / 2.0,
            At::Right(x) => x - width,
        };
        self.target.write(&line, style.size as f32, style.shade, (x as f32, baseline as f32))?;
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

    /// Sets sentences within their frame, smaller if the font is wider than was reckoned.
    pub(crate) fn prose(
        &mut self,
        prose: &Prose,
        at: At,
        (shade, scale): (Shade, Scale),
    ) -> Result<(), PrintError> {
        let style = Type::regular(prose.size).in_shade(shade).at_scale(scale);
        let (style, lines) = style.fitted(&prose.text, prose.frame, self.fonts())?;
        self.lines(&lines, (style, Prose::LEADING * style.size), at, prose.frame.top + style.size)
            .map(drop)
    }

    /// A thin line across the frame, at its top.
    pub(crate) fn rule(&mut self, frame: Frame, shade: Shade) {
        self.bar(Frame { height: HAIRLINE, ..frame }, shade);
    }

    pub(crate) fn bar(&mut self, frame: Frame, shade: Shade) {
        self.plates([frame], 0.0, shade);
    }

    /// Rectangles with round corners.
    pub(crate) fn plates(
        &mut self,
        frames: impl IntoIterator<Item = Frame>,
        radius: f64,
        shade: Shade,
    ) {
        // How far from a corner the handles of a quarter circle lie.
        const HANDLE: f32 = 0.4477;
        let (mut path, round) = (PathBuilder::new(), radius as f32);
        for frame in frames {
            let [left, top, right, bottom] =
                [frame.left, frame.top, frame.right(), frame.bottom()].map(|edge| edge as f32);
            path.move_to(left + round, top);
            // Each corner, with the way that its edge arrives.
            for (x, y, dx, dy) in [
                (right, top, 1., 0.),
                (right, bottom, 0., 1.),
                (left, bottom, -1., 0.),
                (left, top, 0., -1.),
            ] {
                let (dx, dy) = (dx * round, dy * round);
                path.line_to(x - dx, y - dy);
                if round > 0.0 {
                    let (hx, hy) = (HANDLE * dx, HANDLE * dy);
                    path.cubic_to(x - hx, y - hy, x - hy, y + hx, x - dy, y + dx);
                }
            }
            path.close();
        }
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
        let Frame { left, width, height, .. } = slot.picture;
        let (degrees, top, width, height) = match slot.turned {
            true => (-90.0, slot.picture.bottom(), height, width),
            false => (0.0, slot.picture.top, width, height),
        };
        let (svg, frame) = (slot.svg(&self.tools.setting), Frame { left, top, width, height });
        let (svg, pictures) = without_end_pictures(&svg, frame);
        self.turned(degrees, (left, top), |canvas| {
            canvas.svg(&svg, frame)?;
            pictures.into_iter().try_for_each(|(svg, frame)| {
                let artwork = match canvas.tools.end_pictures.entry(svg) {
                    Entry::Occupied(known) => known.get().clone(),
                    Entry::Vacant(new) => {
                        let tree = canvas.tools.reader.read(new.key())?;
                        new.insert(Artwork::of_tree(tree)).clone()
                    }
                };
                // It stays upright beside a maze that lies along the page.
                let middle = (frame.centre(), frame.top + frame.height / 2.0);
                canvas.turned(-degrees, middle, |canvas| canvas.artwork(&artwork, frame))
            })
        })
    }

    /// One of our own pictures, which fills the frame.
    pub(crate) fn svg(&mut self, svg: &str, frame: Frame) -> Result<(), PrintError> {
        let tree = self.tools.reader.read(svg)?;
        let size = (tree.size().width().into(), tree.size().height().into());
        self.within(filling(frame, size), |canvas| canvas.target.drawing(&tree))
    }

    /// As large as fits, in the middle of the frame.
    pub(crate) fn artwork(&mut self, artwork: &Artwork, frame: Frame) -> Result<(), PrintError> {
        let size = artwork.size();
        self.within(filling(frame.holding(size), size), |canvas| canvas.target.artwork(artwork))
    }

    /// Draws turned clockwise about a point.
    pub(crate) fn turned<T>(
        &mut self,
        degrees: f64,
        (x, y): (f64, f64),
        draw: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.within(Transform::from_rotate_at(degrees as f32, x as f32, y as f32), draw)
    }

    pub(super) fn shifted<T>(&mut self, origin: Frame, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.within(Transform::from_translate(origin.left as f32, origin.top as f32), draw)
    }

    fn within<T>(&mut self, transform: Transform, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.target.push(transform);
        let drawn = draw(self);
        self.target.pop();
        drawn
    }

    fn fill(&mut self, path: PathBuilder, shade: Shade) {
        path.finish().iter().for_each(|path| self.target.fill(path, shade));
    }
}

fn filling(frame: Frame, (width, height): (f64, f64)) -> Transform {
    let place = Transform::from_translate(frame.left as f32, frame.top as f32);
    place.pre_scale((frame.width / width) as f32, (frame.height / height) as f32)
}
