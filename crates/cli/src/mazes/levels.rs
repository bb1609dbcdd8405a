//! `levels`: the numbered puzzles, filtered.

use std::io::Write;

use asobi_draw::say;
use asobi_request::mazes::LevelsRequest;
use clap::Args;

use super::puzzle::Puzzle;
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::Output;
use crate::request::Flags;
use crate::table::write_csv;

#[derive(Debug, Args)]
pub(super) struct Levels<P: Puzzle> {
    #[command(flatten)]
    flags: Flags<LevelsRequest<P::Recipe>>,
}

impl<P: Puzzle> Levels<P> {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let request = self.flags.read()?;
        let mut output = Output::open(common, &[Format::Text, Format::Json, Format::Csv])?;
        let format = output.look.format;
        output.start_list();
        if format == Format::Text {
            writeln!(output, "{}", say!(common.language(), mazes::LEVEL_HEADING))?;
        }
        for (index, level) in request.levels().iter().enumerate() {
            let (number, rating, effort) = (level.number(), level.rating(), level.effort());
            match format {
                Format::Json => output.write_listed(level)?,
                Format::Csv => write_csv(&mut output, level, index == 0)?,
                _ => writeln!(output, "{number:>6}  {rating:>6}  {effort:>6}  {}", level.recipe())?,
            }
        }
        output.finish()
    }
}
