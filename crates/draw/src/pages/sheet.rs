use core::fmt::{self, Write};

use super::layout::{Caption, Frame, MM, Page, Prose, Scale, Series, Setting};
use super::{Figure, Paper, SmallCells, Words, headings, html};
use crate::picture::picture;
use crate::prelude::*;

const MARGIN: f64 = 14.0 * MM;
const RULES_SIZE: f64 = 10.0;

/// Pages to print, as one HTML file: numbered puzzles with recipe and rating, then their answers.
/// The crate `asobi-print` writes the same pages as PDF.
///
/// ```
/// use asobi_draw::pages::{Paper, Sheet};
/// use meikyuu_core::Maze;
///
/// let maze = Maze::new(&"circle:9:wilson:centre-out:1".parse()?)?;
/// let html = Sheet::new().with_paper(Paper::Letter).with_figure(&maze).to_string();
/// assert!(html.contains("circle:9:wilson:centre-out:1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Sheet<'a> {
    figures: Vec<Figure<'a>>,
    per_page: Option<usize>,
    paper: Paper,
    pub(crate) setting: Setting,
    words: Words,
    title: Option<&'a str>,
    date: &'a str,
    rules: bool,
}

impl<'a> Sheet<'a> {
    /// The most puzzles on a page that the program and books take.
    pub const MOST_PER_PAGE: usize = 24;

    /// A4 pages with no puzzle yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a puzzle of any kind.
    #[must_use]
    pub fn with_figure(mut self, puzzle: impl Into<Figure<'a>>) -> Self {
        self.figures.push(puzzle.into());
        self
    }

    /// Puts this many puzzles, or answers, on a page.
    ///
    /// Without it, or with 0, a page has as many as leave room for a pencil, and the answers are set smaller.
    #[must_use]
    pub fn with_per_page(self, puzzles: usize) -> Self {
        Self { per_page: Some(puzzles).filter(|&count| count > 0), ..self }
    }

    /// Sets the paper.
    #[must_use]
    pub fn with_paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Sets the language of headings, captions and labels.
    #[must_use]
    pub fn with_language(mut self, language: impl Into<Words>) -> Self {
        self.words = language.into();
        self.setting.language = self.words.spoken();
        self
    }

    /// Sets whether the first page opens with the rules.
    #[must_use]
    pub fn with_rules(self, rules: bool) -> Self {
        Self { rules, ..self }
    }

    /// Puts a date, which is any short text, beside each heading.
    #[must_use]
    pub fn with_date(self, date: &'a str) -> Self {
        Self { date, ..self }
    }

    /// Replaces the heading of the pages. Whatever it holds stays text.
    #[must_use]
    pub fn with_title(self, title: &'a str) -> Self {
        Self { title: Some(title), ..self }
    }

    /// The puzzles that come out too small for a pencil, if any do.
    pub fn small_cells(&self) -> Option<SmallCells> {
        let (_, _, pages, _) = self.lay_out();
        SmallCells::among(pages.iter().flat_map(|page| &page.slots))
    }

    /// Its title, paper and pages, and how their pictures are drawn.
    #[doc(hidden)]
    pub fn lay_out(&self) -> (&str, Paper, Vec<Page<'a>>, &Setting) {
        let (words, (width, height)) = (&self.words, self.paper.size());
        let title = self.title.unwrap_or_else(|| headings::sheet_title(&self.figures, words));
        let area = Frame { left: 0.0, top: 0.0, width, height }.inset(MARGIN);
        let (body, mut pages) = (Page::body(area, Scale::Usual), Vec::new());
        let enough = self.figures.len().max(Self::MOST_PER_PAGE);
        for (answers, heading) in
            [(false, title.into()), (true, words.fill("sheet-answers", &[("title", &title)]))]
        {
            let entry =
                |(&figure, number)| (figure, Caption::on_sheet(figure, number, answers, words));
            let series =
                Series { entries: self.figures.iter().zip(1..).map(entry).collect(), answers };
            let rules = if self.rules && !answers { self.rules_text() } else { String::new() };
            let mut rules = Prose::new(&rules, RULES_SIZE, body);
            let grid =
                series.grid(body.cut(rules.depth(), 0.0), self.per_page.map(|it| it.min(enough)));
            for page in 0..self.figures.len().div_ceil(grid.per_page) {
                let (rules, heading) = (core::mem::take(&mut rules), String::clone(&heading));
                let slots = series.slots(body.cut(rules.depth(), 0.0), grid, page);
                pages.push(Page {
                    area,
                    heading,
                    date: self.date,
                    rules,
                    slots,
                    ..Page::default()
                });
            }
        }
        (title, self.paper, pages, &self.setting)
    }

    fn rules_text(&self) -> String {
        let mut all = Vec::new();
        for rules in self.figures.iter().map(|figure| figure.own_rules(&self.words)) {
            all.extend(Some(rules).filter(|rules| !all.contains(rules)));
        }
        all.join("\n")
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let (title, paper, pages, setting) = self.lay_out();
        html::write(out, title, paper, &pages, (setting, &self.words))
    }
}

picture!(Sheet<'_>);
