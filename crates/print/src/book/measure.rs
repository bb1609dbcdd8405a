//! How many pages a book takes, and how many puzzles fill so many pages.

use asobi_draw::pages::Kind;
use asobi_draw::pages::layout::{Caption, Frame, Grid, Page, Series};

use super::trim::GUTTERS;
use super::{Book, Section, contents};
use crate::PrintError;

const LONGEST_TITLE: usize = 200;
const LONGEST_COPYRIGHT: usize = 4000;
const LAST_FIRST_PAGE: usize = 999;
/// Stands for a page number until that is known; none is wider.
const SOME_PAGE: usize = 1888;

/// The grids of a book, for one inner margin.
#[derive(Clone, Debug)]
pub(super) struct Measure {
    /// In inches.
    pub(super) gutter: f64,
    /// The pages before the first section.
    pub(super) front: usize,
    pub(super) sections: Vec<Grids>,
}

#[derive(Clone, Debug)]
pub(super) struct Grids {
    /// The kinds that the book meets here first, each of which gets a page of rules.
    pub(super) new_kinds: Vec<Kind>,
    pub(super) puzzles: Grid,
    pub(super) answers: Grid,
}

impl Measure {
    pub(super) fn pages(&self, counts: &[usize]) -> usize {
        let pages = |(grids, count): (&Grids, &usize)| {
            grids.new_kinds.len()
                + count.div_ceil(grids.puzzles.per_page)
                + count.div_ceil(grids.answers.per_page)
        };
        self.front + self.sections.iter().zip(counts).map(pages).sum::<usize>()
    }

    /// Adds to whichever section is furthest behind its share, while the book stays within `pages`.
    fn grow(
        &self,
        counts: &mut [usize],
        shares: &[usize],
        pages: usize,
        next: fn(usize, &Grids) -> usize,
    ) {
        let mut open: Vec<_> = (0..counts.len()).filter(|&index| shares[index] > 0).collect();
        // Judged halfway through its next step, so that long steps are not at a disadvantage.
        let lead = |count: usize, index: usize| {
            (count + next(count, &self.sections[index])) as f64 / shares[index] as f64
        };
        while let Some(index) =
            open.iter().copied().min_by(|&a, &b| lead(counts[a], a).total_cmp(&lead(counts[b], b)))
        {
            let before = counts[index];
            counts[index] = next(before, &self.sections[index]);
            if self.pages(counts) > pages {
                counts[index] = before;
                open.retain(|&other| other != index);
            }
        }
    }
}

impl<'a> Book<'a> {
    /// How many puzzles each section should have, found before they are made: each needs to hold only
    /// a sample, such as its smallest and its largest puzzle.
    ///
    /// Those of the `wanted` counts that are `elastic` change, in proportion, to fill the
    /// [pages asked for](Self::with_pages) with few places empty.
    ///
    /// # Errors
    /// If the book would be past a limit, or the pages are too few for one puzzle in each such section.
    #[doc(hidden)]
    pub fn fit(&self, wanted: &[usize], elastic: &[bool]) -> Result<Vec<usize>, PrintError> {
        self.check()?;
        let (mut sample, mut counts) = (self.clone(), self.counts());
        counts
            .iter_mut()
            .zip(wanted)
            .for_each(|(count, wanted)| *count = (*wanted).clamp(1, u32::MAX as usize));
        let share = |(index, &count)| {
            if self.pages.is_some() && elastic.get(index) == Some(&true) { count } else { 0 }
        };
        let shares: Vec<usize> = counts.iter().enumerate().map(share).collect();
        for ((section, &count), &share) in sample.sections.iter_mut().zip(&counts).zip(&shares) {
            // A section of few puzzles is set larger, so the sample must not seem to be one.
            let enough =
                if share > 0 { Series::MOST_UNASKED } else { count.min(Series::MOST_UNASKED) };
            let enough = enough.max(section.figures.len());
            section.figures = section.figures.iter().copied().cycle().take(enough).collect();
        }
        let measure = sample.measure(self.gutter(self.pages.unwrap_or(0)));
        let as_wanted = measure.pages(&counts).next_multiple_of(2);
        let Some(pages) = self.pages.filter(|&pages| pages != as_wanted) else {
            return Self::check_pages(as_wanted).map(|()| counts);
        };
        counts
            .iter_mut()
            .zip(&shares)
            .filter(|&(_, &share)| share > 0)
            .for_each(|(count, _)| *count = 1);
        let needed = measure.pages(&counts);
        if needed > pages {
            return Err(PrintError::TooFewPages { pages, needed: needed.next_multiple_of(2) });
        }
        // Steps that fill pages of answers too go first, and then those that fill a page of puzzles.
        measure.grow(&mut counts, &shares, pages, |count, grids| {
            let (puzzles, answers) = (grids.puzzles.per_page, grids.answers.per_page);
            (count + 1).next_multiple_of(answers).next_multiple_of(puzzles)
        });
        measure.grow(&mut counts, &shares, pages, |count, grids| {
            (count + 1).next_multiple_of(grids.puzzles.per_page)
        });
        Ok(counts)
    }

