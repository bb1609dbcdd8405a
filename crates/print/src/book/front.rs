//! The pages that have no puzzles: title, copyright and notes.

use asobi_draw::pages::layout::{Frame, MM, Page, Scale, Slot};

use super::Book;
use super::examples::with_example;
use crate::PrintError;
use crate::pdf::{At, BLACK, Canvas, LIGHT_GREY, Shade, Type, draw_page, faint};

/// The height of what [`open`] draws, with the room under it.
pub(super) const OPENING: f64 = 66.0;
const WRITING_LINE: f64 = 8.5 * MM;

/// The large heading of a page that opens a part.
pub(super) fn open(
    canvas: &mut Canvas<'_, '_>,
    area: Frame,
    title: &str,
    accent: Shade,
    scale: Scale,
) -> Result<(), PrintError> {
    let type_of = |size| Type::bold(size).in_shade(accent).at_scale(scale);
    let (style, lines) = type_of(28.0).display(title, (area.width, 1), canvas.fonts())?;
    let (style, lines) = match style.size {
        16.0.. if lines.len() == 1 => (style, lines),
        _ => type_of(16.0).display(title, (area.width, 2), canvas.fonts())?,
    };
    if lines.len() > 2 + usize::from(style.size < 12.0) {
        return Err(PrintError::TextTooLong {
            start: title.chars().take(30).collect(),
            text: scale.least(),
        });
    }
    let leading = 1.2 * style.size;
    let baseline = area.top + 38.0 - leading * (lines.len() as f64 - 1.0);
    canvas.lines(&lines, (style, leading), At::Left(area.left), baseline)?;
    canvas.bar(Frame { top: area.top + 50.0, height: 2.5, ..area }, accent);
    Ok(())
}

/// Where the title page has its picture, if the title is short enough.
pub(super) fn emblem_frame(area: Frame) -> Frame {
    area.cut(0.42 * area.height, 0.13 * area.height).inset(0.02 * area.height)
}

pub(super) fn title(
    canvas: &mut Canvas<'_, '_>,
    area: Frame,
    book: &Book<'_>,
) -> Result<(), PrintError> {
    let (fonts, middle, unit) =
        (canvas.fonts(), At::Centre(area.centre()), area.width.min(0.6 * area.height));
    let (count, accent, scale) = (book.count_line(), book.own_accent(), book.scale);
    let subtitle = if book.subtitle.trim().is_empty() { &count } else { book.subtitle };
    let large = Type::bold(0.135 * unit).in_shade(accent).at_scale(scale);
    let (large, title) = large.display(book.title, (area.width, 3), fonts)?;
    let (small, subtitle) = Type::regular(0.047 * unit).at_scale(scale).display(
        subtitle,
        (0.9 * area.width, 3),
        fonts,
    )?;
    let leading = 1.12 * large.size;
    let rise = leading * (title.len() as f64 - 1.0) / 2.0;
    let first = area.top + (0.22 * area.height - rise).max(large.size);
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

    let (name, author) = Type::regular(0.045 * unit).at_scale(scale).display(
        book.author,
        (0.9 * area.width, 2),
        fonts,
    )?;
    let foot = area.bottom()
        - 0.06 * area.height
        - 1.35 * name.size * author.len().saturating_sub(1) as f64;
    canvas.lines(&author, (name, 1.35 * name.size), middle, foot)?;

    let usual = emblem_frame(area);
    let frame =
        usual.cut((end - usual.top).max(0.0), (usual.bottom() - foot + 1.5 * name.size).max(0.0));
    match (book.picture, book.items().next()) {
        _ if frame.height < 0.25 * unit => Ok(()),
        (Some(picture), _) => canvas.artwork(picture, frame),
        (None, first) => {
            let figure = first.ok_or(PrintError::NoPuzzles)?.figure;
            let frame = Frame { left: frame.centre() - 0.4 * unit, width: 0.8 * unit, ..frame };
            let own = Slot::bare(figure, false, frame.holding(figure.size()), scale);
            if !own.is_too_fine() {
                return canvas.picture(&own);
            }
            with_example(figure, |example| {
                let slot = Slot::bare(example, false, frame.holding(example.size()), scale);
                if slot.is_too_fine() { Ok(()) } else { canvas.picture(&slot) }
            })
        }
    }
}

pub(super) fn copyright(
    canvas: &mut Canvas<'_, '_>,
    area: Frame,
    book: &Book<'_>,
) -> Result<(), PrintError> {
    let style = Type::regular(8.0).at_scale(book.scale);
    let (lines, leading) =
        (style.lines(book.copyright.trim(), area.width, canvas.fonts())?, 1.44 * style.size);
    PrintError::check_count("lines of copyright", lines.len(), (area.height / leading) as usize)?;
    let first = area.bottom() - 0.25 * style.size - leading * (lines.len() as f64 - 1.0);
    canvas.lines(&lines, (style, leading), At::Left(area.left), first).map(drop)
}

pub(super) fn notes(
    canvas: &mut Canvas<'_, '_>,
    area: Frame,
    book: &Book<'_>,
) -> Result<(), PrintError> {
    let (heading, scale) = (book.words.say("notes").to_owned(), book.scale);
    draw_page(canvas, &Page { area, scale, heading, ..Page::default() }, BLACK)?;
    let lines = area.cut(scale.rule_drop(), area.bottom() - Page::body(area, scale).bottom());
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
    book: &Book<'_>,
) -> Result<(), PrintError> {
    let (scale, is_right) = (book.scale, folio % 2 == 1 || !book.printer().binds());
    let baseline = area.bottom() - 0.2 * scale.foot();
    let from_edge = |inset| {
        if is_right { At::Right(area.right() - inset) } else { At::Left(area.left + inset) }
    };
    let (number, name) =
        (Type::bold(scale.foot()), Type::regular(scale.foot()).in_shade(faint(scale)));
    let inset = canvas.text(&folio.to_string(), number, from_edge(0.0), baseline)? + 9.0;
    let title = name.shortened(book.title, area.width - inset, canvas.fonts())?;
    canvas.text(&title, name, from_edge(inset), baseline).map(drop)
}
