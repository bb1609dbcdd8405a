//! `asobi charter`.

mod deal;
mod files;
mod review;

use asobi_formats::{Syntax, charter};
use asobi_request::{File, RequestError};
use charter_core::Pool;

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
    Pool(files::WritePool),
}

impl Charter {
    pub(crate) fn run(self, common: &Common) -> Outcome {
        match self.verb {
            Verb::Deal(verb) => verb.run(common),
            Verb::Show(verb) => verb.run(common),
            Verb::Score(verb) => verb.run(common),
            Verb::Analyse(verb) => verb.run(common),
            Verb::Pool(_) => files::write_pool(common),
        }
    }
}

pub(crate) fn read_pool(file: &File) -> Result<Pool, RequestError> {
    charter::read_pool(&*file.bytes, Syntax::from_path(&file.name)).map_err(|error| {
        RequestError::caused_by(error).with_advice("asobi charter pool writes a pool to start from")
    })
}
