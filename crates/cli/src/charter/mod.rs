//! `asobi charter`.

mod deal;
mod files;
mod review;

use crate::common::Common;
use crate::failure::Outcome;

const EXAMPLES: &str = "\
Examples:
  asobi charter deal --players 5 -o table.json
  asobi charter show table.json --seat 2
  asobi charter analyse table.json";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Charter {
    #[command(subcommand)]
    verb: Verb,
}

#[derive(Debug, clap::Subcommand)]
enum Verb {
    /// Deal a charter, and a secret charge for each seat
    Deal(deal::DealTable),
    /// Print a saved deal, or one seat's view of it
    Show(deal::Show),
    /// Score an accord, and show which aims each seat met
    Score(review::Score),
    /// Go through all 2,187 accords of a deal: the quarrels, the richest, the fairest
    #[command(alias = "analyze")]
    Analyse(review::Analyse),
    /// Write the built-in pool of clauses, as a start for your own
    #[command(after_help = files::POOL_EXAMPLES)]
    Pool,
}

impl Charter {
    pub(crate) fn run(self, common: &Common) -> Outcome {
        match self.verb {
            Verb::Deal(verb) => verb.run(common),
            Verb::Show(verb) => verb.run(common),
            Verb::Score(verb) => verb.run(common),
            Verb::Analyse(verb) => verb.run(common),
            Verb::Pool => files::write_pool(common),
        }
    }
}
