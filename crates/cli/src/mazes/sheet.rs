//! Mazes, arrows and mixed puzzles on sheets.

use clap::Args;

use super::looks::LookFlags;
use super::puzzle::Puzzle;
use super::selection::{Chosen, Selection, build};
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::printable::{Source, gather};
use crate::sheet::SheetCommand;

#[derive(Debug, Args)]
pub(super) struct Sheet<P: Puzzle> {
    #[command(flatten)]
    sheet: SheetCommand<Selection<P>>,
    #[command(flatten)]
    looks: LookFlags,
}

impl<P: Puzzle> Sheet<P> {
    pub(super) fn run(self, common: &Common) -> Outcome {
        self.sheet.run_with_look(common, |format| match format {
            Format::Pdf => self.looks.fixed_look().map(|look| self.looks.on_ink_unless_told(look)),
            _ => self.looks.look(),
        })
    }
}

impl<P: Puzzle> Source for Selection<P> {
    fn puzzles(self, common: &Common) -> Outcome<Vec<asobi_request::Puzzle>> {
        let Chosen { count, cells, recipes } = self.choose(common)?;
        gather(count, cells, recipes.map(|found| build(&found?).map(P::into)))
    }
}
