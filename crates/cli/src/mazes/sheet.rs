//! Mazes, arrows and mixed puzzles on sheets.

use asobi_request::mazes::Selection;
use clap::Args;

use super::looks::LookFlags;
use super::puzzle::Puzzle;
use super::selection::{RECIPES, build, choose, with_lists};
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::sheet::{SheetCommand, gather};

#[derive(Debug, Args)]
#[command(mut_arg(RECIPES, with_lists))]
pub(super) struct Sheet<P: Puzzle> {
    #[command(flatten)]
    sheet: SheetCommand<Selection<P::Recipe>>,
    #[command(flatten)]
    looks: LookFlags,
}

impl<P: Puzzle> Sheet<P> {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let look = |format| match format {
            Format::Pdf => self.looks.fixed_look().map(|look| self.looks.on_ink_unless_told(look)),
            _ => self.looks.look(),
        };
        self.sheet.write(common, look, || {
            let (count, cells, found) = choose(&self.sheet.flags, self.sheet.count, common)?;
            gather(count, cells, found.map(|found| build(found?).map(P::into)))
        })
    }
}
