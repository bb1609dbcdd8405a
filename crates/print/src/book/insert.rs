//! Drawing the maker's own pages.

use asobi_draw::pages::layout::{Frame, Page, Prose};

use super::extras::Form;
use super::front::{self, OPENING};
use super::{Book, Insert};
use crate::PrintError;
use crate::pdf::{At, BLACK, Canvas, Shade, Type, WHITE};

/// Text shorter than this stands in the middle, as in a picture book.
const MOST_CENTRED_LETTERS: usize = 240;

impl Insert<'_> {
    /// Where its picture goes. That of a text takes what the words leave, from a fifth of the page.
    pub(super) fn picture_frame(&self, area: Frame, book: &Book<'_>) -> Frame {
        if self.form == Form::BelongsTo {
            return area.inset(0.16 * area.width).cut(0.0, 0.5 * area.height - 0.16 * area.width);
        }
        let body = self.body(area, book);
        let words = Prose::new(self.text, text_size(area, book), body).depth();
        let height = (body.height - words - 12.0).clamp(0.2 * body.height, 0.62 * body.height);
        let frame = Frame {
            top: body.top + 0.15 * (body.height - words - height).max(0.0),
            height,
            ..body
        };
        frame.inset(0.08 * height)
    }

    fn body(&self, area: Frame, book: &Book<'_>) -> Frame {
        let top = if self.title.is_empty() { 0.0 } else { OPENING };
        area.cut(top, area.bottom() - Page::body(area, book.scale).bottom())
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_, '_>,
        area: Frame,
        book: &Book<'_>,
        accent: Shade,
    ) -> Result<(), PrintError> {
        match self.form {
            Form::Notes => return front::notes(canvas, area, book),
            Form::BelongsTo => self.draw_owner(canvas, area, book, accent),
            Form::Text => self.draw_text(canvas, area, book, accent),
        }?;
        self.picture
            .map_or(Ok(()), |picture| canvas.artwork(picture, self.picture_frame(area, book)))
    }

    fn draw_text(
        &self,
        canvas: &mut Canvas<'_, '_>,
        area: Frame,
        book: &Book<'_>,
        accent: Shade,
    ) -> Result<(), PrintError> {
        if !self.title.is_empty() {
            front::open(canvas, area, self.title, accent, book.scale)?;
        }
        let body = self.body(area, book);
        let top = match self.picture {
            Some(_) => self.picture_frame(area, book).bottom() + 18.0,
            None => body.top + 8.0,
        };
        let is_short = self.text.chars().count() < MOST_CENTRED_LETTERS;
        let at = if is_short { At::Centre(body.centre()) } else { At::Left(body.left) };
        let (text, frame) = (self.text.to_owned(), body.cut(top - body.top, 0.0));
        let size = text_size(area, book) * if is_short { 1.0 } else { 0.75 };
        canvas.prose(&Prose { text, size, frame }, at, (BLACK, book.scale))
    }

    fn draw_owner(
        &self,
        canvas: &mut Canvas<'_, '_>,
        area: Frame,
        book: &Book<'_>,
        accent: Shade,
    ) -> Result<(), PrintError> {
        let unit = area.width.min(0.75 * area.height);
        let top = area.top + area.height * if self.picture.is_some() { 0.55 } else { 0.3 };
        let plate = Frame {
            left: area.centre() - 0.47 * unit,
            top,
            width: 0.94 * unit,
            height: 0.44 * unit,
        };
        canvas.plates([plate], 0.06 * unit, accent);
        canvas.plates([plate.inset(3.0)], 0.06 * unit - 3.0, WHITE);
        let inside = plate.inset(0.07 * unit);
        let style = Type::bold(0.07 * unit).in_shade(accent).at_scale(book.scale);
        let (style, lines) =
            style.display(book.words.say("belongs-to"), (inside.width, 2), canvas.fonts())?;
        canvas.lines(
            &lines,
            (style, 1.15 * style.size),
            At::Centre(area.centre()),
            inside.top + style.size,
        )?;
        canvas.bar(Frame { top: inside.bottom() - 0.01 * unit, height: 1.2, ..inside }, BLACK);
        let step = 0.08 * unit;
        canvas.stars(3, (area.centre() - 1.46 * step, plate.bottom() + 1.2 * step), step, accent);
        Ok(())
    }
}

fn text_size(area: Frame, book: &Book<'_>) -> f64 {
    (area.width / 23.0).clamp(12.0, 22.0).max(book.scale.least())
}
