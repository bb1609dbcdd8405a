//! Mazes, arrows and mixed puzzles on sheets and in books.

use clap::Args;

use super::looks::LookFlags;
use super::puzzle::Puzzle;
use super::selection::{Chosen, Selection, build};
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::printable::{Order, Printable, Source};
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
    fn order(self, common: &Common) -> Outcome<Order<'_>> {
        let Chosen { count, cells, recipes } = self.choose(common)?;
        let make = move |made_one: &dyn Fn()| {
            let boxed = |puzzle: P| Box::new(puzzle.into()) as Box<dyn Printable>;
            let puzzles = recipes.map(|found| build(&found?).map(boxed));
            puzzles.inspect(|_| made_one()).collect()
        };
        Ok(Order { count, cells, make: Box::new(make) })
    }
}
