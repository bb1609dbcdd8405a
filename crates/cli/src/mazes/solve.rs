//! `solve`: reads puzzles of the user's own, and shows each with its solution.

use std::path::PathBuf;

use asobi_draw::say;
use asobi_request::Request;
use asobi_request::mazes::SolveRequest;
use clap::{Arg, Args};

use super::looks::PictureFlags;
use super::make::{write_each, write_puzzle};
use super::puzzle::Puzzle;
use super::selection::{FILE, file_at};
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::request::{Flags, System};

#[derive(Debug, Args)]
#[command(mut_arg("solution", |flag: Arg| flag.hide(true)))]
pub(super) struct Solve<P: Puzzle> {
    /// The files to read; - is standard input
    #[arg(value_name = "FILE", required_unless_present = FILE, conflicts_with = FILE)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    flags: Flags<SolveRequest<P::Recipe>>,
    #[command(flatten)]
    extras: P::Extras,
    #[command(flatten)]
    picture: PictureFlags,
}

impl<P: Puzzle> Solve<P> {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let mut style = self.picture.style(common, P::FORMATS)?;
        style.solution = true;
        P::check_extras(&self.extras, style.format)?;
        let (options, mut solved) = (self.flags.options()?, Vec::new());
        let named = self.paths.iter().map(|path| Ok(options.clone().with(FILE, file_at(path)?)));
        for options in named.chain(self.paths.is_empty().then(|| Ok(options.clone()))) {
            let options: Outcome<_> = options;
            solved.extend(P::solved(SolveRequest::<P::Recipe>::read(&options?, &System)?.file())?);
        }
        let puzzles = (solved.len() as u64, solved.into_iter());
        write_each::<P, _, _>(common, P::FORMATS, puzzles, &Ok, &|(puzzle, way), out, _| {
            write_puzzle(out, &puzzle, way.as_deref(), &self.extras, &style)?;
            let order: Vec<String> = puzzle.order().iter().map(ToString::to_string).collect();
            if style.format == Format::Text && !order.is_empty() {
                writeln!(out, "\n{} {}", say!(style.language, mazes::ORDER), order.join(" "))?;
            }
            Ok(())
        })
    }
}
