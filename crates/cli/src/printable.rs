//! Puzzles of any kind, as sheets and books hold them.

use std::fmt::Debug;

use asobi_draw::pages::Figure;
use clap::Args;

use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::progress::Progress;

const MOST_PUZZLES: u64 = 2_000;
/// All puzzles are held at once.
const MOST_CELLS: u64 = 20_000_000;

pub(crate) type Puzzles = Vec<Box<dyn Printable>>;

pub(crate) trait Printable: Send {
    fn figure(&self) -> Figure<'_>;
    /// What `new` or `paper` writes of it.
    fn json(&self) -> serde_json::Result<serde_json::Value>;
}

/// The flags that choose puzzles of one kind. They are also the keys of a book's section.
pub(crate) trait Source: Args + Debug + 'static {
    /// How many puzzles they choose, how many cells those have, and the means to make them.
    fn order(self, common: &Common) -> Outcome<Order<'_>>;
}

type Maker<'a> = Box<dyn FnOnce(&dyn Fn()) -> Outcome<Puzzles> + Send + 'a>;

pub(crate) struct Order<'a> {
    pub(crate) count: u64,
    pub(crate) cells: u64,
    pub(crate) make: Maker<'a>,
}

impl<'a> Order<'a> {
    /// `count` puzzles of `cells` each, from a seed upward.
    pub(crate) fn of_seeds<P: Printable + 'static>(
        (first, count): (u32, u64),
        cells: u64,
        make: impl Fn(u32) -> Outcome<P> + Send + 'a,
    ) -> Self {
        let make = move |made_one: &dyn Fn()| {
            let one = |seed| {
                let puzzle =
                    make(seed).map_err(|failure| failure.at(format_args!("seed {seed}")))?;
                made_one();
                Ok(Box::new(puzzle) as Box<dyn Printable>)
            };
            crate::seed::upward(first, count).map(one).collect()
        };
        Self { count, cells: cells.saturating_mul(count), make: Box::new(make) }
    }

    pub(crate) fn fill(self) -> Outcome<Puzzles> {
        check_room("a sheet", (self.count, MOST_PUZZLES), self.cells)?;
        let progress = Progress::start("making puzzles", Some(self.count));
        (self.make)(&|| progress.advance(1))
    }
}

pub(crate) fn check_room(holder: &str, (puzzles, most): (u64, u64), cells: u64) -> Outcome {
    for (amount, limit, unit) in [(puzzles, most, "puzzles"), (cells, MOST_CELLS, "cells")] {
        if amount > limit {
            let message = format!("{holder} holds at most {limit} {unit}, and this has {amount}");
            return Err(Failure::refused(message).with_advice("use fewer or smaller puzzles"));
        }
    }
    Ok(())
}
