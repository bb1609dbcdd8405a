//! A book on its pages.

use std::collections::HashMap;
use std::hash::DefaultHasher;

use asobi_draw::pages::layout::{Frame, MM, Page, Slot};
use asobi_draw::pages::{Kind, SmallCells};

use super::contents::{self, Entry};
use super::extras::Form;
use super::measure::{Measure, Run, SOME_PAGE};
use super::rules::Rules;
use super::section::Item;
use super::trim::Trim;
use super::{Book, FrontMatter, Insert, Warning, front};
use crate::PrintError;

/// How much wider its cells must get, for a maze to have a landscape page.
const WORTH_LANDSCAPE: f64 = 1.1;
/// Spare pages go to larger answers, down to this many on a page.
const FEWEST_UNASKED_ANSWERS: usize = 4;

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
    /// One of their pages, from 0.
    Rules(Rules<'a>, usize),
    Figures {
        kind: Kind,
        page: Page<'a>,
        landscape: bool,
    },
    Insert(Insert<'a>),
}

impl<'a> Book<'a> {
    /// Puts the book on pages.
    ///
    /// # Errors
    /// If it is empty, is past a limit, has a puzzle twice, does not fit the pages asked for, or
    /// cannot meet a rule of the printer.
    pub fn lay_out(&self) -> Result<Layout<'a>, PrintError> {
        self.check()?;
        let (measure, runs, pages) = self.settle()?;
        self.check_for_twins()?;
        let (book, gutter) = (self.clone(), measure.gutter);
        let mut layout =
            Layout { book, gutter, leaves: Vec::new(), places: Vec::new(), warnings: Vec::new() };
        layout.fill(&measure, &runs);
        layout.leaves.resize(pages, Leaf::Insert(Insert::notes()));
        layout.check()?;
        Ok(layout)
    }

    /// Whether its puzzles need more than the pages asked for.
    pub(crate) fn overflows(&self) -> bool {
        self.pages.is_some() && matches!(self.settle(), Err(PrintError::TooFewPages { .. }))
    }

    /// More pages want a wider inner margin, which may in turn take more pages.
    fn settle(&self) -> Result<(Measure<'a>, Vec<Run>, usize), PrintError> {
        let (mut gutter, counts) = (self.gutter(self.pages.unwrap_or(0)), self.counts());
        loop {
            let measure = self.measure(gutter)?;
            let (before, choices) = (measure.pages_before_answers(&counts), self.answer_counts());
            let tightest = self.runs(&measure, choices);
            let needed = self.made_whole(before + tightest.len());
            let pages = self.pages.unwrap_or(needed);
            if needed > pages {
                return Err(PrintError::TooFewPages { pages, needed });
            }
            self.check_pages(pages)?;
            if self.gutter(pages) <= gutter {
                let is_worth = |&skip: &usize| {
                    before + tightest.len() < pages && choices[skip] >= FEWEST_UNASKED_ANSWERS
                };
                let mut looser = (1..choices.len())
                    .rev()
                    .filter(is_worth)
                    .map(|skip| self.runs(&measure, &choices[skip..]));
                let runs = looser.find(|runs| before + runs.len() <= pages);
                return Ok((measure, runs.unwrap_or(tightest), pages));
            }
            gutter = self.gutter(pages);
        }
    }

    /// Answers of several sections may each fit a grid, and still have none that fits them all.
    fn runs(&self, measure: &Measure<'a>, choices: &[usize]) -> Vec<Run> {
        let items: Vec<_> = self.items().collect();
        measure.runs(&self.counts(), choices, |(range, places)| {
            let answers = self.answers(&items[range.clone()], range.start + 1, |_| SOME_PAGE);
            self.answers_per_page.is_some()
                || *places == 1
                || answers.roomy_grid(measure.body, *places).per_page == *places
        })
    }

    fn check_for_twins(&self) -> Result<(), PrintError> {
        let mut seen = HashMap::new();
        for (item, second) in self.items().zip(1..) {
            if let Some(first) = seen.insert(item.figure.fingerprint(DefaultHasher::new()), second)
            {
                return Err(PrintError::RepeatedPuzzle { first, second });
            }
        }
        Ok(())
    }
}

