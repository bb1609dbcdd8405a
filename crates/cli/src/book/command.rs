use std::io::{self, Write};
use std::path::{self, PathBuf};

use asobi_draw::{Language, say};
use asobi_print::{Book, Layout, Trim};
use clap::Args;
use serde::Serialize;

use super::plan::Plan;
use super::{example, fill};
use crate::common::{Common, Format};
use crate::failure::{Outcome, warn};
use crate::mask::{fonts, unprintable};
use crate::output::Output;
use crate::printable::Puzzles;
use crate::progress::Progress;
use crate::seed;

const EXAMPLES: &str = "\
Examples:
  asobi book --pages 60 --seed 7 -o book.pdf     a mixed book, ready for a printer
  asobi book --example > book.yaml               that book's plan, to edit
  asobi book book.yaml -o book.pdf
  asobi book book.yaml --format json             where each puzzle is, with its data";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct BookCommand {
    /// A plan in YAML, JSON or TOON; the flags below replace its keys [default: the example]
    #[arg(value_name = "PLAN")]
    plan: Option<PathBuf>,

    /// Write a plan, with comments, in place of the book
    #[arg(long, conflicts_with_all = ["plan", "font"])]
    example: bool,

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

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Listed {
    number: usize,
    puzzle: &'static str,
    page: usize,
    answer_page: usize,
    data: serde_json::Value,
}

impl BookCommand {
    pub(crate) fn run(self, common: &Common) -> Outcome {
        self.pages.map_or(Ok(()), |pages| Book::new("").check_pages(pages))?;
        self.title.as_deref().map_or(Ok(()), asobi_print::check_title)?;
        if self.example {
            let output = Output::open(common, &[Format::Yaml, Format::Text])?;
            return output.finish_with_template(&self.example_text(common.language()));
        }
        let mut output = Output::open(common, &[Format::Pdf, Format::Json])?;
        let plan = self.plan(common)?;
        let fonts = fonts(plan.font.as_deref())?.with_installed();
        let seed = match (plan.seed, plan.sections.iter().any(|section| section.needs_seed())) {
            (None, true) => seed::drawn()?,
            (seed, _) => seed.unwrap_or_default(),
        };
        let puzzles = fill::make_puzzles(&plan, seed, common)?;
        let layout = plan.book(&puzzles).lay_out()?;
        if output.look.format == Format::Json {
            write_manifest(&mut output, &plan, &puzzles, &layout)?;
        } else {
            let progress = Progress::start("drawing pages", Some(layout.pages() as u64));
            let file =
                layout.pdf_with_progress(&fonts, || progress.advance(1)).map_err(unprintable)?;
            drop(progress);
            output.write_all(&file)?;
        }
        output.finish()?;
        layout.warnings().iter().for_each(warn);
        // The book is written by now, and a closed stream does not undo that.
        let _ = writeln!(io::stderr(), "{}", summary(&layout, common.language()));
        Ok(())
    }

    fn example_text(&self, language: Language) -> String {
        example::text(self.title.as_deref(), self.trim, self.pages, self.seed, language)
    }

    fn plan(self, common: &Common) -> Outcome<Plan> {
        let mut plan = match &self.plan {
            Some(path) => Plan::load(path)?,
            None => Plan::read(self.example_text(common.language()).as_bytes(), None)?,
        };
        plan.pages = self.pages.or(plan.pages);
        // The example has a seed only to show the key.
        plan.seed = self.seed.or(plan.seed.filter(|_| self.plan.is_some()));
        plan.title = self.title.or(plan.title);
        plan.trim = self.trim.unwrap_or(plan.trim);
        plan.font = self.font.or(plan.font);
        if let Some(font) = plan.font.as_ref().map(path::absolute).transpose()? {
            plan.sections.iter_mut().for_each(|section| section.choice.offer_font(&font));
        }
        plan.sections
            .iter_mut()
            .for_each(|section| section.choice.offer_size(plan.trim.maze_cells()));
        plan.language = common.asked_language.unwrap_or(plan.language);
        plan.words = plan.language.into();
        Ok(plan)
    }
}

fn write_manifest(
    output: &mut Output,
    plan: &Plan,
    puzzles: &[Puzzles],
    layout: &Layout<'_>,
) -> Outcome {
    let sections = plan.sections.iter().zip(puzzles);
    let all =
        sections.flat_map(|(section, puzzles)| puzzles.iter().map(|made| (section.name(), made)));
    for (((puzzle, made), place), number) in all.zip(layout.places()).zip(1..) {
        let (page, answer_page) = (place.page, place.answer_page);
        output.write_listed(&Listed { number, puzzle, page, answer_page, data: made.json()? })?;
    }
    Ok(())
}

fn summary(layout: &Layout<'_>, language: Language) -> String {
    let (pages, puzzles, inches) = (layout.pages(), layout.places().len(), layout.spine_inches());
    let spine = format!("{inches:.3} in ({:.1} mm)", inches * 25.4);
    say!(language, book_summary(pages, puzzles, Some(&spine)))
}
