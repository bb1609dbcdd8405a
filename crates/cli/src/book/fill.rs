//! Making the puzzles of a plan.

use std::collections::HashSet;
use std::ops::ControlFlow;

use asobi_print::PrintError;

use super::plan::Plan;
use super::section::Section;
use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::parallel::map_in_order;
use crate::printable::{Order, Printable, Puzzles, check_room};
use crate::progress::Progress;

const MOST_PUZZLES: u64 = 10_000;
/// Seeds to try for a puzzle unlike all before it.
const MOST_TRIES: u32 = 50;

struct Filler<'a> {
    plan: &'a Plan,
    seed: u32,
    common: &'a Common,
}

/// A puzzle's section, and its place among how many there.
#[derive(Clone, Copy)]
struct Job {
    section: usize,
    place: (usize, usize),
}

/// A list of puzzles for each section.
pub(super) fn make_puzzles(plan: &Plan, seed: u32, common: &Common) -> Outcome<Vec<Puzzles>> {
    let filler = Filler { plan, seed, common };
    let mut counts: Vec<_> =
        plan.sections.iter().map(|section| section.count.unwrap_or(1)).collect();
    let mut puzzles = filler.samples(&mut counts)?;
    let counts =
        plan.book(&puzzles).fit(&counts, &growing(&plan.sections)).map_err(|(_, error)| error)?;
    filler.check_room(&counts)?;
    filler.fill(&mut puzzles, &counts)?;
    // A sample cannot show every puzzle's shape, and one may take more room than was reckoned.
    while plan.book(&puzzles).overflows() {
        let lists = puzzles.iter_mut().zip(growing(&plan.sections)).filter(|(_, grows)| *grows);
        let Some((longest, _)) =
            lists.max_by_key(|(list, _)| list.len()).filter(|(list, _)| list.len() > 1)
        else {
            break;
        };
        longest.pop();
    }
    Ok(puzzles)
}

/// Which sections grow or shrink with the pages: those with a count, or else all that can.
fn growing(sections: &[Section]) -> Vec<bool> {
    let counted = |section: &Section| {
        !section.choice.is_listed() && section.count.is_some_and(|count| count > 1)
    };
    let any_counted = sections.iter().any(counted);
    sections
        .iter()
        .map(|section| if any_counted { counted(section) } else { !section.choice.is_listed() })
        .collect()
}

impl Filler<'_> {
    /// The first and last puzzles of each section, or all of one that lists them, which sets its count.
    fn samples(&self, counts: &mut [usize]) -> Outcome<Vec<Puzzles>> {
        let _progress = Progress::start("planning", None);
        let mut cells = 0_u64;
        let sample = |(index, (section, count)): (usize, (&Section, &mut usize))| {
            let orders = if section.choice.is_listed() {
                vec![
                    section
                        .choice
                        .order_listed(section.count, section.seed, self.common)
                        .map_err(|failure| failure.at(&section.place))?,
                ]
            } else {
                // One round of its lists at each end of a section so long that nothing rises within one.
                let round = section.choice.round();
                let (long, job) = (1000 * round, |place| Job { section: index, place });
                let ends = (0..round).chain(long - round..long).map(|index| job((index, long)));
                ends.map(|job| self.order(job, 0)).collect::<Outcome<_>>()?
            };
            let mut puzzles = Vec::new();
            for order in orders {
                cells = cells.saturating_add(order.cells);
                check_room("a book", (order.count, MOST_PUZZLES), cells)?;
                puzzles.extend((order.make)(&|| ()).map_err(|failure| failure.at(&section.place))?);
            }
            if section.choice.is_listed() {
                *count = puzzles.len();
            }
            Ok(puzzles)
        };
        self.plan.sections.iter().zip(counts).enumerate().map(sample).collect()
    }

    fn check_room(&self, counts: &[usize]) -> Outcome {
        let mut cells = 0_u64;
        for (section, &count) in self.made_from_seeds(counts) {
            let middle = self.order(Job { section, place: (count / 2, count) }, 0)?;
            cells = cells.saturating_add(middle.cells.saturating_mul(count as u64));
        }
        check_room("a book", (counts.iter().sum::<usize>() as u64, MOST_PUZZLES), cells)
    }

    fn made_from_seeds<'b>(&self, counts: &'b [usize]) -> impl Iterator<Item = (usize, &'b usize)> {
        counts
            .iter()
            .enumerate()
            .filter(|&(index, _)| !self.plan.sections[index].choice.is_listed())
    }

    /// Replaces the samples.
    fn fill(&self, puzzles: &mut [Puzzles], counts: &[usize]) -> Outcome {
        let mut jobs = Vec::new();
        for (section, &count) in self.made_from_seeds(counts) {
            puzzles[section].clear();
            jobs.extend((0..count).map(|index| Job { section, place: (index, count) }));
        }
        let listed = puzzles.iter().flatten();
        let mut seen: HashSet<_> = listed.map(|puzzle| puzzle.figure().fingerprint()).collect();
        let progress = Progress::start("making puzzles", Some(jobs.len() as u64));
        let mut keep = |(job, made): (Job, Outcome<Box<dyn Printable>>)| {
            progress.advance(1);
            self.unlike(&mut seen, job, made?).map(|puzzle| puzzles[job.section].push(puzzle))
        };
        let make = |(): &mut (), job| (job, self.make(job, 0));
        let flow = map_in_order(
            self.common.threads(),
            jobs.into_iter(),
            || (),
            make,
            |chunk| {
                chunk
                    .into_iter()
                    .try_for_each(&mut keep)
                    .map_or_else(ControlFlow::Break, ControlFlow::Continue)
            },
        );
        flow.break_value().map_or(Ok(()), Err)
    }

    fn unlike(
        &self,
        seen: &mut HashSet<u64>,
        job: Job,
        mut puzzle: Box<dyn Printable>,
    ) -> Outcome<Box<dyn Printable>> {
        for attempt in 1..MOST_TRIES {
            if seen.insert(puzzle.figure().fingerprint()) {
                return Ok(puzzle);
            }
            puzzle = self.make(job, attempt)?;
        }
        let message =
            format!("only {} different puzzles were found, of {}", job.place.0, job.place.1);
        let failure = Failure::refused(message).at(&self.plan.sections[job.section].place);
        Err(failure.with_advice("no puzzle comes twice: use a larger size or a lower count"))
    }

    fn make(&self, job: Job, attempt: u32) -> Outcome<Box<dyn Printable>> {
        let made = (self.order(job, attempt)?.make)(&|| ());
        let one =
            made.and_then(|mut puzzles| puzzles.pop().ok_or_else(|| PrintError::NoPuzzles.into()));
        one.map_err(|failure| failure.at(&self.plan.sections[job.section].place))
    }

    fn order(&self, job: Job, attempt: u32) -> Outcome<Order<'_>> {
        let (section, index) = (&self.plan.sections[job.section], job.place.0);
        // Books of neighbouring seeds must not share their puzzles, as seeds upward would.
        let name = format!(
            "asobi:1:book:{}:{}:{index}:{attempt}",
            section.seed.unwrap_or(self.seed),
            job.section
        );
        let seed = match section.seed {
            Some(first) if attempt == 0 => first.wrapping_add(index as u32),
            _ => seeded_rng::fnv1a(&name),
        };
        section
            .choice
            .order(job.place, seed, self.common)
            .map_err(|failure| failure.at(&section.place))
    }
}
