//! The pages that have no puzzles: title, copyright and notes.

use asobi_draw::pages::layout::{Frame, MM, Page, Slot};
use asobi_draw::{Language, say};
use meikyuu_core::Maze;

use super::Book;
use crate::PrintError;
use crate::pdf::{At, BLACK, Canvas, GREY, LIGHT_GREY, Shade, Type, draw_page};

/// The height of what [`open`] draws, with the room under it.
pub(super) const OPENING: f64 = 66.0;
const EMBLEM: &str = "circle:6:backtracker:centre-out:11";
const WRITING_LINE: f64 = 8.5 * MM;

/// The large heading of a page that opens a part.
pub(super) fn open(
    canvas: &mut Canvas<'_, '_>,
    area: Frame,
    title: &str,
    accent: Shade,
) -> Result<(), PrintError> {
    let large = Type::bold(28.0).in_shade(accent);
    let (style, lines) = large.display(title, (area.width, 1), canvas.fonts())?;
    let (style, mut lines) = match style.size {
        16.0.. => (style, lines),
        _ => Type { size: 16.0, ..large }.display(title, (area.width, 2), canvas.fonts())?,
    };
    lines.drain(3.min(lines.len())..);
    let leading = 1.2 * style.size;
    let baseline = area.top + 38.0 - leading * (lines.len() as f64 - 1.0);
    canvas.lines(&lines, (style, leading), At::Left(area.left), baseline)?;
    canvas.bar(Frame { top: area.top + 50.0, height: 2.5, ..area }, accent);
    Ok(())
}

pub(super) fn title(
    canvas: &mut Canvas<'_, '_>,
    area: Frame,
    book: &Book<'_>,
    accent: Shade,
) -> Result<(), PrintError> {
    let (fonts, middle, unit) =
        (canvas.fonts(), At::Centre(area.centre()), area.width.min(0.6 * area.height));
    let count = say!(book.language, book::puzzle_count(book.counts().iter().sum()));
    let subtitle = if book.subtitle.trim().is_empty() { &count } else { book.subtitle };
    let (large, title) =
        Type::bold(0.135 * unit).in_shade(accent).display(book.title, (area.width, 3), fonts)?;
    let (small, subtitle) =
        Type::regular(0.047 * unit).display(subtitle, (0.9 * area.width, 3), fonts)?;
    let leading = 1.12 * large.size;
    let first = area.top + 0.24 * area.height - leading * (title.len() as f64 - 1.0) / 2.0;
    let under_title =
        canvas.lines(&title, (large, leading), middle, first)? - leading + 0.075 * unit;
    let bar = Frame {
        left: area.centre() - 0.07 * unit,
        top: under_title,
        width: 0.14 * unit,
        height: 2.5,
    };
    canvas.bar(bar, accent);
    let end =
        canvas.lines(&subtitle, (small, 1.35 * small.size), middle, under_title + 0.095 * unit)?;

    let (name, author) =
        Type::regular(0.045 * unit).display(book.author, (0.9 * area.width, 2), fonts)?;
    let foot = area.bottom()
        - 0.06 * area.height
        - 1.35 * name.size * author.len().saturating_sub(1) as f64;
    canvas.lines(&author, (name, 1.35 * name.size), middle, foot)?;

    let room = foot - name.size - end;
    let side = (0.62 * unit).min(0.8 * room);
    let emblem = EMBLEM.parse().ok().and_then(|recipe| Maze::new(&recipe).ok());
    let Some(emblem) = emblem.filter(|_| side > 0.25 * unit) else { return Ok(()) };
    let frame = Frame { top: end + 0.4 * (room - side), height: side, ..area };
    canvas.picture(&Slot::bare((&emblem).into(), true, frame))
}

pub(super) fn copyright(
    canvas: &mut Canvas<'_, '_>,
    area: Frame,
    text: &str,
) -> Result<(), PrintError> {
    let (style, leading) = (Type::regular(8.0), 11.5);
    let lines = style.lines(text.trim(), area.width, canvas.fonts())?;
    PrintError::check_count("lines of copyright", lines.len(), (area.height / leading) as usize)?;
    let first = area.bottom() - 2.0 - leading * (lines.len() as f64 - 1.0);
    canvas.lines(&lines, (style, leading), At::Left(area.left), first).map(drop)
}

pub(super) fn notes(
    canvas: &mut Canvas<'_, '_>,
    area: Frame,
    language: Language,
) -> Result<(), PrintError> {
    let heading = say!(language, book::NOTES).to_owned();
    draw_page(canvas, &Page { area, heading, slots: Vec::new() }, BLACK)?;
    let lines = area.cut(Page::RULE_DROP, area.bottom() - Page::body(area).bottom());
    for line in 1..=(lines.height / WRITING_LINE) as u32 {
        canvas.rule(lines.cut(f64::from(line) * WRITING_LINE, 0.0), LIGHT_GREY);
    }
    Ok(())
}

/// The page number at the outer edge, and the book's title beside it.
pub(super) fn foot(
    canvas: &mut Canvas<'_, '_>,
    area: Frame,
    folio: usize,
    title: &str,
) -> Result<(), PrintError> {
    let from_edge = |inset| {
        if folio % 2 == 1 { At::Right(area.right() - inset) } else { At::Left(area.left + inset) }
    };
    let (number, name) =
        (Type::bold(Page::FOOT_SIZE), Type::regular(Page::FOOT_SIZE).in_shade(GREY));
    let inset = canvas.text(&folio.to_string(), number, from_edge(0.0), area.bottom())? + 9.0;
    let title = name.shortened(title, area.width - inset, canvas.fonts())?;
    canvas.text(&title, name, from_edge(inset), area.bottom()).map(drop)
}
