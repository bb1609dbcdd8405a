//! How many pages a book takes.

use std::ops::Range;

use asobi_draw::pages::Sheet;
use asobi_draw::pages::layout::{Caption, Frame, Grid, Page, Series};

use super::rules::Rules;
use super::section::Item;
use super::{Book, FrontMatter, contents};
use crate::PrintError;

const LONGEST_CAPTION: usize = 1000;
const LONGEST_TEXT: usize = 4000;
const LAST_FIRST_PAGE: usize = 999;
/// Stands for a page number until that is known; none is wider.
pub(super) const SOME_PAGE: usize = 1888;

/// The grids of a book, for one inner margin.
#[derive(Clone, Debug)]
pub(super) struct Measure<'a> {
    /// In points.
    pub(super) gutter: f64,
    /// Of a page of puzzles.
    pub(super) body: Frame,
    /// The pages that hold neither puzzles, rules nor answers.
    pub(super) other_pages: usize,
    pub(super) sections: Vec<Grids<'a>>,
}

#[derive(Clone, Debug)]
pub(super) struct Grids<'a> {
    /// Those of the kinds that the book meets here first.
    pub(super) rules: Vec<Rules<'a>>,
    pub(super) puzzles: Grid,
    pub(super) answers: Grid,
}

/// The answers on one page, counted through the book from 0, and how many it has places for.
pub(super) type Run = (Range<usize>, usize);

impl Measure<'_> {
    pub(super) fn pages_before_answers(&self, counts: &[usize]) -> usize {
        let pages = |(grids, count): (&Grids<'_>, &usize)| {
            let rules: usize = grids.rules.iter().map(|rules| rules.pages).sum();
            rules + count.div_ceil(grids.puzzles.per_page)
        };
        self.other_pages + self.sections.iter().zip(counts).map(pages).sum::<usize>()
    }

    /// Answers run on from one section to the next. A page takes the first of the `choices` that
    /// suits each section on it, and that `fits`.
    pub(super) fn runs(
        &self,
        counts: &[usize],
        choices: &[usize],
        fits: impl Fn(&Run) -> bool,
    ) -> Vec<Run> {
        let most = self.sections.iter().zip(counts);
        let most: Vec<_> =
            most.flat_map(|(grids, &count)| vec![grids.answers.per_page; count]).collect();
        let (mut runs, mut start) = (Vec::new(), 0);
        while start < most.len() {
            let run = |&places: &usize| (start..most.len().min(start + places), places);
            let suits =
                |run: &Run| most[run.0.clone()].iter().all(|&most| run.1 <= most) && fits(run);
            let chosen = choices.iter().map(run).find(suits).unwrap_or_else(|| run(&1));
            start = chosen.0.end;
            runs.push(chosen);
        }
        runs
    }
}

impl<'a> Book<'a> {
    pub(super) fn check(&self) -> Result<(), PrintError> {
        if self.sections.is_empty() || self.counts().contains(&0) {
            return Err(PrintError::NoPuzzles);
        }
        let parts = self.sections.len() + self.inserts.len();
        PrintError::check_count("sections", parts, Self::MOST_SECTIONS)?;
        let check =
            |unit, text: &str, most| PrintError::check_count(unit, text.chars().count(), most);
        let titles = self.sections.iter().map(|section| section.title);
        let titles = titles.chain(self.inserts.iter().map(|(_, insert)| insert.title));
        for title in titles.chain([self.title, self.subtitle, self.author]) {
            crate::check_title(title)?;
        }
        for item in self.items() {
            crate::check_title(item.heading)?;
            check("letters in a caption", item.caption, LONGEST_CAPTION)?;
            check("letters of rules", item.rules, LONGEST_TEXT)?;
        }
        check("letters of copyright", self.copyright, LONGEST_TEXT)?;
        let words = self.words.keys().map(|key| self.words.say(key));
        for text in self.inserts.iter().map(|(_, it)| it.text).chain([self.cover.back]).chain(words)
        {
            check("letters in a text", text, LONGEST_TEXT)?;
        }
        let mut counts =
            self.sections.iter().filter_map(|it| it.per_page).chain(self.answers_per_page);
        if let Some(count) = counts.find(|count| !(1..=Sheet::MOST_PER_PAGE).contains(count)) {
            return Err(PrintError::BadPerPage { count });
        }
        if self.first_page.is_multiple_of(2) || self.first_page > LAST_FIRST_PAGE {
            return Err(PrintError::BadFirstPage { number: self.first_page });
        }
        match self.unmade_trim().filter(|_| self.printer.is_some()) {
            Some(warning) => Err(PrintError::Printer(warning)),
            None => self.pages.map_or(Ok(()), |pages| self.check_pages(pages)),
        }
    }

