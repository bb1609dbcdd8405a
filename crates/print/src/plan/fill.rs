//! Making the puzzles of a plan.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::{Mutex, OnceLock, PoisonError};

use asobi_draw::pages::Figure;
use asobi_request::{
    Decoded, File, Front, Host, Kind, Options, Puzzle, RequestError, Series, Source, Value,
};
use jirai_core::Position;
use meikyuu_core::Contour;

use super::field::whole_number;
use super::made_book::{Contents, Made};
use super::section::Part;
use super::setting::Place;
use super::supplies::{Supplied, Supplies, is_picture};
use super::{MadeBook, Plan, PlanError, Stage, Workshop};
use crate::{PrintError, Trim};

const MOST_PUZZLES: usize = 10_000;
/// All puzzles are held at once.
const MOST_CELLS: usize = 20_000_000;
/// Seeds to try for a puzzle unlike all before it.
const MOST_TRIES: u32 = 50;

struct Filler<'a> {
    supplies: &'a Supplies,
    workshop: &'a dyn Workshop,
    seed: u32,
    warnings: Mutex<BTreeSet<String>>,
    /// The pictures at the ends of mazes, by their files' names.
    sketches: Mutex<HashMap<String, Contour>>,
}

/// A puzzle's section, and its place there.
#[derive(Clone, Copy)]
struct Job {
    section: usize,
    place: Place,
}

/// What takes a puzzle's room while the pages are planned.
enum Sample {
    Made(Box<Puzzle>),
    /// Mines take long to make, and only their board matters.
    Blank(Position),
}

impl Plan {
    /// Fetches what the plan names, and makes its puzzles. The same plan and files give the same ones.
    ///
    /// # Errors
    /// If a file, column or letter is missing, a section asks for what cannot be made, or the book
    /// would break a limit or a rule of its printer. All that can be is found before its puzzles are
    /// made. It is an error too if it [needs a seed](Self::needs_seed).
    pub fn make(&self, workshop: &dyn Workshop) -> Result<MadeBook, PlanError> {
        if self.needs_seed() {
            return Err(self.error_at("", "give the plan a seed"));
        }
        let supplies = Supplies::fetch(self, workshop)?;
        let seed = self.settings.seed.unwrap_or_default();
        let filler = Filler {
            supplies: &supplies,
            workshop,
            seed,
            warnings: Mutex::default(),
            sketches: Mutex::default(),
        };
        let puzzles = filler.puzzles()?;
        let warnings = filler.warnings.into_inner().unwrap_or_else(PoisonError::into_inner);
        MadeBook::new(Contents { supplies, puzzles, warnings: warnings.into_iter().collect() })
    }
}

