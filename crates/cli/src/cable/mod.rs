//! `asobi cable`.

mod check;
mod file;
mod looks;
mod new;
pub(crate) mod prompt;
mod show;
mod solve;
mod view;

use asobi_request::cable::LevelRequest;
use clap::{Args, Subcommand};

use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::sheet::SheetCommand;

const EXAMPLES: &str = "\
Examples:
  asobi cable                    the prompt, on a small first board
  asobi cable new --rows 8 --cols 8 --difficulty hard -o level.yaml
  asobi cable play --level level.yaml
  asobi cable solve level.yaml";

const SHEET_EXAMPLES: &str = "\
Examples:
  asobi cable sheet --size 6 --difficulty hard --count 8 -o cables.pdf
  asobi cable sheet --rows 9 --cols 7 --count 4 --paper letter -o cables.html";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Cable {
    #[command(subcommand)]
    verb: Option<Verb>,
    #[command(flatten)]
    play: prompt::Play,
}

#[derive(Debug, Subcommand)]
enum Verb {
    /// Play and edit levels at the cable> prompt (the default)
    Play(prompt::Play),
    /// Generate a level with exactly one routing
    New(new::New),
    /// Write one HTML or PDF file to print: numbered levels, then their answers
    #[command(after_help = SHEET_EXAMPLES)]
    Sheet(SheetCommand<LevelRequest>),
    /// Draw a level, or convert it to another format
    #[command(after_help = show::EXAMPLES)]
    Show(show::Levels),
    /// Tell which cables of a level are connected as its tiles stand
    Check(check::Check),
    /// Find a level's routing, and tell whether there are more
    #[command(after_help = solve::EXAMPLES)]
    Solve(show::Levels),
}

impl Cable {
    pub(crate) fn run(self, common: &Common) -> Outcome {
        match self.verb {
            None => self.play.run(common),
            Some(_) if self.play.names_a_board() => {
                Err(Failure::usage("--rows, --cols and --level cannot come before a verb")
                    .with_advice("put the verb first: asobi cable new --rows 8 --cols 8"))
            }
            Some(Verb::Play(play)) => play.run(common),
            Some(Verb::New(new)) => new.run(common),
            Some(Verb::Sheet(sheet)) => sheet.run(common),
            Some(Verb::Show(levels)) => show::run(&levels, common),
            Some(Verb::Check(check)) => check.run(common),
            Some(Verb::Solve(levels)) => solve::run(&levels, common),
        }
    }
}
