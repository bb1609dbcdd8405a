//! The white cards on a cover that show the book's own puzzles.

use asobi_draw::pages::Figure;
use asobi_draw::pages::layout::{Frame, Slot};

use super::ground::{NIGHT, Palette};
use crate::book::Book;
use crate::book::examples::with_example;
use crate::pdf::{At, Canvas, Type, WHITE, is_light};
use crate::{Artwork, PrintError};

/// What a card shows, within its border.
pub(super) fn inside(card: Frame) -> Frame {
    card.inset(0.05 * card.width.min(card.height))
}

pub(super) fn picture(
    canvas: &mut Canvas<'_, '_>,
    picture: &Artwork,
    stage: Frame,
    palette: &Palette,
) -> Result<(), PrintError> {
    let frame = inside(stage).holding(picture.size());
    card(canvas, frame.inset(stage.top - inside(stage).top), palette);
    canvas.artwork(picture, frame)
}

/// One puzzle large, over two others.
pub(super) fn fan(
    canvas: &mut Canvas<'_, '_>,
    book: &Book<'_>,
    stage: Frame,
    palette: &Palette,
) -> Result<(), PrintError> {
    let figures = chosen(book);
    // A wide puzzle leaves room above it, and a tall one beside it.
    let (across, down) = figures[0].size();
    let (main_top, above, below) =
        if across > 1.2 * down { (0.3, 0.0, 0.56) } else { (0.02, 0.2, 0.14) };
    let main = Frame { left: stage.left + 0.14 * stage.width, width: 0.72 * stage.width, ..stage };
    for (&figure, side) in figures[1..].iter().zip([-1.0, 1.0]) {
        let left = stage.centre() + (0.245 * side - 0.23) * stage.width;
        let frame = Frame { left, width: 0.46 * stage.width, ..stage }
            .cut(above * stage.height, below * stage.height);
        puzzle(canvas, book, figure, (frame, 9.0 * side), palette)?;
    }
    puzzle(
        canvas,
        book,
        figures[0],
        (main.cut(main_top * stage.height, 0.02 * stage.height), -2.0),
        palette,
    )
}

/// Two puzzles side by side.
pub(super) fn row(
    canvas: &mut Canvas<'_, '_>,
    book: &Book<'_>,
    room: Frame,
    palette: &Palette,
) -> Result<(), PrintError> {
    let figures = chosen(book);
    let (shown, width) = (&figures[figures.len().saturating_sub(2)..], 0.46 * room.width);
    let mut left =
        if shown.len() == 1 { room.centre() - width / 2.0 } else { room.left + 0.01 * room.width };
    for (&figure, degrees) in shown.iter().zip([-3.0, 3.0]) {
        puzzle(canvas, book, figure, (Frame { left, width, ..room }, degrees), palette)?;
        left += 0.52 * room.width;
    }
    Ok(())
}

/// A disc with the number of puzzles, at the stage's lower right.
pub(super) fn badge(
    canvas: &mut Canvas<'_, '_>,
    book: &Book<'_>,
    stage: Frame,
    unit: f64,
    palette: &Palette,
) -> Result<(), PrintError> {
    let count = book.items().count();
    if count < 2 {
        return Ok(());
    }
    let ink = if is_light(palette.badge) { NIGHT } else { WHITE };
    let word = Type::bold(0.04 * unit).in_shade(ink).at_scale(book.scale);
    let name = book.words.say("puzzles");
    let side = (0.24 * unit).max(1.3 * word.width(name, canvas.fonts())?).min(0.45 * unit);
    let disc = Frame {
        left: stage.right() - side,
        top: stage.bottom() - 0.92 * side,
        width: side,
        height: side,
    };
    canvas.plates([disc.inset(-0.008 * unit)], side / 2.0 + 0.008 * unit, WHITE);
    canvas.plates([disc], side / 2.0, palette.badge);
    let number =
        Type::bold(side * if count < 1000 { 0.4 } else { 0.3 }).in_shade(ink).at_scale(book.scale);
    let (word, name) = word.on_one_line(name, 0.78 * side, canvas.fonts())?;
    canvas.text(&count.to_string(), number, At::Centre(disc.centre()), disc.top + 0.53 * side)?;
    canvas
        .text(&name, word, At::Centre(disc.centre()), disc.top + 0.56 * side + word.size)
        .map(drop)
}

/// Up to three: the middle one of each kind, and then others from early and late in the book.
fn chosen<'a>(book: &Book<'a>) -> Vec<Figure<'a>> {
    let all: Vec<_> = book.items().map(|item| item.figure).collect();
    let mut places: Vec<usize> = Vec::new();
    let mut start = 0;
    for run in all.chunk_by(|a, b| a.kind() == b.kind()) {
        if places.iter().all(|&place| all[place].kind() != run[0].kind()) {
            places.push(start + run.len() / 2);
        }
        start += run.len();
    }
    for place in [all.len() / 8, all.len() * 3 / 4, 0] {
        places.extend(Some(place).filter(|place| !places.contains(place)));
    }
    places.into_iter().take(3).map(|place| all[place]).collect()
}

/// One that would be too fine at this size gives way to the example of its kind.
fn puzzle(
    canvas: &mut Canvas<'_, '_>,
    book: &Book<'_>,
    figure: Figure<'_>,
    (frame, degrees): (Frame, f64),
    palette: &Palette,
) -> Result<(), PrintError> {
    let mut shown = |figure: Figure<'_>| {
        let slot = Slot::bare(figure, false, inside(frame).holding(figure.size()), book.scale);
        if slot.is_too_fine() {
            return Ok(false);
        }
        canvas.turned(degrees, (frame.centre(), frame.top + frame.height / 2.0), |canvas| {
            card(canvas, slot.picture.inset(frame.top - inside(frame).top), palette);
            canvas.picture(&slot).map(|()| true)
        })
    };
    if shown(figure)? { Ok(()) } else { with_example(figure, shown).map(drop) }
}

fn card(canvas: &mut Canvas<'_, '_>, frame: Frame, palette: &Palette) {
    let radius = 0.04 * frame.width.min(frame.height);
    let shadow = Frame { left: frame.left + 0.25 * radius, top: frame.top + 0.4 * radius, ..frame };
    canvas.plates([shadow.inset(-0.2 * radius)], 1.2 * radius, palette.deep);
    canvas.plates([frame], radius, WHITE);
}
