use std::fmt::{self, Write};

use super::layout::{Caption, Frame, MM, Page, Series, Setting};
use super::{Figure, Paper, SmallCells, headings, html};
use crate::picture::picture;
use crate::{Language, say};

const MARGIN: f64 = 14.0 * MM;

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
    title: Option<&'a str>,
}

impl<'a> Sheet<'a> {
    /// The most puzzles on a page.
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

    /// Puts this many puzzles, or answers, on a page: from 1 to [`MOST_PER_PAGE`](Self::MOST_PER_PAGE).
    ///
    /// Without it a page has as many as leave room for a pencil, and the answers are set smaller.
    #[must_use]
    pub fn with_per_page(self, puzzles: usize) -> Self {
        Self { per_page: Some(puzzles.clamp(1, Self::MOST_PER_PAGE)), ..self }
    }

    /// Sets the paper.
    #[must_use]
    pub fn with_paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Sets the language of headings, captions and labels.
    #[must_use]
    pub fn with_language(mut self, language: Language) -> Self {
        self.setting.language = language;
        self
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
    pub fn lay_out(&self) -> (&'a str, Paper, Vec<Page<'a>>, &Setting) {
        let (language, (width, height)) = (self.setting.language, self.paper.size());
        let title = self.title.unwrap_or_else(|| headings::sheet_title(&self.figures, language));
        let area = Frame { left: MARGIN, top: 0.0, width: width - 2.0 * MARGIN, height };
        let area = area.cut(MARGIN, MARGIN);
        let mut pages = Vec::new();
        for (answers, heading) in
            [(false, title.into()), (true, say!(language, answers_title(title)))]
        {
            let entry =
                |(&figure, number)| (figure, Caption::on_sheet(figure, number, answers, language));
            let series =
                Series { entries: self.figures.iter().zip(1..).map(entry).collect(), answers };
            let grid = series.grid(Page::body(area), self.per_page);
            pages.extend((0..self.figures.len().div_ceil(grid.per_page)).map(|page| {
                let slots = series.slots(Page::body(area), grid, page);
                Page { area, heading: String::clone(&heading), slots }
            }));
        }
        (title, self.paper, pages, &self.setting)
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let (title, paper, pages, setting) = self.lay_out();
        html::write(out, title, paper, &pages, setting)
    }
}

picture!(Sheet<'_>);
