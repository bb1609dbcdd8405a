use core::fmt::{self, Write};

use super::layout::{Frame, Prose, view_box};
use super::{Figure, Words};
use crate::picture::picture;
use crate::prelude::*;
use crate::svg::{Escaped, Number, printable_size};

/// In the card's own units, which are pixels.
const WIDTH: f64 = 600.0;
const MARGIN: f64 = 16.0;
const HEADING: f64 = 24.0;
const TEXT: f64 = 16.0;

/// One puzzle as SVG, for a newsletter: its name, grade and a date over its picture, and its rules
/// under it.
///
/// ```
/// use asobi_draw::mazes::MazeSvg;
/// use asobi_draw::pages::Card;
/// use meikyuu_core::Maze;
///
/// let maze = Maze::new(&"square:9x9:wilson:enter-leave:1".parse()?)?;
/// let picture = MazeSvg::new(&maze).to_string();
/// let card = Card::new(&maze, &picture).with_date("4 May").with_rules(true).to_string();
/// assert!(card.contains("4 May") && card.contains("Draw one line"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Card<'a> {
    figure: Figure<'a>,
    svg: &'a str,
    words: Words,
    date: &'a str,
    rules: bool,
}

picture!(Card<'_>);

impl<'a> Card<'a> {
    /// A puzzle, and any SVG picture that this crate drew of it.
    pub fn new(puzzle: impl Into<Figure<'a>>, svg: &'a str) -> Self {
        Self { figure: puzzle.into(), svg, words: Words::default(), date: "", rules: false }
    }

    /// Sets the language.
    #[must_use]
    pub fn with_language(self, language: impl Into<Words>) -> Self {
        Self { words: language.into(), ..self }
    }

    /// Sets the date, which is any short text.
    #[must_use]
    pub fn with_date(self, date: &'a str) -> Self {
        Self { date, ..self }
    }

    /// Sets whether the rules stand under the picture.
    #[must_use]
    pub fn with_rules(self, rules: bool) -> Self {
        Self { rules, ..self }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let (root, drawing) = self.svg.split_once('>').unwrap_or_default();
        let view = view_box(root);
        let shape = view.height / view.width;
        let (words, figure) = (&self.words, self.figure);
        let page = Frame { left: MARGIN, top: MARGIN, width: WIDTH - 2.0 * MARGIN, height: 0.0 };
        let title =
            format!("{} · {}", words.say(figure.kind().name()), words.grade(figure.stars()));
        let heading = Prose::new(&title, HEADING, page);
        let date = Prose::new(self.date, TEXT, Frame { top: heading.frame.bottom(), ..page });
        let picture = Frame { top: date.frame.bottom() + 8.0, height: page.width * shape, ..page };
        let rules = if self.rules { figure.own_rules(words) } else { String::new() };
        let rules = Prose::new(&rules, TEXT, Frame { top: picture.bottom() + 8.0, ..page });

        let height = Number(libm::ceil(rules.frame.bottom() + MARGIN));
        write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" lang="{words}" "#)?;
        let size = printable_size(WIDTH / TEXT, height.0 / TEXT, TEXT);
        write!(out, r#"viewBox="0 0 {WIDTH} {height}"{size}>"#)?;
        write!(out, r##"<rect width="{WIDTH}" height="{height}" fill="#fff"/>"##)?;
        out.write_str(r#"<g font-family="Lato,Carlito,Arial,Helvetica,sans-serif">"#)?;
        for (prose, weight) in [(heading, "bold"), (date, "normal"), (rules, "normal")] {
            let size = Number(prose.size);
            for (line, row) in prose.lines().iter().zip(0..) {
                let y = prose.frame.top + prose.size * (1.0 + Prose::LEADING * f64::from(row));
                write!(out, r#"<text x="{MARGIN}" y="{}" font-size="{size}" "#, Number(y))?;
                write!(out, r#"font-weight="{weight}">{}</text>"#, Escaped(line.trim_end()))?;
            }
        }
        let [x, y, width, height] =
            [picture.left, picture.top, picture.width, picture.height].map(Number);
        write!(out, r#"</g><svg x="{x}" y="{y}" width="{width}" height="{height}" "#)?;
        let [x, y, width, height] = [view.left, view.top, view.width, view.height].map(Number);
        write!(out, r#"viewBox="{x} {y} {width} {height}">{}</svg>"#, drawing.trim_end())
    }
}
