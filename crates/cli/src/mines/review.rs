use std::io::Write;
use std::path::PathBuf;

use asobi_draw::mines::{MinesSvg, MinesText, ReviewText};
use clap::Args;
use jirai_core::{ReplayOptions, Risk, Status};

use super::file::File;
use super::refusal::unsolved;
use super::replay::caption;
use super::settings::BudgetFlag;
use super::show::{PICTURE_FORMATS, SvgFlags};
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::{Output, write_json};
use crate::progress::Progress;

const EXAMPLES: &str = "\
In a lost game the picture marks with @ the cell that would have been best.

Examples:
  asobi mines review game.json
  asobi mines review game.json --format json
  asobi mines odds game.json --at 30      # the odds before move 31";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ReviewCommand {
    /// A saved game; - is standard input
    save: PathBuf,
    #[command(flatten)]
    budget: BudgetFlag,
    #[command(flatten)]
    looks: SvgFlags,
}

impl ReviewCommand {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let mut output = Output::open(common, PICTURE_FORMATS)?;
        let file = File { path: &self.save, common };
        let progress = Progress::start("reviewing", None);
        let game = file.replay(&file.read_save(None)?, ReplayOptions::new())?;
        let (view, look) = (game.view(), output.look);
        let review = game.review_within(self.budget.budget());
        drop(progress);
        let review = review.map_err(|error| unsolved(error, view.board()))?;
        let fatal = review.risks().last().filter(|_| game.status() == Status::Lost);
        let better = fatal.map(Risk::best).filter(|&best| Some(best) != view.exploded());
        match look.format {
            Format::Json => write_json(&mut output, &review)?,
            Format::Svg => {
                let picture = self.looks.svg(view, look);
                writeln!(output, "{}", better.into_iter().fold(picture, MinesSvg::with_best))?;
            }
            _ => {
                let picture = MinesText::new(view).with_ink(look.ink);
                let picture = better.into_iter().fold(picture, MinesText::with_best);
                let words = ReviewText::new(&game, &review).with_language(look.language);
                writeln!(output, "{}\n{picture}\n{words}", caption(&game, look.language))?;
            }
        }
        output.finish()
    }
}
