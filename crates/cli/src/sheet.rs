//! `sheet`: puzzles and their answers as pages to print.

use std::io::Write;
use std::path::PathBuf;

use asobi_draw::mazes::Look;
use asobi_draw::pages::{Paper, Sheet};
use asobi_print::figure_of;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use crate::card::CardFlags;
use crate::common::{Common, Format};
use crate::failure::{Outcome, warn};
use crate::mask::{fonts, unprintable};
use crate::output::Output;
use crate::printable::Source;
use crate::progress::Progress;

const FONT: &str = "font";
const MOST_PER_PAGE: i64 = Sheet::MOST_PER_PAGE as i64;

#[derive(Debug, Args)]
pub(crate) struct SheetCommand<S: Source> {
    #[command(flatten)]
    chosen: WithFont<S>,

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

impl<S: Source> SheetCommand<S> {
    pub(crate) fn run(self, common: &Common) -> Outcome {
        self.run_with_look(common, |_| Ok(Look::new()))
    }

    /// `look` gives that of mazes and arrows, for a format.
    pub(crate) fn run_with_look(
        self,
        common: &Common,
        look: impl FnOnce(Format) -> Outcome<Look>,
    ) -> Outcome {
        self.title.as_deref().map_or(Ok(()), asobi_print::check_title)?;
        let mut output = Output::open(common, &[Format::Html, Format::Pdf])?;
        self.card.check(output.look.format)?;
        let (look, fonts) = (look(output.look.format)?, fonts(self.chosen.font.as_deref())?);
        let puzzles = self.chosen.source.puzzles(common)?;
        let mut sheet =
            Sheet::new().with_paper(self.paper).with_look(look).with_language(common.words());
        sheet = sheet
            .with_rules(self.card.rules)
            .with_date(self.card.date.as_deref().unwrap_or_default());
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
}

/// A puzzle's flags and `--font`, which those that take `--text` have already.
#[derive(Debug)]
struct WithFont<S> {
    source: S,
    font: Option<PathBuf>,
}

impl<S: Source> Args for WithFont<S> {
    fn augment_args(command: Command) -> Command {
        let command = S::augment_args(command);
        if command.get_arguments().any(|flag| flag.get_id() == FONT) {
            return command;
        }
        let flag = Arg::new(FONT).long(FONT).value_name("FILE").help_heading("Pages");
        let help = "A TrueType or OpenType font for a PDF [default: ours, then those installed]";
        command.arg(flag.value_parser(clap::value_parser!(PathBuf)).help(help))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<S: Source> FromArgMatches for WithFont<S> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self { source: S::from_arg_matches(matches)?, font: matches.get_one(FONT).cloned() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|read| *self = read)
    }
}