impl Filler<'_> {
    fn puzzles(&self) -> Result<Vec<Vec<Made>>, PlanError> {
        let (supplies, sections) = (self.supplies, &self.supplies.sections);
        let (mut wanted, elastic) =
            (Vec::from_iter(sections.iter().map(wanted)), growing(sections));
        let jobs = Vec::from_iter(wanted.iter().zip(&elastic).enumerate().flat_map(
            |(section, (&count, &grows))| {
                sampled(&sections[section], count, supplies.plan.settings.pages.map(|_| grows))
                    .into_iter()
                    .map(move |place| Job { section, place })
            },
        ));
        let (samples, cells) = self.samples(&jobs)?;
        let mut figures = vec![Vec::new(); sections.len()];
        for (job, samples) in jobs.iter().zip(&samples) {
            let place = |index| {
                if is_one_list(&sections[job.section]) { (index, samples.len()) } else { job.place }
            };
            figures[job.section]
                .extend(samples.iter().enumerate().map(|(index, it)| (it.figure(), place(index))));
            wanted[job.section] = if is_one_list(&sections[job.section]) {
                samples.len()
            } else {
                wanted[job.section]
            };
        }
        let book = supplies.book(&figures)?;
        let counts = book
            .fit(&wanted, &elastic)
            .map_err(|(section, error)| supplies.placed(section, &wanted, error))?;
        book.proof(&supplies.fonts).map_err(|(insert, error)| {
            let mut pages = supplies
                .plan
                .parts
                .iter()
                .filter_map(|it| if let Part::Page(page) = it { Some(page) } else { None });
            insert
                .and_then(|index| pages.nth(index))
                .map_or(error.clone().into(), |page| supplies.plan.error_at(&page.path, error))
        })?;
        let mean = |section: usize| cells[section] / figures[section].len();
        check_room(
            counts.iter().sum(),
            counts
                .iter()
                .enumerate()
                .map(|(it, count)| mean(it).saturating_mul(*count))
                .fold(0, usize::saturating_add),
        )?;

        let mut ready = HashMap::new();
        for (job, samples) in jobs.iter().zip(samples) {
            let is_real = is_one_list(&sections[job.section]) || job.place.1 == counts[job.section];
            let made = samples.into_iter().filter(|_| is_real).filter_map(Sample::made);
            ready.extend((job.place.0..).map(|index| (job.section, index)).zip(made));
        }
        let mut puzzles = self.fill(ready, &counts)?;
        self.trim(&mut puzzles, &elastic)?;
        for ((supplied, made), wanted) in sections.iter().zip(&puzzles).zip(wanted) {
            if made.len() < wanted && !supplies.plan.is_example {
                let (path, count) = (&supplied.section.path, made.len());
                self.note(format!(
                    "{path}: `pages` leaves room for {count} of its {wanted} puzzles"
                ));
            }
        }
        Ok(puzzles)
    }

    /// The samples of each job, and their cells in each section. Every request is read before any
    /// puzzle is made.
    fn samples(&self, jobs: &[Job]) -> Result<(Vec<Vec<Sample>>, Vec<usize>), PlanError> {
        check_room(jobs.len(), 0)?;
        let series = self.each(Stage::Planning, jobs, |&job| self.series(job, 0))?;
        let mut cells = vec![0_usize; self.supplies.sections.len()];
        let amount = |amount: u64| usize::try_from(amount).unwrap_or(usize::MAX);
        for (job, series) in jobs.iter().zip(&series) {
            cells[job.section] = cells[job.section].saturating_add(amount(series.cells));
        }
        let count = series.iter().map(|it| amount(it.count)).fold(0, usize::saturating_add);
        check_room(count, cells.iter().copied().fold(0, usize::saturating_add))?;
        let series = Vec::from_iter(jobs.iter().zip(series.into_iter().map(Mutex::new)));
        let samples = self.each(Stage::Planning, &series, |(job, series)| {
            let mut series = series.lock().unwrap_or_else(PoisonError::into_inner);
            match series.blank.take().filter(|_| !is_one_list(&self.supplies.sections[job.section]))
            {
                Some(blank) => Ok(vec![Sample::Blank(blank)]),
                None => series
                    .puzzles
                    .by_ref()
                    .map(|it| {
                        it.map(|it| Sample::Made(Box::new(it)))
                            .map_err(|error| self.refusal(**job, &error))
                    })
                    .collect(),
            }
        })?;
        Ok((samples, cells))
    }

    /// Makes the puzzles that are not `ready`, by section and index, and replaces those that come
    /// twice.
    fn fill(
        &self,
        mut ready: HashMap<(usize, usize), Puzzle>,
        counts: &[usize],
    ) -> Result<Vec<Vec<Made>>, PlanError> {
        let mut jobs = Vec::new();
        for (section, &count) in counts.iter().enumerate() {
            jobs.extend((0..count).map(|index| {
                let job = Job { section, place: (index, count) };
                (job, Mutex::new(ready.remove(&(section, index))))
            }));
        }
        let made = self.each(Stage::Puzzles, &jobs, |(job, ready)| {
            let ready = ready.lock().unwrap_or_else(PoisonError::into_inner).take();
            ready.map_or_else(|| self.make(*job, 0), |puzzle| Ok(Made::new(puzzle, job.place)))
        })?;
        let is_listed = |job: &Job| self.supplies.sections[job.section].section.is_listed();
        let listed = jobs.iter().zip(&made).filter(|((job, _), _)| is_listed(job));
        let mut seen: HashSet<_> = listed.map(|(_, made)| made.fingerprint).collect();
        let mut puzzles: Vec<Vec<Made>> = counts.iter().map(|_| Vec::new()).collect();
        for (&(job, _), made) in jobs.iter().zip(made) {
            if is_listed(&job) && self.supplies.excluded.has(|| made.data()) {
                return Err(self.error(
                    job,
                    None,
                    format_args!("its puzzle {} is in a book of `exclude`", job.place.0 + 1),
                ));
            }
            puzzles[job.section].push(if is_listed(&job) {
                made
            } else {
                self.unlike(&mut seen, job, made)?
            });
        }
        Ok(puzzles)
    }

    fn unlike(&self, seen: &mut HashSet<u64>, job: Job, mut made: Made) -> Result<Made, PlanError> {
        let (index, count) = job.place;
        let own_seed = self.own_seed(job)?;
        for attempt in 1..MOST_TRIES {
            // The seed that it passed on to belongs to a later puzzle.
            let is_passed_over = attempt == 1
                && own_seed.zip(made.mines_seed()).is_some_and(|(own, its)| own != its);
            if !is_passed_over
                && !self.supplies.excluded.has(|| made.data())
                && seen.insert(made.fingerprint)
            {
                return Ok(made);
            }
            if let Some(seed) = own_seed.filter(|_| attempt == 1 && !is_passed_over) {
                let path = &self.supplies.sections[job.section].section.path;
                self.note(format!("{path}: seed {seed} gives a puzzle that was printed before, so another takes its place"));
            }
            made = self.make(job, attempt)?;
        }
        let advice = "no puzzle comes twice, so use a larger size or a lower count";
        Err(self.error(
            job,
            None,
            format_args!("only {index} different puzzles were found, of {count}; {advice}"),
        ))
    }

    /// A sample cannot show every puzzle's shape, and one may take more room than was reckoned.
    fn trim(&self, puzzles: &mut [Vec<Made>], elastic: &[bool]) -> Result<(), PlanError> {
        while self.supplies.book(&Made::figures(puzzles))?.overflows() {
            let lists =
                puzzles.iter_mut().zip(elastic).filter(|(list, grows)| **grows && list.len() > 1);
            let Some((longest, _)) = lists.max_by_key(|(list, _)| list.len()) else { break };
            longest.pop();
        }
        Ok(())
    }

    fn make(&self, job: Job, attempt: u32) -> Result<Made, PlanError> {
        let puzzle = self.series(job, attempt)?.puzzles.next().ok_or(PrintError::NoPuzzles)?;
        Ok(Made::new(puzzle.map_err(|error| self.refusal(job, &error))?, job.place))
    }

    fn series(&self, job: Job, attempt: u32) -> Result<Series, PlanError> {
        let (supplies, supplied) = (self.supplies, &self.supplies.sections[job.section]);
        let (section, mut options) = (&supplied.section, Options::new());
        for choice in &section.options {
            let text = choice.setting.at(job.place);
            if is_one_list(supplied) && choice.setting.changes() {
                let (path, key) = (&section.path, choice.name);
                self.note(format!(
                    "{path}.{key}: the section names its puzzles, so all have {text}"
                ));
            }
            let value = match (choice.key.kind, supplies.files.get(&text)) {
                (Kind::File | Kind::Picture, Some(file)) => file.clone().into(),
                (Kind::List(_), _) => {
                    Value::List(text.split_whitespace().map(str::to_owned).collect())
                }
                _ => text.into(),
            };
            options.push(choice.name, value);
        }
        if let Some(font) = supplies
            .font
            .as_ref()
            .filter(|_| section.has_any(&["text"]) && !section.has_any(&["font"]))
        {
            options.push("font", font.clone());
        }
        if supplies.plan.large
            && !section.has_any(&["large"])
            && section.maker.table.key("large").is_ok()
        {
            options.push("large", true);
        }
        if let Some(columns) = self.columns_to_fit(job) {
            options.push("size", columns);
        }
        // Pictures at its sides would take a third of the width, where a page has height to spare.
        if section.has_any(&["mask"])
            && section.has_any(&["start-picture", "goal-picture"])
            && !section.has_any(&["from", "to", "mode", "paint", "far-doors"])
        {
            options.push("from", "top");
        }
        let own = self.own_seed(job)?;
        // Books of neighbouring seeds must not share their puzzles, as seeds upward would.
        let first = self.own_seed(Job { place: (0, job.place.1), ..job })?.unwrap_or(self.seed);
        let name = format!("asobi:1:book:{first}:{}:{}:{attempt}", job.section, job.place.0);
        let seed = own
            .filter(|_| attempt == 0)
            .or_else(|| (!section.is_listed()).then(|| seeded_rng::fnv1a(&name)));
        seed.into_iter().for_each(|seed| options.push("seed", seed));
        let count = section.count.filter(|_| is_one_list(supplied)).map(|count| count as u64);
        let count = if supplied.rows.is_empty() { count } else { None };
        let series = section.maker.series(&options, count, &Asking { filler: self, job });
        match series.map_err(|error| self.refusal(job, &error))? {
            series if series.count > 1 && !is_one_list(supplied) => Err(self.error(
                job,
                None,
                "each row of a table, and each file of a list, gives one puzzle",
            )),
            series => Ok(series),
        }
    }

    /// A maze of a picture has cells wide enough for a pencil, unless it is given a size.
    fn columns_to_fit(&self, job: Job) -> Option<u32> {
        let (section, settings) =
            (&self.supplies.sections[job.section].section, &self.supplies.plan.settings);
        let value = |key| {
            section.options.iter().find(|it| it.key.name == key).map(|it| it.setting.at(job.place))
        };
        // A mask of `#` signs has a size of its own, and so has each name.
        value("mask").filter(|it| is_picture(it))?;
        let columns = Trim::chosen(settings.trim, settings.printer).maze_columns();
        let is_open = section.maker.name == "maze" && !section.has_any(&["size", "cells"]);
        is_open.then_some(if section.has_any(&["paint"]) { columns / 2 } else { columns })
    }

    /// The seed that the section gives this puzzle: that of its row, or its own and upward.
    fn own_seed(&self, job: Job) -> Result<Option<u32>, PlanError> {
        let Some(setting) = &self.supplies.sections[job.section].section.seed else {
            return Ok(None);
        };
        let seed = whole_number(&setting.at(job.place), 0, u32::MAX)
            .map_err(|message| self.error(job, Some("seed"), message))?;
        Ok(Some(if setting.round() > 1 { seed } else { seed.wrapping_add(job.place.0 as u32) }))
    }

    /// The results in order, or the first error.
    fn each<J: Sync, T: Send>(
        &self,
        stage: Stage,
        jobs: &[J],
        work: impl Fn(&J) -> Result<T, PlanError> + Sync,
    ) -> Result<Vec<T>, PlanError> {
        let results = Vec::from_iter(jobs.iter().map(|_| OnceLock::new()));
        self.workshop.run(stage, jobs.len(), &|index| {
            let result = work(&jobs[index]);
            let is_ok = result.is_ok();
            results[index].set(Mutex::new(result)).is_ok() && is_ok
        });
        let taken =
            |result: OnceLock<Mutex<_>>| result.into_inner().and_then(|it| it.into_inner().ok());
        results
            .into_iter()
            .map(|result| taken(result).unwrap_or(Err(PlanError::Cancelled)))
            .collect()
    }

    fn refusal(&self, job: Job, error: &RequestError) -> PlanError {
        let options = &self.supplies.sections[job.section].section.options;
        let choice = options
            .iter()
            .find(|choice| error.key().is_some_and(|key| key.name == choice.key.name));
        self.error(job, choice.map(|choice| choice.name), error)
    }

    fn error(&self, job: Job, key: Option<&str>, message: impl std::fmt::Display) -> PlanError {
        let supplied = &self.supplies.sections[job.section];
        let path =
            key.iter().fold(supplied.section.path.clone(), |path, key| format!("{path}.{key}"));
        self.supplies.plan.error_at(&path, format_args!("{}{message}", supplied.row(job.place.0)))
    }

    fn note(&self, warning: String) {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).insert(warning);
    }
}

