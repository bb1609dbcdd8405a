//! A book on its pages.

use std::collections::HashMap;

use asobi_draw::pages::layout::{Frame, MM, Page, Slot};
use asobi_draw::pages::{Kind, SmallCells};
use asobi_draw::say;

use super::contents::Entry;
use super::measure::Measure;
use super::trim::GUTTERS;
use super::{Book, Warning, contents};
use crate::PrintError;

const FEWEST_PAGES: usize = 24;
/// Of white paper.
const INCHES_PER_PAGE: f64 = 0.002252;

/// A [`Book`] on its pages, which meet the printer's rules.
#[derive(Clone, Debug)]
pub struct Layout<'a> {
    pub(super) book: Book<'a>,
    pub(super) gutter: f64,
    pub(super) leaves: Vec<Leaf<'a>>,
    places: Vec<Place>,
    warnings: Vec<Warning>,
}

/// Where a puzzle is, counted in the pages of the PDF from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The puzzle's page.
    pub page: usize,
    /// Its answer's.
    pub answer_page: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Leaf<'a> {
    Title,
    Copyright,
    Contents(Vec<Entry>),
    Rules { kind: Kind, title: &'a str },
    Figures(Kind, Page<'a>),
    Notes,
}

impl<'a> Book<'a> {
    /// Puts the book on pages.
    ///
    /// # Errors
    /// If it is empty, is past a limit, has a puzzle twice, does not fit the pages asked for, or
    /// cannot meet a rule of the printer.
    pub fn lay_out(&self) -> Result<Layout<'a>, PrintError> {
        self.check()?;
        let (measure, pages) = self.settle()?;
        self.check_for_twins()?;
        let (book, gutter) = (self.clone(), measure.gutter);
        let mut layout =
            Layout { book, gutter, leaves: Vec::new(), places: Vec::new(), warnings: Vec::new() };
        layout.fill(&measure);
        layout.leaves.resize(pages, Leaf::Notes);
        layout.check()?;
        Ok(layout)
    }

    /// More pages want a wider inner margin, which may in turn take more pages.
    fn settle(&self) -> Result<(Measure, usize), PrintError> {
        let mut gutter = self.pages.map_or(GUTTERS[0].1, |pages| self.gutter(pages));
        loop {
            let measure = self.measure(gutter);
            let needed = measure.pages(&self.counts()).next_multiple_of(2);
            let pages = self.pages.unwrap_or(needed);
            if needed > pages {
                return Err(PrintError::TooFewPages { pages, needed });
            }
            Self::check_pages(pages)?;
            if self.gutter(pages) <= gutter {
                return Ok((measure, pages));
            }
            gutter = self.gutter(pages);
        }
    }

    fn check_for_twins(&self) -> Result<(), PrintError> {
        let mut seen = HashMap::new();
        for (figure, second) in self.sections.iter().flat_map(|section| &section.figures).zip(1..) {
            if let Some(first) = seen.insert(figure.fingerprint(), second) {
                return Err(PrintError::RepeatedPuzzle { first, second });
            }
        }
        Ok(())
    }
}

impl<'a> Layout<'a> {
    /// The number of pages, which is even.
    pub fn pages(&self) -> usize {
        self.leaves.len()
    }

    /// The width of the spine on white paper, for the cover.
    pub fn spine_inches(&self) -> f64 {
        self.pages() as f64 * INCHES_PER_PAGE
    }

    /// Where each puzzle is, in the order of their numbers.
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// What the printer or a solver may not like.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// What lies within the margins of a page of the PDF, counted from 1.
    pub(super) fn area(&self, page: usize) -> Frame {
        self.book.trim.area(self.gutter, page % 2 == 1)
    }

    /// The number that is printed on a page of the PDF.
    pub(super) const fn folio(&self, page: usize) -> usize {
        page + self.book.first_page - 1
    }

    fn fill(&mut self, measure: &Measure) {
        self.leaves.resize(measure.front, Leaf::Title);
        self.place_all(measure);
        let mut entries = Vec::new();
        for answers in [false, true] {
            let mut first = 1;
            for (index, count) in self.book.counts().into_iter().enumerate() {
                let (title, page) =
                    (self.book.sections[index].title, self.folio(self.leaves.len() + 1));
                let numbers = first..first + count;
                match (answers, index) {
                    (false, _) => entries.push(Entry { title: title.to_owned(), numbers, page }),
                    (true, 0) => {
                        let title = say!(self.book.language, book::ANSWERS).to_owned();
                        entries.push(Entry { title, numbers: 0..0, page });
                    }
                    _ => {}
                }
                self.add_section(measure, index, first, answers);
                first += count;
            }
        }
        let copyright = self.book.has_copyright().then_some(Leaf::Copyright);
        let contents = entries
            .chunks(contents::per_page(self.area(1)))
            .map(|some| Leaf::Contents(some.to_vec()));
        self.leaves.splice(1..measure.front, copyright.into_iter().chain(contents));
    }

    fn place_all(&mut self, measure: &Measure) {
        let sections = || measure.sections.iter().zip(self.book.counts());
        let answer_pages: usize =
            sections().map(|(grids, count)| count.div_ceil(grids.answers.per_page)).sum();
        let mut next = Place {
            page: measure.front + 1,
            answer_page: measure.pages(&self.book.counts()) - answer_pages + 1,
        };
        for (grids, count) in sections() {
            let (puzzles, answers) = (grids.puzzles.per_page, grids.answers.per_page);
            next.page += grids.new_kinds.len();
            self.places.extend((0..count).map(|index| Place {
                page: next.page + index / puzzles,
                answer_page: next.answer_page + index / answers,
            }));
            next.page += count.div_ceil(puzzles);
            next.answer_page += count.div_ceil(answers);
        }
    }

    fn add_section(&mut self, measure: &Measure, index: usize, first: usize, answers: bool) {
        let (section, grids) = (&self.book.sections[index], &measure.sections[index]);
        let series = self.book.series(section, first, answers, |index| {
            let place = self.places[first - 1 + index];
            self.folio(if answers { place.page } else { place.answer_page })
        });
        let title = section.title;
        let (grid, heading) = if answers {
            (grids.answers, say!(self.book.language, book::answers_to(title)))
        } else {
            self.leaves.extend(grids.new_kinds.iter().map(|&kind| Leaf::Rules { kind, title }));
            (grids.puzzles, title.to_owned())
        };
        for (page, figures) in section.figures.chunks(grid.per_page).enumerate() {
            let area = self.area(self.leaves.len() + 1);
            let slots = series.slots(Page::body(area), grid, page);
            self.leaves.push(Leaf::Figures(
                figures[0].kind(),
                Page { area, heading: heading.clone(), slots },
            ));
        }
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = &Slot<'a>> {
        self.leaves.iter().flat_map(|leaf| match leaf {
            Leaf::Figures(_, page) => page.slots.as_slice(),
            _ => &[],
        })
    }

    fn check(&mut self) -> Result<(), PrintError> {
        if let Some(slot) = self.slots().find(|slot| slot.cell() < slot.least_cell()) {
            let (number, cell, least) =
                (slot.caption.number, slot.cell() / MM, slot.least_cell() / MM);
            return Err(PrintError::TooFine { number, cell, least });
        }
        let small = SmallCells::among(self.slots());
        self.warnings.extend(small.map(Warning::SmallCells));
        let (pages, most) = (self.folio(self.pages()), self.book.trim.most_pages());
        if !(FEWEST_PAGES..=most).contains(&pages) {
            self.warnings.push(Warning::PageCount { pages, fewest: FEWEST_PAGES, most });
        }
        Ok(())
    }
}
