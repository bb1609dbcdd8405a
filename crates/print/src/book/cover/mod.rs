//! The cover: back, spine and front on one sheet.

mod cards;
mod ground;

use asobi_draw::pages::Kind;
use asobi_draw::pages::layout::{Frame, Prose};

use self::ground::Palette;
use super::printer::BLEED;
use super::trim::INCH;
use super::{Layout, Warning};
use crate::pdf::{At, Canvas, Paper, Shade, Type, WHITE};
use crate::{Artwork, PrintError};

/// How far a picture's proportions may be from the front's, for it to fill the front.
const NEARLY_SAME: f64 = 1.12;
/// Of a capital letter, in ems.
const CAPITAL_HEIGHT: f64 = 0.73;

pub(super) const fn colour_of(kind: Kind) -> Shade {
    match kind {
        Kind::Maze => [0x17, 0x6b, 0x3f],
        Kind::Mines => [0xb3, 0x2d, 0x1f],
        Kind::Cable => [0x6d, 0x35, 0xa6],
        _ => [0x1a, 0x55, 0xa8],
    }
}

/// The parts of a cover, once it is cut.
struct Wrap {
    back: Frame,
    spine: Frame,
    front: Frame,
    bleed: f64,
    /// From the cut, and from a fold, to any text.
    margin: f64,
    /// What the design is measured in: about the front's width.
    unit: f64,
}

impl Wrap {
    /// The part of the front between these shares of its height.
    fn band(&self, from: f64, to: f64) -> Frame {
        let inside = self.front.inset(self.margin);
        inside.cut(from * inside.height, (1.0 - to) * inside.height)
    }

    fn stage(&self) -> Frame {
        self.band(0.34, 0.9)
    }

    /// Where a picture lies that fills the front up to the edges of the paper, if it is one.
    fn filled_by(&self, picture: &Artwork) -> Option<Frame> {
        let paper = Frame { width: self.front.width + self.bleed, ..self.front }
            .cut(-self.bleed, -self.bleed);
        let within = paper.holding(picture.size());
        let growth = (paper.width / within.width).max(paper.height / within.height);
        let (width, height) = (within.width * growth, within.height * growth);
        let top = paper.top - (height - paper.height) / 2.0;
        (growth < NEARLY_SAME).then_some(Frame {
            left: paper.centre() - width / 2.0,
            top,
            width,
            height,
        })
    }
}

