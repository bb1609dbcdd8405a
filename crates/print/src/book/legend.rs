//! Cable's pieces, for its page of rules.

use asobi_draw::cable::piece_svg;
use asobi_draw::pages::layout::Frame;
use cable_core::Piece;

use super::Book;
use crate::PrintError;
use crate::pdf::{At, Canvas, Type};

const KINDS: [(&str, [Piece; 2]); 4] = [
    ("cable-straight", [Piece::RedStraight, Piece::BlueStraight]),
    ("cable-corner", [Piece::RedCorner, Piece::BlueCorner]),
    ("cable-t", [Piece::RedT, Piece::BlueT]),
    ("cable-both", [Piece::RbCorners, Piece::RbCross]),
];
const GAP: f64 = 6.0;

fn side(width: f64) -> f64 {
    (width / 13.0).clamp(16.0, 32.0)
}

fn label(book: &Book<'_>) -> Type {
    Type::regular(9.0).at_scale(book.scale)
}

/// Large names on a narrow page take two rows.
fn columns(width: f64, book: &Book<'_>) -> usize {
    if width < 24.0 * label(book).size { 2 } else { 4 }
}

pub(super) fn height(width: f64, book: &Book<'_>) -> f64 {
    let (rows, line) = ((KINDS.len() / columns(width, book)) as f64, 1.3 * label(book).size);
    rows * (side(width) + line + 2.0 * GAP) + 2.0 * line + side(width) + GAP
}

pub(super) fn draw(
    canvas: &mut Canvas<'_, '_>,
    frame: Frame,
    book: &Book<'_>,
) -> Result<(), PrintError> {
    let (side, label, columns) = (side(frame.width), label(book), columns(frame.width, book));
    let tile = |left, top| Frame { left, top, width: side, height: side };
    let (across, down) = (frame.width / columns as f64, side + 1.3 * label.size + 2.0 * GAP);
    for (index, (key, pieces)) in KINDS.into_iter().enumerate() {
        let middle = frame.left + across * ((index % columns) as f64 + 0.5);
        let top = frame.top + down * (index / columns) as f64;
        canvas.svg(&piece_svg(pieces[0], 0), tile(middle - side - 2.0, top))?;
        canvas.svg(&piece_svg(pieces[1], 0), tile(middle + 2.0, top))?;
        let name = label.shortened(book.words.say(key), across, canvas.fonts())?;
        canvas.text(&name, label, At::Centre(middle), top + side + 1.3 * label.size)?;
    }
    let top = frame.top + height(frame.width, book) - side;
    let (label, lines) =
        label.display(book.words.say("cable-turn"), (frame.width, 2), canvas.fonts())?;
    let leading = 1.2 * label.size;
    let baseline = top - GAP - 2.0 - leading * (lines.len() as f64 - 1.0);
    canvas.lines(&lines, (label, leading), At::Centre(frame.centre()), baseline)?;
    let left = frame.centre() - 3.4 * side;
    canvas.svg(&piece_svg(Piece::RedCorner, 0), tile(left, top))?;
    canvas.text(
        "→",
        Type::bold(0.7 * side).at_scale(book.scale),
        At::Centre(left + 1.6 * side),
        top + 0.72 * side,
    )?;
    (0..4).try_for_each(|quarters| {
        let left = left + side * (2.2 + 1.2 * f64::from(quarters));
        canvas.svg(&piece_svg(Piece::RedCorner, quarters), tile(left, top))
    })
}
