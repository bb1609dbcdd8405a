use std::io::Write;

use asobi_draw::mines::{MinesText, PaperSvg};
use asobi_draw::say;
use clap::Args;
use jirai_core::{Grade, Paper, PaperOptions, Settings};

use super::field::{FieldFlags, one_of};
use super::refusal::Refusal;
use super::show::{Caption, PICTURE_FORMATS};
use crate::batch::{Batch, CountFlag};
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::{Look, write_json};
use crate::seed;

const GRADES: &[Grade] = &[Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

const EXAMPLES: &str = "\
Each number counts the mines beside it, and no other cell ever shows one. Without --mines or
--preset, a quarter of the cells hold mines.

Examples:
  asobi mines paper --width 10 --height 10 --seed 3 -o puzzle.pdf
  asobi mines paper --width 10 --height 10 --seed 3 --answer
  asobi mines paper --grade hard --no-total --grid hex --shape hexagon -o hex.svg
  asobi mines paper --text ZOE --grade easy --count 20 --format json";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct PaperCommand {
    /// Show the mines
    #[arg(long)]
    answer: bool,
    #[command(flatten)]
    count: CountFlag,
    #[command(flatten)]
    flags: PaperFlags,
}

/// The flags that say which puzzle.
#[derive(Debug, Args)]
#[command(next_help_heading = "Settings")]
pub(crate) struct PaperFlags {
    /// Exactly this grade
    #[arg(long, ignore_case = true, default_value_t = PaperOptions::new().grade())]
    #[arg(value_parser = one_of(GRADES, Grade::name))]
    grade: Grade,

    /// Make one that needs no mine total, and do not print it; up to hard
    #[arg(long)]
    no_total: bool,

    #[command(flatten)]
    field: FieldFlags,
}

impl PaperFlags {
    /// The settings of the first puzzle, with a seed from the system if none is given.
    pub(crate) fn settings(&self, common: &Common) -> Outcome<Settings> {
        self.field.settings(|board, _| Some(Paper::fitting_mines(board)), common)
    }

    pub(crate) fn make(&self, settings: &Settings, common: &Common) -> Outcome<Paper> {
        let options = PaperOptions::new().with_grade(self.grade).with_total(!self.no_total);
        Paper::new(settings, options).map_err(|error| error.advised(common))
    }
}

impl PaperCommand {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let mut batch = Batch::open(common, PICTURE_FORMATS, "mines")?;
        let (look, count) = (batch.look, self.count.count.unwrap_or(1));
        let settings = self.flags.settings(common)?;
        let make = |(): &mut (), seed| {
            let paper = self.flags.make(&settings.clone().with_seed(seed), common);
            let paper = match paper {
                Err(failure) if count > 1 => return Err(failure.at(format_args!("seed {seed}"))),
                paper => paper?,
            };
            let mut bytes = Vec::new();
            if look.format == Format::Text && seed != settings.seed() {
                bytes.push(b'\n');
            }
            self.write(&mut bytes, &paper, look).map(|()| bytes)
        };
        batch.run(seed::upward(settings.seed(), count), count, || (), make)?;
        batch.finish()
    }

    fn write(&self, out: &mut Vec<u8>, paper: &Paper, look: Look) -> Outcome {
        let (position, language) = (paper.position(), look.language);
        match look.format {
            Format::Json => write_json(out, paper),
            Format::Svg => {
                let picture = PaperSvg::new(paper).with_answer(self.answer).with_language(language);
                Ok(writeln!(out, "{picture}")?)
            }
            _ => {
                let caption = Caption::new(position.board(), position.total(), language)
                    .with_settings(Some(paper.settings()))
                    .with(say!(language, mines::ON_PAPER))
                    .with_grade_alone(Some(paper.grade()));
                let picture = match self.answer {
                    true => MinesText::new(paper.layout()),
                    false => MinesText::new(position),
                };
                Ok(write!(
                    out,
                    "{}\n{}",
                    caption.line(),
                    picture.with_zeros(true).with_ink(look.ink)
                )?)
            }
        }
    }
}