impl Layout<'_> {
    fn wrap(&self) -> Wrap {
        let (trim, printer) = (self.book.trim(), self.book.printer());
        let page = Frame { left: 0.0, top: 0.0, width: trim.width, height: trim.height };
        let back = if printer.binds() { page } else { Frame { width: 0.0, ..page } };
        let spine = Frame { left: back.right(), width: self.spine_inches() * INCH, ..page };
        let unit = trim.width.min(trim.height / 1.3);
        Wrap {
            back,
            spine,
            front: Frame { left: spine.right(), ..page },
            bleed: if printer.binds() { BLEED } else { 0.0 },
            margin: (printer.cover().margin + 4.0).max(0.065 * unit),
            unit,
        }
    }

    pub(super) fn cover_paper(&self) -> Paper {
        let Wrap { front, bleed, .. } = self.wrap();
        let cut = Frame { left: bleed, top: bleed, width: front.right(), height: front.height };
        ((cut.width + 2.0 * bleed, cut.height + 2.0 * bleed), cut)
    }

    pub(super) fn cover_warning(&self) -> Option<Warning> {
        let (picture, wrap) = (self.book.cover.picture?, self.wrap());
        let frame = wrap.filled_by(picture).unwrap_or_else(|| cards::inside(wrap.stage()));
        Warning::if_coarse(picture, frame, None)
    }

    pub(super) fn draw_cover(&self, canvas: &mut Canvas<'_, '_>) -> Result<(), PrintError> {
        let (book, wrap) = (&self.book, self.wrap());
        let kind = book.items().next().ok_or(PrintError::NoPuzzles)?.figure.kind();
        let palette = Palette::of(book.cover.colour.unwrap_or(colour_of(kind)));
        let whole = Frame { width: wrap.front.right(), ..wrap.back }.inset(-wrap.bleed);
        let filling = book.cover.picture.and_then(|it| Some((it, wrap.filled_by(it)?)));
        if let Some((picture, frame)) = filling {
            canvas.artwork(picture, frame)?;
        }
        // The ground also hides what of that picture reaches past the fold.
        let end = if filling.is_some() { wrap.front.left } else { whole.right() };
        ground::draw(canvas, Frame { width: end - whole.left, ..whole }, kind, wrap.unit, &palette);
        match (filling, book.cover.picture) {
            (Some(_), _) => {}
            (_, Some(picture)) => cards::picture(canvas, picture, wrap.stage(), &palette)?,
            _ => cards::fan(canvas, book, wrap.stage(), &palette)?,
        }
        if !book.cover.hides_title {
            self.draw_front(canvas, &wrap, &palette, filling.is_some())?;
        }
        if book.printer().binds() {
            self.draw_back(canvas, &wrap, &palette)?;
            self.draw_spine(canvas, wrap.spine, wrap.margin, &palette)?;
        }
        Ok(())
    }

    fn draw_front(
        &self,
        canvas: &mut Canvas<'_, '_>,
        wrap: &Wrap,
        palette: &Palette,
        on_picture: bool,
    ) -> Result<(), PrintError> {
        let (book, unit, fonts) = (&self.book, wrap.unit, canvas.fonts());
        let style = |style: Type, shade| style.in_shade(shade).at_scale(book.scale);
        let (head, middle) = (wrap.band(0.0, 0.31), At::Centre(wrap.front.centre()));
        let width = head.width - if on_picture { 0.08 * unit } else { 0.0 };
        let (small, subtitle) = style(Type::bold(0.05 * unit), palette.accent).display(
            book.subtitle,
            (width, 2),
            fonts,
        )?;
        let under = subtitle.len() as f64 * 1.25 * small.size
            + if subtitle.is_empty() { 0.0 } else { 0.02 * unit };
        let mut size = 0.19 * unit;
        let (large, title, height) = loop {
            let (large, title) =
                style(Type::bold(size), palette.ink).display(book.title, (width, 3), fonts)?;
            let height = title.len() as f64 * 1.06 * large.size + under;
            if height <= head.height || large.size <= book.scale.least() {
                break (large, title, height);
            }
            size = 0.94 * large.size;
        };
        let top = head.top + (head.height - height).max(0.0) / 2.0;
        if on_picture {
            let plate = Frame { top, height, ..head }.cut(-0.025 * unit, -0.035 * unit);
            canvas.plates([plate], 0.03 * unit, palette.ground);
        }
        canvas.lines(&title, (large, 1.06 * large.size), middle, top + 0.85 * large.size)?;
        canvas.lines(
            &subtitle,
            (small, 1.25 * small.size),
            middle,
            top + height - under + 0.02 * unit + small.size,
        )?;

        let foot = wrap.band(0.92, 1.0);
        let line =
            if book.author.trim().is_empty() { book.grades() } else { book.author.to_owned() };
        let (name, lines) = style(Type::bold(0.045 * unit), palette.ink).display(
            &line,
            (foot.width - 0.06 * unit, 1),
            fonts,
        )?;
        let more = 1.2 * name.size * (lines.len() as f64 - 1.0);
        let baseline = foot.bottom() - 0.25 * name.size - more;
        // A band up to the fold would show how far a printer's folds wander.
        let plate =
            Frame { top: baseline - 1.15 * name.size, height: 1.6 * name.size + more, ..foot };
        canvas.plates([plate], 0.03 * unit, palette.deep);
        canvas.lines(&lines, (name, 1.2 * name.size), middle, baseline)?;
        if on_picture { Ok(()) } else { cards::badge(canvas, book, wrap.stage(), unit, palette) }
    }

    fn draw_back(
        &self,
        canvas: &mut Canvas<'_, '_>,
        wrap: &Wrap,
        palette: &Palette,
    ) -> Result<(), PrintError> {
        let (book, unit, rules) = (&self.book, wrap.unit, self.book.printer().cover());
        let (inside, (width, height)) = (wrap.back.inset(wrap.margin), rules.barcode);
        let corner = wrap.back.inset(rules.margin);
        let barcode =
            Frame { left: corner.right() - width, top: corner.bottom() - height, width, height };
        canvas.bar(barcode.inset(-1.0), WHITE);

        let (middle, fonts) = (At::Centre(inside.centre()), canvas.fonts());
        let heading = Type::bold(0.075 * unit).in_shade(palette.ink).at_scale(book.scale);
        let (heading, lines) = heading.display(book.title, (inside.width, 2), fonts)?;
        let end = canvas.lines(
            &lines,
            (heading, 1.15 * heading.size),
            middle,
            inside.top + 0.03 * unit + heading.size,
        )?;
        let facts = Type::bold(0.04 * unit).in_shade(palette.accent).at_scale(book.scale);
        let (facts, lines) = facts.display(
            &format!("{}\n{}", book.count_line(), book.grades()),
            (inside.width, 3),
            fonts,
        )?;
        let end = canvas.lines(&lines, (facts, 1.3 * facts.size), middle, end)?;

        let rest = Frame { top: end, height: barcode.top - 0.05 * unit - end, ..inside };
        let text =
            if book.cover.back.is_empty() { book.words.say("back") } else { book.cover.back };
        let column = rest.inset(0.04 * unit);
        let style = Type::regular(if text.len() < 300 { 0.042 } else { 0.032 } * unit)
            .in_shade(palette.ink);
        let (style, lines) = style.at_scale(book.scale).fitted(text, column, fonts)?;
        let leading = Prose::LEADING * style.size;
        let plate = Frame { height: lines.len() as f64 * leading + 0.08 * unit, ..rest };
        canvas.plates([plate], 0.03 * unit, palette.deep);
        canvas.lines(&lines, (style, leading), middle, column.top + style.size)?;
        let room = rest.cut(plate.height + 0.05 * unit, 0.0);
        if room.height > 0.22 * unit { cards::row(canvas, book, room, palette) } else { Ok(()) }
    }

    /// Capitals fit a thinner spine than letters that hang below their line.
    fn draw_spine(
        &self,
        canvas: &mut Canvas<'_, '_>,
        spine: Frame,
        margin: f64,
        palette: &Palette,
    ) -> Result<(), PrintError> {
        let (book, rules) = (&self.book, self.book.printer().cover());
        let (title, room) = (book.title.to_uppercase(), spine.width - 2.0 * rules.spine_margin);
        let ems = if title.is_ascii() && !title.contains([',', 'Q', '(']) {
            CAPITAL_HEIGHT
        } else {
            1.15
        };
        let size = (room / ems).min(20.0);
        if book.bound(self.pages()) < rules.fewest_pages_for_spine_text || size < book.scale.least()
        {
            return Ok(());
        }
        canvas.bar(spine.cut(-BLEED, -BLEED), palette.ground);
        let (length, fonts) = (spine.height - 2.0 * margin, canvas.fonts());
        let style = Type::bold(size).in_shade(palette.ink).at_scale(book.scale);
        let both = format!("{title}   ·   {}", book.author.to_uppercase());
        let has_room = both.chars().filter(|it| !it.is_ascii()).count() == 1
            && style.width(&both, fonts)? <= length;
        let line = if has_room && !book.author.trim().is_empty() { both } else { title };
        let (style, line) = style.on_one_line(&line, length, fonts)?;
        let (x, y) = (spine.centre(), spine.height / 2.0);
        let baseline = y + CAPITAL_HEIGHT * style.size / 2.0;
        canvas
            .turned(90.0, (x, y), |canvas| canvas.text(&line, style, At::Centre(x), baseline))
            .map(drop)
    }
}
