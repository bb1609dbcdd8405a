//! Mazes, arrows and mixed puzzles on sheets and in books.

use asobi_draw::pages::Figure;
use clap::Args;

use super::looks::LookFlags;
use super::puzzle::{Puzzle, build};
use super::selection::Selection;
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

struct Built<P>(P);

impl<P: Puzzle> Source for Selection<P> {
    fn order(self, common: &Common) -> Outcome<Order<'_>> {
        let chosen = self.choose(common)?;
        let (count, cells) = (chosen.count(), chosen.laid_out_cells());
        let make = move |made_one: &dyn Fn()| {
            let boxed = |puzzle: P| Box::new(Built(puzzle)) as Box<dyn Printable>;
            let puzzles = chosen.recipes().map(|recipe| build(&recipe?, chosen.limits).map(boxed));
            puzzles.inspect(|_| made_one()).collect()
        };
        Ok(Order { count, cells, make: Box::new(make) })
    }
}

impl<P: Puzzle> Printable for Built<P> {
    fn figure(&self) -> Figure<'_> {
        self.0.figure()
    }

    fn json(&self) -> serde_json::Result<serde_json::Value> {
        serde_json::to_value(self.0.json())
    }
}
