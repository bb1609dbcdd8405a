//! A puzzle's page of rules, with a small example and its answer.

use asobi_draw::pages::layout::{Frame, Page, Slot};
use asobi_draw::pages::{Figure, Kind};
use asobi_draw::{Language, say};

use super::examples::with_example;
use super::front::{self, OPENING};
use crate::PrintError;
use crate::pdf::{At, Canvas, GREY, SMALLEST_TEXT, Shade, Type};

const LEADING: f64 = 1.42;
/// Longer lines, in ems, are hard to read.
const MEASURE: f64 = 36.0;
const GAP: f64 = 18.0;
const LABEL: f64 = 16.0;

struct Text {
    size: f64,
    /// The lines of each paragraph, under their headings.
    parts: Vec<(&'static str, Vec<Vec<String>>)>,
}

pub(super) fn draw(
    canvas: &mut Canvas<'_, '_>,
    area: Frame,
    (kind, title): (Kind, &str),
    accent: Shade,
    language: Language,
) -> Result<(), PrintError> {
    front::open(canvas, area, title, accent)?;
    let body = area.cut(OPENING, area.bottom() - Page::body(area).bottom());
    let drawn = with_example(kind, |example| {
        // The example is never set smaller than the printer allows; the text gives way, tips first.
        let least =
            pair(example, body).map(|slot| slot.picture.height * slot.least_cell() / slot.cell());
        let room = body.height - least[0].max(least[1]) - LABEL - GAP;
        let largest = (area.width / 32.0).clamp(9.5, 13.0);
        let sizes = (0..)
            .map(|step| largest - 0.5 * f64::from(step))
            .take_while(|&size| size >= SMALLEST_TEXT);
        let choices = sizes.clone().filter(|&size| size >= 9.0).map(|size| (size, true));
        for (size, has_tips) in choices.chain(sizes.map(|size| (size, false))) {
            let text = Text::new(canvas, body.width, size, parts(kind, has_tips, language))?;
            if text.height() <= room {
                text.draw(canvas, body, accent)?;
                return draw_example(canvas, example, body.cut(text.height() + GAP, 0.0), language);
            }
        }
        Err(PrintError::NoRoomForRules)
    });
    drawn.map_err(|error| PrintError::damaged("example", error))?
}

/// Headings with their paragraphs.
fn parts(
    kind: Kind,
    has_tips: bool,
    language: Language,
) -> Vec<(&'static str, &'static [&'static str])> {
    let (rules, tips) = say!(language, book::rules(kind));
    let mut parts = vec![(say!(language, book::RULES_HEADING), rules)];
    parts.extend(has_tips.then_some((say!(language, book::TIPS_HEADING), tips)));
    parts
}

impl Text {
    fn new(
        canvas: &Canvas<'_, '_>,
        width: f64,
        size: f64,
        parts: Vec<(&'static str, &[&str])>,
    ) -> Result<Self, PrintError> {
        let lines = |text: &&str| {
            Type::regular(size).lines(text, width.min(MEASURE * size), canvas.fonts())
        };
        let parts = parts.into_iter().map(|(heading, paragraphs)| {
            Ok((heading, paragraphs.iter().map(lines).collect::<Result<_, _>>()?))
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

/// The example and its answer, side by side.
fn pair(example: Figure<'_>, frame: Frame) -> [Slot<'_>; 2] {
    let width = (frame.width - GAP) / 2.0;
    [(false, frame.left), (true, frame.right() - width)]
        .map(|(answer, left)| Slot::bare(example, answer, Frame { left, width, ..frame }))
}

fn draw_example(
    canvas: &mut Canvas<'_, '_>,
    example: Figure<'_>,
    frame: Frame,
    language: Language,
) -> Result<(), PrintError> {
    let spare = frame.height - LABEL - pair(example, frame.cut(0.0, LABEL))[0].picture.height;
    for slot in pair(example, frame.cut(0.35 * spare, LABEL)) {
        if slot.cell() < slot.least_cell() * 0.999 {
            return Err(PrintError::NoRoomForRules);
        }
        canvas.picture(&slot)?;
        let (style, at) = (Type::regular(9.0).in_shade(GREY), At::Centre(slot.picture.centre()));
        let label = match slot.answer {
            true => say!(language, book::EXAMPLE_ANSWER),
            false => say!(language, book::EXAMPLE),
        };
        canvas.text(label, style, at, slot.picture.bottom() + LABEL - 3.0)?;
    }
    Ok(())
}
