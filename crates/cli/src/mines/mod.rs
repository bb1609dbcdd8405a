//! `asobi mines`.

mod autoplay;
mod best;
mod check;
mod file;
mod hint;
mod moment;
mod new;
mod odds;
mod paper;
mod play;
mod refusal;
mod replay;
mod review;
mod settings;
mod show;
mod solve;

use asobi_request::mines::PaperRequest;
use clap::{Args, Subcommand};

use crate::common::Common;
use crate::failure::Outcome;
use crate::sheet::SheetCommand;

const EXAMPLES: &str = "\
Examples:
  asobi mines play --preset intermediate
  asobi mines new --preset expert --seed 3
  asobi mines paper --grade hard -o puzzle.pdf
  asobi mines new --seed 3 | asobi mines hint -";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Mines {
    #[command(subcommand)]
    verb: Verb,
}

#[derive(Debug, Subcommand)]
enum Verb {
    /// Deal a field that needs no guess
    New(new::New),
    /// Make a puzzle for pencil and paper, with exactly one answer
    Paper(paper::PaperCommand),
    /// Write one HTML or PDF file to print: numbered pencil puzzles, then their answers
    #[command(after_help = paper::SHEET_EXAMPLES)]
    Sheet(SheetCommand<PaperRequest>),
    /// Play in the terminal, with keys or the mouse
    Play(play::Play),
    /// Load a saved game or a replay, checking every move
    Replay(replay::Replay),
    /// Find cells that are certain, and say why
    #[command(after_help = hint::EXAMPLES)]
    Hint(file::PositionFlags),
    /// Show each covered cell's exact chance of a mine
    #[command(after_help = odds::EXAMPLES)]
    Odds(file::PositionFlags),
    /// Name the cell that gives the best chance to win, and say why
    Best(best::BestCommand),
    /// Judge a saved game or a replay: its chances, its mistake and its figures
    Review(review::ReviewCommand),
    /// Play classic fields by proof and the best guess, and give the win rate
    Autoplay(autoplay::AutoplayCommand),
    /// Solve a pencil puzzle from anywhere, or walk through it
    Solve(solve::Solve),
    /// Grade a layout that was made elsewhere
    Check(check::Check),
}

impl Mines {
    pub(crate) fn run(self, common: &Common) -> Outcome {
        match self.verb {
            Verb::New(verb) => verb.run(common),
            Verb::Paper(verb) => verb.run(common),
            Verb::Sheet(verb) => verb.run(common),
            Verb::Play(verb) => verb.run(common),
            Verb::Replay(verb) => verb.run(common),
            Verb::Hint(flags) => hint::run(&flags, common),
            Verb::Odds(flags) => odds::run(&flags, common),
            Verb::Best(verb) => verb.run(common),
            Verb::Review(verb) => verb.run(common),
            Verb::Autoplay(verb) => verb.run(common),
            Verb::Solve(verb) => verb.run(common),
            Verb::Check(verb) => verb.run(common),
        }
    }
}
