//! A puzzle's page of rules, with a small example and its answer.

use asobi_draw::pages::layout::{Frame, Page, Prose, Scale, Slot};
use asobi_draw::pages::{Figure, Kind};

use super::examples::with_example;
use super::front::{self, OPENING};
use super::{Book, legend};
use crate::PrintError;
use crate::pdf::{At, Canvas, Shade, Type, faint};

const LEADING: f64 = 1.42;
/// Longer lines, in ems, are hard to read.
const MEASURE: f64 = 36.0;
const GAP: f64 = 18.0;

/// The rules of one kind of puzzle.
#[derive(Clone, Debug)]
pub(super) struct Rules<'a> {
    /// The first of its kind in the book.
    pub(super) figure: Figure<'a>,
    pub(super) text: String,
    /// The maker's own rules stand alone, since our tips may be for another reader.
    is_own: bool,
    /// One, or two if the example must go overleaf.
    pub(super) pages: usize,
    /// The least height of the legend and the example.
    pictures: f64,
}

struct Text<'a> {
    size: f64,
    /// The lines of each paragraph, under their headings.
    parts: Vec<(&'a str, Vec<Vec<String>>)>,
}

impl<'a> Rules<'a> {
    pub(super) fn new(
        figure: Figure<'a>,
        own: Option<&str>,
        area: Frame,
        book: &Book<'_>,
    ) -> Result<Self, PrintError> {
        let (body, scale) = (body(area, book.scale), book.scale);
        let text = own.map_or_else(|| figure.rules(&book.words), str::to_owned);
        let least = |slot: Slot<'_>| slot.picture.height * slot.least_cell() / slot.cell();
        let example = with_example(figure, |it| Ok(slots(it, body, scale).map(least)))?;
        let is_stacked = with_example(figure, |it| Ok(is_stacked(it, body, scale)))?;
        let rows = if is_stacked { 2.0 } else { 1.0 };
        let legend =
            if figure.kind() == Kind::Cable { legend::height(body.width, book) + GAP } else { 0.0 };
        let pictures = legend + rows * (example[0].max(example[1]) + label(scale)) + GAP;
        let size = scale.least();
        let column = Frame { width: body.width.min(MEASURE * size), ..body };
        let words =
            Prose::new(&text, size, column).frame.height * LEADING / Prose::LEADING + 3.0 * size;
        let pages = if words + pictures > body.height { 2 } else { 1 };
        Ok(Self { figure, text, is_own: own.is_some(), pages, pictures })
    }

    /// One of its pages, counted from 0.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_, '_>,
        area: Frame,
        part: usize,
        book: &Book<'_>,
    ) -> Result<(), PrintError> {
        let (kind, scale) = (self.figure.kind(), book.scale);
        front::open(canvas, area, book.words.say(kind.name()), book.accent(kind), scale)?;
        let mut rest = body(area, scale);
        if part == 0 {
            let room = rest.height - if self.pages == 1 { self.pictures } else { 0.0 };
            let text = self.largest_text(canvas, (rest.width, room), book)?;
            text.draw(canvas, rest, book.accent(kind))?;
            rest = rest.cut(text.height() + GAP, 0.0);
        }
        if part + 1 < self.pages {
            return Ok(());
        }
        if kind == Kind::Cable {
            legend::draw(canvas, rest, book)?;
            rest = rest.cut(legend::height(rest.width, book) + GAP, 0.0);
        }
        with_example(self.figure, |example| draw_example(canvas, example, rest, book))
    }

    /// The example is never set smaller than the printer allows; the text gives way, tips first.
    fn largest_text<'b>(
        &'b self,
        canvas: &Canvas<'_, '_>,
        (width, room): (f64, f64),
        book: &'b Book<'_>,
    ) -> Result<Text<'b>, PrintError> {
        let (words, least) = (&book.words, book.scale.least());
        let largest = if self.is_own {
            (width / 23.0).clamp(12.0, 22.0)
        } else {
            (width / 32.0).clamp(9.5, 13.0)
        };
        let sizes = (0..).map(|step| largest.max(least) - 0.5 * f64::from(step));
        let sizes = sizes.take_while(|&size| size > least).chain([least]);
        let with_tips =
            sizes.clone().filter(|&size| size >= 9.0 && !self.is_own).map(|size| (size, 2));
        let tips = words.say(&format!("{}-tips", self.figure.kind().name()));
        let parts =
            [(words.say("rules-heading"), self.text.as_str()), (words.say("tips-heading"), tips)];
        for (size, count) in with_tips.chain(sizes.map(|size| (size, 1))) {
            let text = Text::new(canvas, width, size, &parts[..count])?;
            if text.height() <= room {
                return Ok(text);
            }
        }
        Err(PrintError::NoRoomForRules { text: least })
    }
}

