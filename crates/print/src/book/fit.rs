//! How many puzzles fill so many pages, found before they are made.

use asobi_draw::pages::layout::Series;

use super::Book;
use super::layout::too_fine;
use super::measure::{Grids, Measure, SOME_PAGE};
use crate::PrintError;

/// The most pages that larger answers and notes are left to fill.
const MOST_SPARE: usize = 4;

impl Book<'_> {
    /// How many puzzles each section should have. Each needs to hold only a sample: its first
    /// puzzles, and then its last.
    ///
    /// Those of the `wanted` counts that are `elastic` change, in proportion, to fill the
    /// [pages asked for](Self::with_pages) with few places empty.
    ///
    /// # Errors
    /// If the book would be past a limit, if the pages are too few for one puzzle in each such
    /// section, or if a sample is too fine for its page. The error then has its section's index.
    pub(crate) fn fit(
        &self,
        wanted: &[usize],
        elastic: &[bool],
    ) -> Result<Vec<usize>, (Option<usize>, PrintError)> {
        let whole = |error| (None, error);
        self.check().map_err(whole)?;
        let share = |(&count, &grows): (&usize, &bool)| {
            if self.pages.is_some() && grows { count } else { 0 }
        };
        let shares: Vec<usize> = wanted.iter().zip(elastic).map(share).collect();
        let mut sample = self.clone();
        for ((section, &count), &share) in sample.sections.iter_mut().zip(wanted).zip(&shares) {
            // A section of few puzzles is set larger, so the sample must not seem to be one.
            let enough = if share > 0 { Series::COUNTS[0] } else { count.min(Series::COUNTS[0]) };
            let enough = enough.max(section.items.len());
            section.items = section.items.iter().copied().cycle().take(enough).collect();
        }
        let mut measure = sample.measure(self.gutter(self.pages.unwrap_or(0))).map_err(whole)?;
        let counts = match self.pages {
            Some(pages) => self.filling(&measure, pages, wanted, &shares).map_err(whole)?,
            None => {
                let pages = self.made_whole(self.run_on(&measure, wanted));
                self.check_pages(pages).map_err(whole)?;
                measure = sample.measure(self.gutter(pages)).map_err(whole)?;
                wanted.to_vec()
            }
        };
        self.check_samples(&measure, &counts).map(|()| counts)
    }

    fn run_on(&self, measure: &Measure<'_>, counts: &[usize]) -> usize {
        measure.pages_before_answers(counts)
            + measure.runs(counts, self.answer_counts(), |_| true).len()
    }

    /// Whole pages of answers for each section come first, so that most answers' pages have one
    /// heading. That is also how a plan keeps its counts, and so its puzzles, in every release.
    fn filling(
        &self,
        measure: &Measure<'_>,
        pages: usize,
        wanted: &[usize],
        shares: &[usize],
    ) -> Result<Vec<usize>, PrintError> {
        let run_on = |counts: &[usize]| self.run_on(measure, counts);
        let apart = |counts: &[usize]| {
            let answers = measure.sections.iter().zip(counts);
            let answers = answers.map(|(grids, count)| count.div_ceil(grids.answers.per_page));
            measure.pages_before_answers(counts) + answers.sum::<usize>()
        };
        let fewest = |(&count, &share): (&usize, &usize)| if share > 0 { 1 } else { count };
        let fewest: Vec<_> = wanted.iter().zip(shares).map(fewest).collect();
        let fill = |taken: &dyn Fn(&[usize]) -> usize, least: &[usize]| {
            if self.made_whole(taken(wanted)) == pages {
                return Ok(wanted.to_vec());
            }
            let mut counts = least.to_vec();
            if taken(&counts) > pages {
                return Err(PrintError::TooFewPages {
                    pages,
                    needed: self.made_whole(taken(&counts)),
                });
            }
            let fits = |counts: &[usize]| taken(counts) <= pages;
            // Steps that fill pages of answers too go first, and then those that fill a page of puzzles.
            grow(measure, &mut counts, shares, &fits, |count, grids| {
                let (puzzles, answers) = (grids.puzzles.per_page, grids.answers.per_page);
                (count + 1).next_multiple_of(answers).next_multiple_of(puzzles)
            });
            grow(measure, &mut counts, shares, &fits, |count, grids| {
                (count + 1).next_multiple_of(grids.puzzles.per_page)
            });
            Ok(counts)
        };
        // No section shrinks in a book that has room for them all.
        let least = if run_on(wanted) <= pages { wanted } else { &fewest };
        let is_good = |counts: &Vec<usize>| {
            (pages.saturating_sub(MOST_SPARE)..=pages).contains(&run_on(counts))
                && counts.iter().zip(least).all(|(count, least)| count >= least)
        };
        fill(&apart, &fewest).ok().filter(is_good).map_or_else(|| fill(&run_on, least), Ok)
    }

    fn check_samples(
        &self,
        measure: &Measure<'_>,
        counts: &[usize],
    ) -> Result<(), (Option<usize>, PrintError)> {
        let told: Vec<_> = measure.sections.iter().flat_map(|grids| grids.rules.clone()).collect();
        let mut first = 1;
        for (index, (section, grids)) in self.sections.iter().zip(&measure.sections).enumerate() {
            let (items, count) = (&section.items, counts[index]);
            let puzzles = self.puzzles(items, first, &told, |_| SOME_PAGE);
            let answers = self.answers(items, first, |_| SOME_PAGE);
            let slots = puzzles.in_first_place(measure.body, grids.puzzles).enumerate();
            let slots =
                slots.chain(answers.in_first_place(measure.body, grids.answers).enumerate());
            if let Some((place, mut slot)) = slots.into_iter().find(|(_, slot)| slot.is_too_fine())
            {
                // The later half of a sample stands for the section's end.
                let from_end = (place + count).saturating_sub(items.len());
                slot.caption.number =
                    first + if 2 * place < items.len() { place } else { from_end };
                return Err((Some(index), too_fine(&slot)));
            }
            first += count;
        }
        Ok(())
    }
}

/// Adds to whichever section is furthest behind its share, while the book still fits.
fn grow(
    measure: &Measure<'_>,
    counts: &mut [usize],
    shares: &[usize],
    fits: &dyn Fn(&[usize]) -> bool,
    next: fn(usize, &Grids<'_>) -> usize,
) {
    let mut open: Vec<_> = (0..counts.len()).filter(|&index| shares[index] > 0).collect();
    // Judged halfway through its next step, so that long steps are not at a disadvantage.
    let lead = |count: usize, index: usize| {
        (count + next(count, &measure.sections[index])) as f64 / shares[index] as f64
    };
    while let Some(index) =
        open.iter().copied().min_by(|&a, &b| lead(counts[a], a).total_cmp(&lead(counts[b], b)))
    {
        let before = counts[index];
        counts[index] = next(before, &measure.sections[index]);
        if !fits(counts) {
            counts[index] = before;
            open.retain(|&other| other != index);
        }
    }
}
