use std::io::Write;
use std::path::PathBuf;

use asobi_draw::mines::{FiguresText, HintText, MinesSvg, MinesText, ReviewText};
use asobi_draw::{Ink, Language, say};
use asobi_formats::mines::Contents;
use clap::Args;
use jirai_core::{Game, ReplayOptions, Review, Risk, Status};

use super::file::{File, Wanted};
use super::refusal::unsolved;
use super::replay::caption;
use super::settings::BudgetFlag;
use super::show::{PICTURE_FORMATS, SvgFlags};
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::{Output, write_json};
use crate::progress::Progress;

const EXAMPLES: &str = "\
In a lost game the picture marks with @ the cell that would have been best. After a mistake, a
second picture shows what could be proved before it.

Examples:
  asobi mines review game.json
  asobi mines review game.avf --format json
  asobi mines odds game.json --at 30      # the odds before move 31";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ReviewCommand {
    /// A saved game, or a replay: AVF, EVF, MVF, RMV or RAWVF; - is standard input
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
        let (record, clicks) = match file.read(Wanted::Save, None)? {
            Contents::Save(record) => (record, None),
            Contents::Replay { record, clicks, .. } => (record, Some(clicks)),
            other => return Err(file.unwanted(&other, Wanted::Save)),
        };
        let game = file.replay(&record, ReplayOptions::new())?;
        let (view, look) = (game.view(), output.look);
        let review = game.review_within(self.budget.budget());
        drop(progress);
        let review = review.map_err(|error| unsolved(error, view.board()))?;
        let review = clicks.iter().fold(review, |review, clicks| review.with_clicks(&game, clicks));
        let before = game.before_loss();
        let proof = review.proof().zip(before.as_ref().map(|before| before.view().position()));
        let fatal = review.risks().last().filter(|_| game.status() == Status::Lost);
        let better = fatal.map(Risk::best).filter(|&best| Some(best) != view.exploded());
        match look.format {
            Format::Json => write_json(&mut output, &review)?,
            Format::Svg => {
                let picture = match proof {
                    Some((hint, position)) => self.looks.svg(position, look).with_hint(hint),
                    None => {
                        better.into_iter().fold(self.looks.svg(view, look), MinesSvg::with_best)
                    }
                };
                writeln!(output, "{picture}")?;
            }
            _ => {
                let picture = MinesText::new(view).with_ink(look.ink);
                let picture = better.into_iter().fold(picture, MinesText::with_best);
                let words = told(&game, &review, look.language, look.ink);
                writeln!(output, "{}\n{picture}\n{words}", caption(&game, look.language))?;
            }
        }
        output.finish()
    }
}

/// The verdict and the risks, then the proof of a mistake with its picture, then the figures.
pub(super) fn told(game: &Game, review: &Review, language: Language, ink: Ink) -> String {
    let mut parts = vec![ReviewText::new(game, review).with_language(language).to_string()];
    if let Some((hint, before)) = review.proof().zip(game.before_loss()) {
        let (position, lead) =
            (before.view().position(), say!(language, coach::BEFORE_THE_MISTAKE));
        let picture = MinesText::new(position).with_ink(ink).with_hint(hint);
        let words = HintText::new(position, Some(hint)).with_language(language);
        parts.push(format!("{lead}\n{picture}\n{words}"));
    }
    let figures = review.figures().map(|figures| FiguresText::new(game.view().board(), figures));
    parts.extend(figures.map(|words| words.with_language(language).to_string()));
    parts.join("\n\n")
}
