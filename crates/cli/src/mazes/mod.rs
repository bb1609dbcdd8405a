//! `asobi maze`, `arrows` and `mixed`: the same six verbs for each [`Puzzle`].

mod arrows;
mod figures;
mod json;
mod levels;
mod looks;
mod make;
mod maps;
mod maze;
mod mixed;
mod puzzle;
mod replay;
mod selection;
mod sheet;
mod solve;

use clap::{Args, Subcommand};

use crate::common::Common;
use crate::failure::Outcome;
use puzzle::Puzzle;

pub(crate) type Maze = Verbs<meikyuu_core::Maze>;
pub(crate) type Arrows = Verbs<meikyuu_core::ArrowPuzzle>;
pub(crate) type Mixed = Verbs<meikyuu_core::MixedPuzzle>;

#[derive(Debug, Args)]
#[command(after_help = P::EXAMPLES.new, arg_required_else_help = true)]
pub(crate) struct Verbs<P: Puzzle> {
    #[command(subcommand)]
    verb: Verb<P>,
}

#[derive(Debug, Subcommand)]
enum Verb<P: Puzzle> {
    /// Build puzzles, as text, SVG or JSON
    #[command(after_help = P::EXAMPLES.new)]
    New(make::New<P>),
    /// Read puzzles of your own, and show how they are solved
    #[command(after_help = P::EXAMPLES.solve)]
    Solve(solve::Solve<P>),
    /// Give the effort, rating and figures of puzzles
    #[command(after_help = P::EXAMPLES.measure)]
    Measure(make::Measure<P>),
    /// Load a saved game, checking every move
    #[command(after_help = P::EXAMPLES.replay)]
    Replay(replay::Replay),
    /// Write one HTML or PDF file to print: numbered puzzles, then their answers
    #[command(after_help = P::EXAMPLES.sheet)]
    Sheet(sheet::Sheet<P>),
    /// List the numbered levels
    #[command(after_help = P::EXAMPLES.levels)]
    Levels(levels::Levels<P>),
}

impl<P: Puzzle> Verbs<P> {
    pub(crate) fn run(self, common: &Common) -> Outcome {
        match self.verb {
            Verb::New(verb) => verb.run(common),
            Verb::Solve(verb) => verb.run(common),
            Verb::Measure(verb) => verb.run(common),
            Verb::Replay(verb) => verb.run::<P>(common),
            Verb::Sheet(verb) => verb.run(common),
            Verb::Levels(verb) => verb.run(common),
        }
    }
}
