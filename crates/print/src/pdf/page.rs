//! A page of puzzles or answers, as sheets and books both have it.

use asobi_draw::pages::Sheet;
use asobi_draw::pages::layout::{Frame, Page, Slot};
use krilla::metadata::Metadata;

use super::canvas::{At, Canvas};
use super::file::Pages;
use super::shade::{BLACK, Shade, faint};
use super::text::Type;
use crate::{Fonts, PrintError};

/// Writes a sheet as PDF, with the same pages as its HTML.
///
/// # Errors
/// If the sheet is empty, its title is too long, or its text has a letter that the fonts lack.
pub fn sheet_pdf(sheet: &Sheet<'_>, fonts: &Fonts) -> Result<Vec<u8>, PrintError> {
    let (title, paper, pages, setting) = sheet.lay_out();
    crate::check_title(title)?;
    if pages.is_empty() {
        return Err(PrintError::NoPuzzles);
    }
    let (width, height) = paper.size();
    let mut file = Pages::new(Metadata::new().title(title.to_owned()), fonts, setting);
    for (page, number) in pages.iter().zip(1_usize..) {
        file.add(((width, height), Frame { left: 0.0, top: 0.0, width, height }), |canvas| {
            draw_page(canvas, page, BLACK)?;
            let (style, at) = (Type::regular(page.scale.foot()), At::Centre(page.area.centre()));
            canvas
                .text(
                    &number.to_string(),
                    style.in_shade(faint(page.scale)),
                    at,
                    page.area.bottom(),
                )
                .map(drop)
        })?;
    }
    file.finish()
}

/// All but the foot.
pub(crate) fn draw_page(
    canvas: &mut Canvas<'_, '_>,
    page: &Page<'_>,
    accent: Shade,
) -> Result<(), PrintError> {
    let (area, scale, fonts) = (page.area, page.scale, canvas.fonts());
    let (plain, baseline) = (Type::regular(scale.heading()), area.top + scale.heading());
    let date = plain.shortened(page.date, area.width / 2.0, fonts)?;
    let taken = canvas.text(&date, plain, At::Right(area.right()), baseline)?;
    let style = Type::bold(scale.heading()).in_shade(accent).at_scale(scale);
    let width = area.width - 1.1 * taken;
    // A long heading shrinks, and then takes the line above too.
    let (style, one) = style.on_one_line(&page.heading, width, fonts)?;
    let mut lines = style.lines(&page.heading.replace(char::is_whitespace, " "), width, fonts)?;
    match lines.len() {
        2.. if 2.0 * style.size < scale.rule_drop() => {
            let rest = style.shortened(&lines.split_off(1).join(" "), width, fonts)?;
            lines.push(rest);
            canvas.lines(
                &lines,
                (style, 1.1 * style.size),
                At::Left(area.left),
                area.top + 0.9 * style.size,
            )
        }
        _ => canvas.text(&one, style, At::Left(area.left), baseline),
    }?;
    canvas.rule(area.cut(scale.rule_drop(), 0.0), accent);
    canvas.prose(&page.rules, At::Left(area.left), (BLACK, scale))?;
    page.slots.iter().try_for_each(|slot| {
        draw_caption(canvas, slot, accent)?;
        canvas.picture(slot)
    })
}

fn draw_caption(
    canvas: &mut Canvas<'_, '_>,
    slot: &Slot<'_>,
    accent: Shade,
) -> Result<(), PrintError> {
    let (caption, frame, fonts) = (&slot.caption, slot.caption_frame, canvas.fonts());
    let scale = caption.scale;
    let number = Type::bold(caption.number_size()).in_shade(accent);
    // The number stands on the second line, or on the only one.
    let number_baseline = frame.top + 0.85 * number.size;
    canvas.text(&caption.number.to_string(), number, At::Left(frame.left), number_baseline)?;
    let left = frame.left + caption.indent();
    let mut baseline =
        number_baseline - if caption.has_two_lines() { scale.leading() } else { 0.0 };
    canvas.stars(caption.stars, (left, baseline), scale.star_step(), accent);
    let after_stars =
        if caption.stars > 0 { f64::from(caption.stars) * scale.star_step() + 2.5 } else { 0.0 };
    let lead = (caption.lead.clone(), Type::regular(scale.lead()), left + after_stars);
    let note = (caption.small_print(), Type::regular(scale.note()).in_shade(faint(scale)), left);
    for (text, style, left) in [lead, note] {
        let lines = style.lines(&text, frame.right() - left, fonts)?;
        baseline = canvas.lines(&lines, (style, scale.leading()), At::Left(left), baseline)?;
    }
    canvas.prose(&slot.story, At::Centre(slot.story.frame.centre()), (BLACK, scale))
}
