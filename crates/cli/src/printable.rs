//! The puzzles of a sheet.

use std::fmt::Debug;

use asobi_request::{Maker, Puzzle, Request};
use clap::Args;

use crate::batch::CountFlag;
use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::progress::Progress;
use crate::request::{Flags, System};

const MOST_PUZZLES: u64 = 2_000;
/// All puzzles are held at once.
const MOST_CELLS: u64 = 20_000_000;

/// The flags that choose puzzles of one kind.
pub(crate) trait Source: Args + Debug {
    fn puzzles(self, common: &Common) -> Outcome<Vec<Puzzle>>;
}

/// So many puzzles of a request.
#[derive(Debug, Args)]
pub(crate) struct Counted<R: Request> {
    #[command(flatten)]
    count: CountFlag,
    #[command(flatten)]
    flags: Flags<R>,
}

impl<R: Request + Debug> Source for Counted<R> {
    fn puzzles(self, common: &Common) -> Outcome<Vec<Puzzle>> {
        let maker = Maker::ALL.iter().find(|maker| maker.table.name == R::TABLE.name);
        let maker = maker.ok_or_else(|| Failure::refused("this puzzle cannot be printed"))?;
        let series = maker.series(&self.flags.options(common)?, self.count.count, &System)?;
        gather(series.count, series.cells, series.puzzles.map(|puzzle| Ok(puzzle?)))
    }
}

/// Makes so many puzzles, of so many cells in all, if a sheet has room for them.
pub(crate) fn gather(
    count: u64,
    cells: u64,
    puzzles: impl Iterator<Item = Outcome<Puzzle>>,
) -> Outcome<Vec<Puzzle>> {
    for (amount, limit, unit) in [(count, MOST_PUZZLES, "puzzles"), (cells, MOST_CELLS, "cells")] {
        if amount > limit {
            let message = format!("a sheet holds at most {limit} {unit}, and this has {amount}");
            return Err(Failure::refused(message).with_advice("use fewer or smaller puzzles"));
        }
    }
    let progress = Progress::start("making puzzles", Some(count));
    puzzles.inspect(|_| progress.advance(1)).collect()
}
