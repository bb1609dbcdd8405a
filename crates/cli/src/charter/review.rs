//! After the game: the scores, and what might have been.

use std::path::PathBuf;

use asobi_draw::charter::{AnalysisText, ScoreText};
use asobi_formats::charter::read_deal;
use charter_core::{Accord, Aim, Seat};
use serde::Serialize;

use super::files;
use crate::common::Common;
use crate::failure::Outcome;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  asobi charter deal --players 4 --seed black-wreck -o table.json
  asobi charter score table.json --accord bell=diver,cargo=owners,rum=customs \\
      --accord blame=keeper,parrot=school,chest=bury,lawyers=herring")]
pub(super) struct Score {
    /// A file that `deal` wrote, or - for standard input
    deal: PathBuf,

    /// What the table agreed: a setting for each of the seven clauses, by id. It may be given in parts
    #[arg(long, required = true, value_name = "CLAUSE=SETTING,…")]
    accord: Vec<String>,
}

#[derive(Serialize)]
struct ScoreReport<'a> {
    scores: Vec<i32>,
    winners: Vec<Seat>,
    /// By seat.
    met: Vec<Vec<&'a Aim>>,
    accord: &'a Accord,
}

impl Score {
    pub(super) fn run(self, common: &Common) -> Outcome {
        files::answer_each(&self.deal, common, read_deal, |deal, look, out| {
            let accord = &Accord::parse(deal.charter(), &self.accord.join(","))?;
            let text =
                ScoreText::new(&deal, accord).with_language(look.language).with_ink(look.ink);
            let (scores, winners) = (deal.scores(accord), deal.winners(accord));
            let report = || ScoreReport { scores, winners, met: deal.aims_met(accord), accord };
            files::write(out, look, text, report)
        })
    }
}

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  asobi charter analyse table.json
  asobi charter deal --players 6 --format json | asobi charter analyse - --format json")]
pub(super) struct Analyse {
    /// A file that `deal` wrote, or - for standard input
    deal: PathBuf,
}

impl Analyse {
    pub(super) fn run(self, common: &Common) -> Outcome {
        files::answer_each(&self.deal, common, read_deal, |deal, look, out| {
            let text = AnalysisText::new(&deal).with_language(look.language).with_ink(look.ink);
            files::write(out, look, text, || deal.analyse())
        })
    }
}