    /// Tells at once whether the book can have so many pages.
    pub(crate) fn check_pages(&self, pages: usize) -> Result<(), PrintError> {
        PrintError::check_count("pages", pages, Self::MOST_PAGES)?;
        if self.made_whole(pages) != pages {
            return Err(PrintError::OddPages { pages });
        }
        // Too few may be a draft, and only get a warning.
        let is_thick = self.bound(pages) > *self.printer().pages(self.trim(), self.stock).end();
        let refusal = self.unbound_pages(pages).filter(|_| is_thick && self.printer.is_some());
        refusal.map_or(Ok(()), |warning| Err(PrintError::Printer(warning)))
    }

    /// A bound leaf has two sides.
    pub(super) fn made_whole(&self, pages: usize) -> usize {
        if self.printer().binds() { pages.next_multiple_of(2) } else { pages }
    }

    /// The pages that come before ours are bound with them.
    pub(super) const fn bound(&self, pages: usize) -> usize {
        pages + self.first_page - 1
    }

    pub(super) fn gutter(&self, pages: usize) -> f64 {
        self.printer().gutter(self.bound(pages))
    }

    /// The counts of answers that a page may hold, most first.
    pub(super) fn answer_counts(&self) -> &[usize] {
        if self.answers_per_page.is_some() {
            self.answers_per_page.as_slice()
        } else {
            &Series::COUNTS
        }
    }

    pub(super) fn measure(&self, gutter: f64) -> Result<Measure<'a>, PrintError> {
        let area = self.printer().area(self.trim(), gutter, true);
        let (body, mut met) = (Page::body(area, self.scale), Vec::<Rules<'a>>::new());
        let (mut first, mut sections) = (1, Vec::new());
        for section in &self.sections {
            let known = met.len();
            for item in section.items.iter().filter(|_| self.has(FrontMatter::Rules)) {
                if met.iter().all(|rules| rules.figure.kind() != item.figure.kind()) {
                    met.push(Rules::new(item.figure, section.shared_rules(), area, self)?);
                }
            }
            let puzzles = self.puzzles(&section.items, first, &met, |_| SOME_PAGE);
            let answers = self.answers(&section.items, first, |_| SOME_PAGE);
            first += section.items.len();
            sections.push(Grids {
                rules: met[known..].to_vec(),
                puzzles: puzzles.grid(body, section.per_page),
                answers: match self.answers_per_page {
                    Some(count) => answers.grid(body, Some(count)),
                    None => answers.roomy_grid(body, Series::COUNTS[0]),
                },
            });
        }
        let other_pages = usize::from(self.has(FrontMatter::Title))
            + usize::from(self.has_copyright())
            + contents::pages(area, self)
            + self.inserts.len();
        Ok(Measure { gutter, body, other_pages, sections })
    }

    /// Puzzles numbered from `first`, in a book that has these pages of rules. `answer_page` is
    /// asked by their number.
    pub(super) fn puzzles(
        &self,
        items: &[Item<'a>],
        first: usize,
        told: &[Rules<'a>],
        answer_page: impl Fn(usize) -> usize,
    ) -> Series<'a> {
        let words = &self.words;
        let entries =
            items.iter().zip(first..).map(|(&Item { figure, caption, rules, .. }, number)| {
                let is_told = |text: &str| told.iter().any(|page| page.text == text);
                let task = match rules {
                    "" if figure.is_usual() && is_told(&figure.rules(words)) => None,
                    "" => Some(figure.task(words)),
                    own => (!is_told(own)).then(|| own.to_owned()),
                };
                let usual =
                    Caption::in_book(figure, (number, answer_page(number)), task.as_deref(), words);
                let usual = if self.recipes { usual.with_recipe(figure, words) } else { usual };
                (figure, Caption { story: caption.to_owned(), scale: self.scale, ..usual })
            });
        Series { entries: entries.collect(), answers: false }
    }

    /// Their answers.
    pub(super) fn answers(
        &self,
        items: &[Item<'a>],
        first: usize,
        page: impl Fn(usize) -> usize,
    ) -> Series<'a> {
        let entries = items.iter().zip(first..).map(|(item, number)| {
            let caption = Caption::of_answer((number, page(number)), &self.words);
            (item.figure, Caption { scale: self.scale, ..caption })
        });
        Series { entries: entries.collect(), answers: true }
    }
}
