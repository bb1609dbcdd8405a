//! `asobi book`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use asobi_draw::say;
use asobi_formats::{MAX_FILE_BYTES, Syntax};
use asobi_print::{Files, Fonts, MadeBook, Plan, PlanError, Stage, Trim, Workshop};
use clap::Args;

use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome, warn};
use crate::output::{Output, choose_format, output_path};
use crate::parallel::map_in_order;
use crate::progress::Progress;
use crate::{input, safe_file, seed};

const COVER_PIXELS: u32 = 3000;
const EXAMPLES: &str = "\
Examples:
  asobi book --pages 60 --seed 7 -o book.pdf     a mixed book, ready for a printer
  asobi book --example > book.yaml               that book's plan, to edit
  asobi book book.yaml -o book.pdf --cover cover.pdf
  asobi book book.yaml --format json             where each puzzle is, with its data";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct BookCommand {
    /// A plan in YAML, JSON or TOON; the flags below replace its keys [default: the example]
    #[arg(value_name = "PLAN")]
    plan: Option<PathBuf>,

    /// Write a plan, with comments, in place of the book
    #[arg(long, conflicts_with_all = ["plan", "font", "cover"])]
    example: bool,

    /// Also write back, spine and front as one page: a PDF, or a PNG to show
    #[arg(long, value_name = "FILE")]
    cover: Option<PathBuf>,

    /// Exactly N pages, even and up to 1,000; the sections grow or shrink to fill them
    #[arg(long, value_name = "N")]
    pages: Option<usize>,

    /// The seed, 0 to 4294967295 [default: drawn from the system, and shown]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,

    /// The title
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// The page size: inches like 8.5x11, or 170x240mm, a4, a5 or letter [default: 6x9]
    #[arg(long, value_name = "SIZE")]
    trim: Option<Trim>,

    /// A TrueType or OpenType font [default: ours, then those installed]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

/// The files beside a plan, and this machine's fonts and threads.
struct Folder<'a> {
    path: &'a Path,
    threads: usize,
}

impl BookCommand {
    pub(crate) fn run(self, common: &Common) -> Outcome {
        if self.example {
            let output = Output::open(common, &[Format::Yaml, Format::Text])?;
            let text = Plan::example_text(
                &common.words(),
                self.title.as_deref(),
                self.trim,
                self.pages,
                self.seed,
            );
            return output.finish_with_template(&text?);
        }
        let mut output = Output::open(common, &[Format::Pdf, Format::Json])?;
        let cover = self.cover.as_deref().map(|path| cover_file(path, common)).transpose()?;
        let path = self.plan.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let made = self.plan(common)?.make(&Folder { path, threads: common.threads() });
        let made = made.map_err(|error| self.failure(error))?;
        let (layout, fonts) = (made.layout(), made.fonts());
        let cover = cover.map(|(path, format)| match format {
            Format::Png => layout.cover_png(COVER_PIXELS, fonts).map(|file| (path, file)),
            _ => layout.cover_pdf(fonts).map(|file| (path, file)),
        });
        let cover = cover.transpose()?;
        if output.look.format == Format::Json {
            made.manifest().try_for_each(|listing| output.write_listed(&listing))?;
        } else {
            let progress = Progress::start("drawing pages", Some(layout.pages() as u64));
            let file = layout.pdf_with_progress(fonts, || progress.advance(1))?;
            drop(progress);
            output.write_all(&file)?;
        }
        // Both are drawn before either is in place, so that an error leaves an old pair whole.
        cover.map_or(Ok(()), |(path, file)| safe_file::write(path, &file))?;
        output.finish()?;
        made.warnings().iter().for_each(warn);
        // The book is written by now, and a closed stream does not undo that.
        let _ = writeln!(io::stderr(), "{}", summary(&made, common));
        Ok(())
    }

    fn plan(&self, common: &Common) -> Outcome<Plan> {
        let read = match &self.plan {
            Some(path) => Plan::read(&input::read(path, MAX_FILE_BYTES)?, Syntax::from_path(path)),
            None => Plan::example(&common.words()),
        };
        let mut plan = read.map_err(|error| self.failure(error))?.with_large(common.large);
        plan = self.pages.into_iter().fold(plan, Plan::with_pages);
        plan = self.seed.into_iter().fold(plan, Plan::with_seed);
        plan = self.title.as_deref().into_iter().fold(plan, Plan::with_title);
        plan = self.trim.into_iter().fold(plan, Plan::with_trim);
        plan = common.asked_language.clone().into_iter().fold(plan, Plan::with_language);
        if let Some(path) = &self.font {
            plan = plan.with_font(&input::name_of(path), input::read(path, Files::MOST_BYTES)?);
        }
        Ok(if plan.needs_seed() { plan.with_seed(seed::drawn()?) } else { plan })
    }

    fn failure(&self, error: PlanError) -> Failure {
        let name = self
            .plan
            .as_deref()
            .filter(|_| matches!(error, PlanError::Read(_)))
            .map(input::name_of);
        name.into_iter().fold(error.into(), Failure::at)
    }
}

fn cover_file<'a>(path: &'a Path, common: &Common) -> Outcome<(&'a Path, Format)> {
    // Neither file need be there yet, but their folders must.
    let real = |path: &Path| {
        let named = || {
            Some(Path::new(".").join(path.parent()?).canonicalize().ok()?.join(path.file_name()?))
        };
        path.canonicalize().ok().or_else(named)
    };
    if input::is_standard_stream(path)
        || output_path(common).is_some_and(|book| real(book).is_some() && real(book) == real(path))
    {
        return Err(Failure::usage("the cover needs a file of its own"));
    }
    Ok((
        path,
        choose_format(None, Some(path), &[Format::Pdf, Format::Png])
            .map_err(|failure| failure.at("--cover"))?,
    ))
}

impl Workshop for Folder<'_> {
    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        // In a plan, `-` is a name like any other.
        let path = self.path.join(if path == "-" { "./-" } else { path });
        input::read(&path, Files::MOST_BYTES).map_err(|failure| failure.into_message())
    }

    fn list(&self, folder: &str) -> Option<Vec<String>> {
        let entries = fs::read_dir(self.path.join(folder)).ok()?.flatten();
        Some(entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect())
    }

    fn fonts(&self) -> Fonts {
        Fonts::new().with_installed()
    }

    fn run(&self, stage: Stage, jobs: usize, work: &(dyn Fn(usize) -> bool + Sync)) {
        let doing = if stage == Stage::Puzzles { "making puzzles" } else { "planning" };
        let progress = Progress::start(doing, Some(jobs as u64));
        let note = |done: Vec<bool>| {
            progress.advance(done.len() as u64);
            if done.contains(&false) { Err(()) } else { Ok(()) }
        };
        let _ = map_in_order(self.threads, 0..jobs, || (), |(), job| work(job), note);
    }
}

fn summary(made: &MadeBook, common: &Common) -> String {
    let (layout, inches) = (made.layout(), made.layout().spine_inches());
    let spine = (inches > 0.0).then(|| format!("{inches:.3} in ({:.1} mm)", inches * 25.4));
    say!(common.language(), book_summary(layout.pages(), layout.places().len(), spine.as_deref()))
}