    pub(super) fn check(&self) -> Result<(), PrintError> {
        if self.sections.is_empty() || self.counts().contains(&0) {
            return Err(PrintError::NoPuzzles);
        }
        PrintError::check_count("sections", self.sections.len(), Self::MOST_SECTIONS)?;
        let titles = self.sections.iter().map(|section| section.title);
        for title in titles.chain([self.title, self.subtitle, self.author]) {
            PrintError::check_count(
                "letters in a title or name",
                title.chars().count(),
                LONGEST_TITLE,
            )?;
        }
        PrintError::check_count(
            "letters of copyright",
            self.copyright.chars().count(),
            LONGEST_COPYRIGHT,
        )?;
        if self.first_page.is_multiple_of(2) || self.first_page > LAST_FIRST_PAGE {
            return Err(PrintError::BadFirstPage { number: self.first_page });
        }
        self.pages.map_or(Ok(()), Self::check_pages)
    }

    /// Tells at once whether a book can have so many pages.
    ///
    /// # Errors
    /// If they are an odd number, or over [`MOST_PAGES`](Self::MOST_PAGES).
    #[doc(hidden)]
    pub fn check_pages(pages: usize) -> Result<(), PrintError> {
        PrintError::check_count("pages", pages, Self::MOST_PAGES)?;
        if pages.is_multiple_of(2) { Ok(()) } else { Err(PrintError::OddPages { pages }) }
    }

    /// The pages that come before ours are bound with them.
    pub(super) fn gutter(&self, pages: usize) -> f64 {
        let bound = pages + self.first_page - 1;
        GUTTERS.into_iter().find(|&(most, _)| bound <= most).map_or(0.0, |(_, gutter)| gutter)
    }

    pub(super) fn measure(&self, gutter: f64) -> Measure {
        let area = self.trim.area(gutter, true);
        let (body, mut met): (Frame, Vec<Kind>) = (Page::body(area), Vec::new());
        let mut first = 1;
        let grids = |section: &Section<'a>| {
            let known = met.len();
            for kind in section.figures.iter().map(|figure| figure.kind()) {
                met.extend(Some(kind).filter(|kind| !met.contains(kind)));
            }
            let [puzzles, answers] =
                [false, true].map(|answers| self.series(section, first, answers, |_| SOME_PAGE));
            first += section.figures.len();
            let (puzzles, answers) =
                (puzzles.grid(body, section.per_page), answers.grid(body, None));
            Grids { new_kinds: met[known..].to_vec(), puzzles, answers }
        };
        let sections = self.sections.iter().map(grids).collect();
        let front =
            1 + usize::from(self.has_copyright()) + contents::pages(area, self.sections.len());
        Measure { gutter, front, sections }
    }

    /// A section's puzzles or answers, numbered from `first`; `other_page` is asked by their index.
    pub(super) fn series(
        &self,
        section: &Section<'a>,
        first: usize,
        answers: bool,
        other_page: impl Fn(usize) -> usize,
    ) -> Series<'a> {
        let entries = section.figures.iter().enumerate().map(|(index, &figure)| {
            let (number, page) = (first + index, other_page(index));
            if answers {
                return (figure, Caption::of_answer(number, page, self.language));
            }
            let caption = Caption::in_book(figure, number, page, self.language);
            (figure, if self.recipes { caption.with_recipe(figure) } else { caption })
        });
        Series { entries: entries.collect(), answers }
    }
}