struct Asking<'a> {
    filler: &'a Filler<'a>,
    job: Job,
}

impl Host for Asking<'_> {
    fn front(&self) -> Front {
        Front::Plan
    }

    fn decode(&self, source: Source<'_>, font: Option<&File>) -> Result<Decoded, RequestError> {
        crate::decode(source, font)
    }

    fn recipes(&self, file: &asobi_request::mazes::OwnFile) -> Result<Vec<String>, RequestError> {
        crate::own_recipes(file, self)
    }

    fn sketch(
        &self,
        file: &File,
        draw: &dyn Fn() -> Result<Contour, RequestError>,
    ) -> Result<Contour, RequestError> {
        let sketches = || self.filler.sketches.lock().unwrap_or_else(PoisonError::into_inner);
        let known = sketches().get(&file.name).cloned();
        known.map_or_else(
            || draw().inspect(|sketch| drop(sketches().insert(file.name.clone(), sketch.clone()))),
            Ok,
        )
    }

    fn warn(&self, message: &str) -> Result<(), RequestError> {
        let supplied = &self.filler.supplies.sections[self.job.section];
        self.filler.note(format!(
            "{}: {}{message}",
            supplied.section.path,
            supplied.row(self.job.place.0)
        ));
        Ok(())
    }
}

impl Sample {
    fn figure(&self) -> Figure<'_> {
        match self {
            Self::Made(puzzle) => super::figure_of(puzzle),
            Self::Blank(blank) => Figure::standing_for(blank),
        }
    }

    fn made(self) -> Option<Puzzle> {
        if let Self::Made(puzzle) = self { Some(*puzzle) } else { None }
    }
}