fn body(area: Frame, scale: Scale) -> Frame {
    area.cut(OPENING, area.bottom() - Page::body(area, scale).bottom())
}

/// The height of the word under an example.
fn label(scale: Scale) -> f64 {
    scale.least().max(9.0) + 7.0
}

impl<'a> Text<'a> {
    fn new(
        canvas: &Canvas<'_, '_>,
        width: f64,
        size: f64,
        parts: &[(&'a str, &str)],
    ) -> Result<Self, PrintError> {
        let lines =
            |text| Type::regular(size).lines(text, width.min(MEASURE * size), canvas.fonts());
        let parts = parts.iter().map(|&(heading, text)| {
            Ok((heading, text.lines().map(lines).collect::<Result<_, _>>()?))
        });
        Ok(Self { size, parts: parts.collect::<Result<_, PrintError>>()? })
    }

    /// Each line with its baseline, and whether it is a heading.
    fn lines(&self) -> Vec<(&str, f64, bool)> {
        let (mut lines, mut baseline, leading) = (Vec::new(), 0.0, LEADING * self.size);
        for (heading, paragraphs) in &self.parts {
            baseline += 1.3 * leading;
            lines.push((*heading, baseline, true));
            for paragraph in paragraphs {
                baseline += 0.2 * leading;
                for line in paragraph {
                    baseline += leading;
                    lines.push((line.as_str(), baseline, false));
                }
                baseline += 0.25 * leading;
            }
            baseline += 0.35 * leading;
        }
        lines
    }

    fn height(&self) -> f64 {
        self.lines().last().map_or(0.0, |&(_, baseline, _)| baseline + 0.3 * self.size)
    }

    fn draw(
        &self,
        canvas: &mut Canvas<'_, '_>,
        body: Frame,
        accent: Shade,
    ) -> Result<(), PrintError> {
        let (heading, plain) =
            (Type::bold(self.size + 1.0).in_shade(accent), Type::regular(self.size));
        self.lines().into_iter().try_for_each(|(line, baseline, is_heading)| {
            let style = if is_heading { heading } else { plain };
            canvas.text(line, style, At::Left(body.left), body.top + baseline).map(drop)
        })
    }
}

/// Whether the example and its answer are too wide to stand side by side.
fn is_stacked(example: Figure<'_>, frame: Frame, scale: Scale) -> bool {
    let half = Frame { width: (frame.width - GAP) / 2.0, height: f64::MAX, ..frame };
    [false, true].into_iter().any(|answer| Slot::bare(example, answer, half, scale).is_too_fine())
}

/// The example and its answer, each with room for its label.
fn slots(example: Figure<'_>, frame: Frame, scale: Scale) -> [Slot<'_>; 2] {
    let (width, height) = ((frame.width - GAP) / 2.0, frame.height / 2.0);
    let [first, second] = match is_stacked(example, frame, scale) {
        true => [frame.cut(0.0, height), frame.cut(height, 0.0)],
        false => [frame.left, frame.right() - width].map(|left| Frame { left, width, ..frame }),
    };
    [(false, first), (true, second)]
        .map(|(answer, frame)| Slot::bare(example, answer, frame.cut(0.0, label(scale)), scale))
}

fn draw_example(
    canvas: &mut Canvas<'_, '_>,
    example: Figure<'_>,
    frame: Frame,
    book: &Book<'_>,
) -> Result<(), PrintError> {
    let scale = book.scale;
    let spare = frame.bottom() - label(scale) - slots(example, frame, scale)[1].picture.bottom();
    for slot in slots(example, frame.cut(0.35 * spare, 0.0), scale) {
        if slot.cell() < slot.least_cell() * 0.999 {
            return Err(PrintError::NoRoomForRules { text: scale.least() });
        }
        canvas.picture(&slot)?;
        let style = Type::regular(9.0).in_shade(faint(scale)).at_scale(scale);
        let word = book.words.say(if slot.answer { "example-answer" } else { "example" });
        let word = style.shortened(word, (frame.width - GAP) / 2.0, canvas.fonts())?;
        canvas.text(
            &word,
            style,
            At::Centre(slot.picture.centre()),
            slot.picture.bottom() + label(scale) - 5.0,
        )?;
    }
    Ok(())
}
