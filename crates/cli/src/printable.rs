//! Puzzles of any kind, as sheets and books hold them.

use std::fmt::Debug;

use asobi_draw::pages::Figure;
use asobi_formats::cable::Level;
use asobi_formats::mazes::{arrows_json, maze_json, mixed_json};
use asobi_request::{Maker as PuzzleMaker, Puzzle, Request};
use clap::Args;

use crate::batch::CountFlag;
use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::progress::Progress;
use crate::request::{Flags, System};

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

/// So many puzzles of a request.
#[derive(Debug, Args)]
pub(crate) struct Counted<R: Request> {
    #[command(flatten)]
    count: CountFlag,
    #[command(flatten)]
    flags: Flags<R>,
}

impl<R: Request + Debug + 'static> Source for Counted<R> {
    fn order(self, common: &Common) -> Outcome<Order<'_>> {
        let maker = PuzzleMaker::ALL.iter().find(|maker| maker.table.name == R::TABLE.name);
        let maker = maker.ok_or_else(|| Failure::refused("this puzzle cannot be printed"))?;
        let series = maker.series(&self.flags.options(common)?, self.count.count, &System)?;
        let make = |made_one: &dyn Fn()| {
            let puzzles = series.puzzles.inspect(|_| made_one());
            puzzles.map(|puzzle| Ok(Box::new(puzzle?) as Box<dyn Printable>)).collect()
        };
        Ok(Order { count: series.count, cells: series.cells, make: Box::new(make) })
    }
}

impl Printable for Puzzle {
    fn figure(&self) -> Figure<'_> {
        match self {
            Self::Maze(maze) => maze.into(),
            Self::Arrows(arrows) => arrows.into(),
            Self::Mixed(mixed) => mixed.into(),
            Self::Mines(paper) => paper.into(),
            Self::Cable(_, routing) => routing.into(),
        }
    }

    fn json(&self) -> serde_json::Result<serde_json::Value> {
        match self {
            Self::Maze(maze) => serde_json::to_value(maze_json(maze)),
            Self::Arrows(arrows) => serde_json::to_value(arrows_json(arrows)),
            Self::Mixed(mixed) => serde_json::to_value(mixed_json(mixed)),
            Self::Mines(paper) => serde_json::to_value(paper),
            Self::Cable(level, _) => serde_json::to_value(Level::new(level.clone())),
        }
    }
}

type Maker<'a> = Box<dyn FnOnce(&dyn Fn()) -> Outcome<Puzzles> + Send + 'a>;

pub(crate) struct Order<'a> {
    pub(crate) count: u64,
    pub(crate) cells: u64,
    pub(crate) make: Maker<'a>,
}

impl Order<'_> {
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