/// Whether one request gives all of its puzzles.
fn is_one_list(supplied: &Supplied) -> bool {
    let has_files =
        supplied.section.options.iter().any(|it| it.key.name == "file" && it.setting.round() > 1);
    supplied.section.is_listed() && supplied.rows.is_empty() && !has_files
}

fn wanted(supplied: &Supplied) -> usize {
    let section = &supplied.section;
    if supplied.rows.is_empty() {
        section.count.unwrap_or_else(|| section.round())
    } else {
        supplied.rows.len()
    }
}

/// Which sections grow or shrink with the pages: those with a count, or else all that can.
fn growing(sections: &[Supplied]) -> Vec<bool> {
    let can = |it: &Supplied| !it.is_fixed && !it.section.is_listed();
    let counted = |it: &Supplied| can(it) && wanted(it) > 1;
    let any_counted = sections.iter().any(counted);
    sections.iter().map(|it| if any_counted { counted(it) } else { can(it) }).collect()
}

/// The places that show how much room a section needs. `grows` is none unless the pages are given.
fn sampled(supplied: &Supplied, count: usize, grows: Option<bool>) -> Vec<Place> {
    let round = supplied.section.round();
    let ends = |count| (0..round).chain(count - round..count).map(|it| (it, count)).collect();
    match grows {
        _ if is_one_list(supplied) => vec![(0, 1)],
        None | Some(false) if supplied.is_fixed || count <= 2 * round => {
            (0..count).map(|index| (index, count)).collect()
        }
        None => ends(count),
        // One round of its lists at each end of a section so long that nothing rises within one.
        Some(_) => ends(1000 * round),
    }
}

fn check_room(puzzles: usize, cells: usize) -> Result<(), PrintError> {
    PrintError::check_count("puzzles in a book", puzzles, MOST_PUZZLES)?;
    PrintError::check_count("cells in a book", cells, MOST_CELLS)
}