impl<'a> Layout<'a> {
    /// The number of pages, which is even if the book is bound.
    pub fn pages(&self) -> usize {
        self.leaves.len()
    }

    /// The width of the spine, for the book's printer and paper. Pages that come before
    /// [the first](Book::with_first_page) count. Loose sheets have 0.
    pub fn spine_inches(&self) -> f64 {
        self.book.printer().spine_inches(self.book.bound(self.pages()), self.book.stock)
    }

    /// Where each puzzle is, in the order of their numbers.
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// What the printer or a solver may not like.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    pub(super) fn trim(&self, landscape: bool) -> Trim {
        let Trim { width, height } = self.book.trim();
        if landscape { Trim { width: height, height: width } } else { Trim { width, height } }
    }

    /// What lies within the margins of a page of the PDF, counted from 1.
    pub(super) fn area(&self, page: usize, landscape: bool) -> Frame {
        self.book.printer().area(self.trim(landscape), self.gutter, page % 2 == 1)
    }

    /// The number that is printed on a page of the PDF.
    pub(super) const fn folio(&self, page: usize) -> usize {
        self.book.bound(page)
    }

    fn fill(&mut self, measure: &Measure<'a>, runs: &[Run]) {
        let book = self.book.clone();
        let first_answers = measure.pages_before_answers(&book.counts()) + 1;
        for ((range, _), answer_page) in runs.iter().zip(first_answers..) {
            self.places.extend(range.clone().map(|_| Place { page: 0, answer_page }));
        }
        self.leaves.extend(book.has(FrontMatter::Title).then_some(Leaf::Title));
        self.leaves.extend(book.has_copyright().then_some(Leaf::Copyright));
        // A child looks for it at the very front.
        let mut inserts = book.inserts.iter().peekable();
        while let Some(&(_, page)) =
            inserts.next_if(|(at, it)| *at == 0 && it.form == Form::BelongsTo)
        {
            self.leaves.push(Leaf::Insert(page));
        }
        let (area, before) = (self.area(1, false), self.pages());
        let contents = before..before + contents::pages(area, &book);
        self.leaves.resize(contents.end, Leaf::Contents(Vec::new()));

        let (mut entries, mut told, mut first) = (Vec::new(), Vec::new(), 1);
        let mut list = |layout: &Self, title: &str, numbers| {
            entries.push(Entry {
                title: title.to_owned(),
                numbers,
                page: layout.folio(layout.pages() + 1),
            });
        };
        for index in 0..=book.sections.len() {
            while let Some(&(_, page)) = inserts.next_if(|(at, _)| *at == index) {
                if !page.title.is_empty() {
                    list(self, page.title, 0..0);
                }
                self.leaves.push(Leaf::Insert(page));
            }
            let Some(section) = book.sections.get(index) else { break };
            list(self, section.title, first..first + section.items.len());
            for rules in &measure.sections[index].rules {
                self.leaves.extend((0..rules.pages).map(|page| Leaf::Rules(rules.clone(), page)));
                told.push(rules.clone());
            }
            self.add_puzzles(measure, index, first, &told);
            first += section.items.len();
        }
        list(self, book.words.say("answers"), 0..0);
        self.add_answers(runs);
        for (page, some) in contents.zip(entries.chunks(contents::per_page(area, book.scale))) {
            self.leaves[page] = Leaf::Contents(some.to_vec());
        }
    }

    fn add_puzzles(
        &mut self,
        measure: &Measure<'a>,
        index: usize,
        first: usize,
        told: &[Rules<'a>],
    ) {
        let (section, grid) = (self.book.sections[index].clone(), measure.sections[index].puzzles);
        let answer_page = |number: usize| self.folio(self.places[number - 1].answer_page);
        let series = self.book.puzzles(&section.items, first, told, answer_page);
        for (page, items) in section.items.chunks(grid.per_page).enumerate() {
            let (number, kind) = (self.pages() + 1, items[0].figure.kind());
            let slots = |landscape| {
                series.slots(Page::body(self.area(number, landscape), self.book.scale), grid, page)
            };
            let (mut chosen, mut landscape) = (slots(false), false);
            if !self.book.printer().binds() && grid.per_page == 1 && kind == Kind::Maze {
                let wide = slots(true);
                landscape = chosen[0].turned || wide[0].cell() > WORTH_LANDSCAPE * chosen[0].cell();
                chosen = if landscape { wide } else { chosen };
            }
            let places = self.places.iter_mut().skip(first - 1 + page * grid.per_page);
            places.take(items.len()).for_each(|place| place.page = number);
            let heading =
                if items[0].heading.is_empty() { section.title } else { items[0].heading };
            self.add_figures(kind, heading.to_owned(), chosen, landscape);
        }
    }

    fn add_answers(&mut self, runs: &[Run]) {
        let sections = self.book.sections.iter();
        let titled = sections.flat_map(|it| it.items.iter().map(|&item| (it.title, item)));
        let (titles, items): (Vec<&str>, Vec<Item<'a>>) = titled.unzip();
        for (range, places) in runs.iter().cloned() {
            let (book, title) = (&self.book, titles[range.start]);
            let page = |number: usize| self.folio(self.places[number - 1].page);
            let series = book.answers(&items[range.clone()], range.start + 1, page);
            let body = Page::body(self.area(self.pages() + 1, false), book.scale);
            // A last few are set larger, so that they do not sit in a corner of an empty page.
            let places = if 2 * range.len() <= places { range.len() } else { places };
            let slots = series.slots(body, series.grid(body, Some(places)), 0);
            let heading = match titles[range.clone()].iter().all(|&other| other == title) {
                true => book.words.fill("answers-to", &[("title", &title)]),
                false => book.words.say("answers").to_owned(),
            };
            self.add_figures(items[range.start].figure.kind(), heading, slots, false);
        }
    }

    fn add_figures(&mut self, kind: Kind, heading: String, slots: Vec<Slot<'a>>, landscape: bool) {
        let (area, scale) = (self.area(self.pages() + 1, landscape), self.book.scale);
        let page = Page { area, scale, heading, slots, ..Page::default() };
        self.leaves.push(Leaf::Figures { kind, page, landscape });
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = &Slot<'a>> {
        self.leaves.iter().flat_map(|leaf| match leaf {
            Leaf::Figures { page, .. } => page.slots.as_slice(),
            _ => &[],
        })
    }

    fn check(&mut self) -> Result<(), PrintError> {
        if let Some(slot) = self.slots().find(|slot| slot.is_too_fine()) {
            return Err(too_fine(slot));
        }
        let book = &self.book;
        let pictures = self.leaves.iter().zip(1..).filter_map(|(leaf, page)| {
            let area = self.area(page, false);
            let (picture, frame) = match leaf {
                Leaf::Title => (book.picture?, front::emblem_frame(area)),
                Leaf::Insert(insert) => (insert.picture?, insert.picture_frame(area, book)),
                _ => return None,
            };
            Warning::if_coarse(picture, frame, Some(self.folio(page)))
        });
        let small = SmallCells::among(self.slots()).map(Warning::SmallCells);
        let bare = self
            .slots()
            .filter(|slot| book.recipes && !slot.answer && slot.caption.recipe.is_empty());
        let recipes = Some(bare.count())
            .filter(|&puzzles| puzzles > 0)
            .map(|puzzles| Warning::LongRecipes { puzzles });
        let others =
            [recipes, book.unmade_trim(), book.unbound_pages(self.pages()), self.cover_warning()];
        self.warnings =
            small.into_iter().chain(others.into_iter().flatten()).chain(pictures).collect();
        Ok(())
    }
}

pub(super) fn too_fine(slot: &Slot<'_>) -> PrintError {
    PrintError::TooFine {
        number: slot.caption.number,
        answer: slot.answer,
        cell: slot.cell() / MM,
        least: slot.least_cell() / MM,
        text: slot.caption.scale.least(),
    }
}
