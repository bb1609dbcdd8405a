//! The white cards on a cover that show the book's own puzzles.

use std::collections::HashSet;

use asobi_draw::pages::Figure;
use asobi_draw::pages::layout::{Frame, Scale, Slot};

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

/// One puzzle large and solved, over two others.
pub(super) fn fan(
    canvas: &mut Canvas<'_, '_>,
    book: &Book<'_>,
    stage: Frame,
    palette: &Palette,
) -> Result<(), PrintError> {
    let mut deck = Deck::of(book, 0);
    // A wide puzzle leaves room above it, and a tall one beside it.
    let (across, down) = deck.figures[0].size();
    let (main_top, above, below) =
        if across > 1.2 * down { (0.4, 0.0, 0.5) } else { (0.2, 0.0, 0.36) };
    let main = Frame { left: stage.left + 0.14 * stage.width, width: 0.72 * stage.width, ..stage };
    let main = deck.deal(main.cut(main_top * stage.height, 0.0), true);
    for side in [-1.0, 1.0] {
        let left = stage.centre() + (0.27 * side - 0.23) * stage.width;
        let frame = Frame { left, width: 0.46 * stage.width, ..stage }
            .cut(above * stage.height, below * stage.height);
        let card = deck.deal(frame, false);
        card.map_or(Ok(()), |card| card.draw(canvas, 7.0 * side, palette))?;
    }
    main.map_or(Ok(()), |card| card.draw(canvas, -2.0, palette))
}

/// Two more puzzles, side by side.
pub(super) fn row(
    canvas: &mut Canvas<'_, '_>,
    book: &Book<'_>,
    room: Frame,
    palette: &Palette,
) -> Result<(), PrintError> {
    let (mut deck, width) = (Deck::of(book, 3), 0.46 * room.width);
    let reach = if deck.figures.len() == 1 { 0.0 } else { 0.26 * room.width };
    [-1.0, 1.0].into_iter().try_for_each(|side| {
        let frame = Frame { left: room.centre() + side * reach - width / 2.0, width, ..room };
        deck.deal(frame, false).map_or(Ok(()), |card| card.draw(canvas, 3.0 * side, palette))
    })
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

/// The book's puzzles, in the order that a cover shows them.
struct Deck<'a> {
    figures: Vec<Figure<'a>>,
    scale: Scale,
}

struct Card<'a> {
    figure: Figure<'a>,
    answer: bool,
    frame: Frame,
    scale: Scale,
}

impl<'a> Deck<'a> {
    /// The middle one of each kind, others from all through the book, and then the rest. The first
    /// few go to the bottom if they are `shown` elsewhere.
    fn of(book: &Book<'a>, shown: usize) -> Self {
        let all: Vec<_> = book.items().map(|item| item.figure).collect();
        let (mut places, mut start) = (Vec::<usize>::new(), 0);
        for run in all.chunk_by(|a, b| a.kind() == b.kind()) {
            if places.iter().all(|&place| all[place].kind() != run[0].kind()) {
                places.push(start + run.len() / 2);
            }
            start += run.len();
        }
        places.extend([1, 6, 3, 7].map(|eighths| all.len() * eighths / 8));
        let mut seen = HashSet::new();
        let rest = (0..all.len()).map(|place| (place + shown) % all.len());
        let places = places.into_iter().chain(rest).filter(|&place| seen.insert(place));
        let mut figures = Vec::from_iter(places.map(|place| all[place]));
        figures.rotate_left(shown % all.len());
        Self { figures, scale: book.scale }
    }

    /// The next, or another of its kind if it would be too fine in the frame.
    fn deal(&mut self, frame: Frame, answer: bool) -> Option<Card<'a>> {
        let (kind, scale) = (self.figures.first()?.kind(), self.scale);
        let card = |figure| Card { figure, answer, frame, scale };
        let fits =
            |&figure: &Figure<'a>| figure.kind() == kind && !card(figure).slot().is_too_fine();
        let place = self.figures.iter().position(fits).unwrap_or(0);
        self.figures.swap(0, place);
        Some(card(self.figures.remove(0)))
    }
}

impl<'a> Card<'a> {
    fn slot(&self) -> Slot<'a> {
        let frame = inside(self.frame).holding(self.figure.size());
        Slot::bare(self.figure, self.answer, frame, self.scale)
    }

    /// One that is still too fine gives way to the example of its kind, which is solved if it leans
    /// to the right, so that two of them differ.
    fn draw(
        &self,
        canvas: &mut Canvas<'_, '_>,
        degrees: f64,
        palette: &Palette,
    ) -> Result<(), PrintError> {
        let Self { frame, scale, .. } = *self;
        let mut shown = |slot: Slot<'_>| {
            if slot.is_too_fine() {
                return Ok(false);
            }
            canvas.turned(degrees, (frame.centre(), frame.top + frame.height / 2.0), |canvas| {
                card(canvas, slot.picture.inset(frame.top - inside(frame).top), palette);
                canvas.picture(&slot).map(|()| true)
            })
        };
        if shown(self.slot())? {
            return Ok(());
        }
        let answer = degrees > 0.0;
        with_example(self.figure, |figure| shown(Card { figure, answer, frame, scale }.slot()))
            .map(drop)
    }
}

/// Its shadow shows on every side, which parts it from a card behind.
fn card(canvas: &mut Canvas<'_, '_>, frame: Frame, palette: &Palette) {
    let radius = 0.04 * frame.width.min(frame.height);
    let shadow = Frame { left: frame.left + 0.1 * radius, top: frame.top + 0.2 * radius, ..frame };
    canvas.plates([shadow.inset(-0.45 * radius)], 1.45 * radius, palette.deep);
    canvas.plates([frame], radius, WHITE);
}

#[cfg(test)]
mod tests {
    use std::hash::DefaultHasher;

    use meikyuu_core::Maze;

    use super::*;
    use crate::Section;

    #[test]
    fn each_card_has_another_of_the_books_puzzles_that_fits_it() {
        let maze =
            |side| Maze::new(&format!("square:{side}x{side}:wilson:to-goal:1").parse().unwrap());
        let mazes = [4, 5, 6, 7, 90, 8, 9, 10].map(|side| maze(side).unwrap());
        let book = Book::new("B").with_section(Section::new("M", &mazes));
        let frame = Frame { left: 0.0, top: 0.0, width: 100.0, height: 100.0 };
        let mut deck = Deck::of(&book, 0);
        let cards = [(); 7].map(|()| deck.deal(frame, false).unwrap());
        assert!(cards.iter().all(|card| !card.slot().is_too_fine()));
        assert_eq!(
            HashSet::from(cards.map(|card| card.figure.fingerprint(DefaultHasher::new()))).len(),
            7
        );
    }
}
