//! `sheet`: puzzles and their answers as pages to print.

use std::io::Write;
use std::path::PathBuf;

use asobi_draw::mazes::Look;
use asobi_draw::pages::{Paper, Sheet};
use asobi_print::{Fonts, PrintError, figure_of};
use asobi_request::{Printable, Puzzle, Request};
use clap::{Arg, Args};

use crate::batch::CountFlag;
use crate::card::CardFlags;
use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome, warn};
use crate::input;
use crate::output::Output;
use crate::progress::Progress;
use crate::request::{Flags, System};

const FONT: &str = "font";
const MOST_PER_PAGE: i64 = Sheet::MOST_PER_PAGE as i64;
const MOST_PUZZLES: u64 = 2_000;
/// All puzzles are held at once.
const MOST_CELLS: u64 = 20_000_000;

#[derive(Debug, Args)]
#[command(args = font_flag::<R>())]
pub(crate) struct SheetCommand<R: Request> {
    #[command(flatten)]
    pub(crate) count: CountFlag,
    #[command(flatten)]
    pub(crate) flags: Flags<R>,

    /// Puzzles on a page, 1 to 24 [default: as many as leave room for a pencil]
    #[arg(long, value_name = "K", help_heading = "Pages")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=MOST_PER_PAGE))]
    per_page: Option<u8>,

    /// The size of the pages
    #[arg(long, value_name = "a4|letter", default_value_t, help_heading = "Pages")]
    paper: Paper,

    /// The heading of the pages
    #[arg(long, value_name = "TEXT", help_heading = "Pages")]
    title: Option<String>,

    #[command(flatten)]
    card: CardFlags,
}

/// Puzzles that take `--text` have this flag already.
fn font_flag<R: Request>() -> Option<Arg> {
    let flag = Arg::new(FONT).long(FONT).value_name("FILE").help_heading("Pages");
    let help = "A TrueType or OpenType font for a PDF [default: ours, then those installed]";
    R::TABLE.key(FONT).is_err().then(|| flag.value_parser(clap::value_parser!(PathBuf)).help(help))
}

impl<R: Printable> SheetCommand<R> {
    pub(crate) fn run(self, common: &Common) -> Outcome {
        let puzzles = || {
            let series = R::series(&self.flags.options()?, self.count.count, &System)?;
            gather(series.count, series.cells, series.puzzles.map(|puzzle| Ok(puzzle?)))
        };
        self.write(common, |_| Ok(Look::new()), puzzles)
    }

    /// `look` gives that of mazes and arrows, for a format.
    pub(crate) fn write(
        &self,
        common: &Common,
        look: impl FnOnce(Format) -> Outcome<Look>,
        puzzles: impl FnOnce() -> Outcome<Vec<Puzzle>>,
    ) -> Outcome {
        self.title.as_deref().map_or(Ok(()), asobi_print::check_title)?;
        let mut output = Output::open(common, &[Format::Html, Format::Pdf])?;
        self.card.check(output.look.format)?;
        let (look, fonts, puzzles) = (look(output.look.format)?, self.fonts()?, puzzles()?);
        let mut sheet =
            Sheet::new().with_paper(self.paper).with_look(look).with_language(common.words());
        sheet = self.card.date.as_deref().into_iter().fold(sheet, Sheet::with_date);
        sheet = sheet.with_rules(self.card.rules);
        sheet =
            self.per_page.into_iter().fold(sheet, |sheet, count| sheet.with_per_page(count.into()));
        sheet = self.title.as_deref().into_iter().fold(sheet, Sheet::with_title);
        sheet = puzzles.iter().map(figure_of).fold(sheet, Sheet::with_figure);
        if output.look.format == Format::Pdf {
            let progress = Progress::start("drawing pages", None);
            let file =
                asobi_print::sheet_pdf(&sheet, &fonts.with_installed()).map_err(unprintable)?;
            drop(progress);
            output.write_all(&file)?;
        } else {
            write!(output, "{sheet}")?;
        }
        output.finish()?;
        sheet.small_cells().into_iter().for_each(warn);
        Ok(())
    }

    /// The bundled font, after that of `--font`.
    fn fonts(&self) -> Outcome<Fonts> {
        let Some(path) = self.flags.matches.get_one::<PathBuf>(FONT) else {
            return Ok(Fonts::new());
        };
        let fonts = Fonts::new().with_font(input::read_whole(path)?);
        fonts.map_err(|error| Failure::from(error).at(input::name_of(path)))
    }
}

/// Makes so many puzzles, of so many cells in all, if a sheet has room for them.
pub(crate) fn gather(
    count: u64,
    cells: u64,
    puzzles: impl Iterator<Item = Outcome<Puzzle>>,
) -> Outcome<Vec<Puzzle>> {
    for (amount, limit, unit) in [(count, MOST_PUZZLES, "puzzles"), (cells, MOST_CELLS, "cells")] {
        if amount > limit {
            let message = format!("a sheet holds at most {limit} {unit}, and this has {amount}");
            return Err(Failure::refused(message).with_advice("use fewer or smaller puzzles"));
        }
    }
    let progress = Progress::start("making puzzles", Some(count));
    puzzles.inspect(|_| progress.advance(1)).collect()
}

fn unprintable(error: PrintError) -> Failure {
    let lacks_letter = matches!(error, PrintError::MissingLetter { .. });
    let advice = lacks_letter.then_some("give --font FILE a font that has it");
    advice.into_iter().fold(error.into(), Failure::with_advice)
}
