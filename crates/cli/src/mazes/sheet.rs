//! `sheet`: puzzles and their answers as pages to print.

use std::io::Write;

use asobi_draw::mazes::{self, Paper};
use clap::Args;

use super::looks::LookFlags;
use super::puzzle::{Puzzle, build};
use super::selection::{Chosen, Selection};
use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::progress::Progress;

const MOST_PUZZLES: u64 = 2_000;
const MOST_PER_PAGE: i64 = mazes::Sheet::MOST_PER_PAGE as i64;
/// All puzzles are held at once, and a browser has to lay them all out.
const MOST_CELLS: u64 = 20_000_000;

#[derive(Debug, Args)]
pub(super) struct Sheet<P: Puzzle> {
    #[command(flatten)]
    selection: Selection<P>,

    /// Puzzles on a page, 1 to 24 [default: as many as leave room for a pencil]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u8).range(1..=MOST_PER_PAGE))]
    per_page: Option<u8>,

    /// The size of the pages
    #[arg(long, value_name = "a4|letter", default_value_t)]
    paper: Paper,

    /// The heading of the pages
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    #[command(flatten)]
    looks: LookFlags,
}

impl<P: Puzzle> Sheet<P> {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let look = self.looks.look()?;
        let mut output = Output::open(common, &[Format::Html])?;
        let puzzles = build_all(&self.selection.choose(common)?)?;
        let mut sheet = mazes::Sheet::new()
            .with_paper(self.paper)
            .with_look(look)
            .with_language(common.language);
        if let Some(per_page) = self.per_page {
            sheet = sheet.with_per_page(per_page.into());
        }
        if let Some(title) = &self.title {
            sheet = sheet.with_title(title);
        }
        write!(output, "{}", puzzles.iter().fold(sheet, |sheet, puzzle| puzzle.add_to(sheet)))?;
        output.finish()
    }
}

fn build_all<P: Puzzle>(chosen: &Chosen<P>) -> Outcome<Vec<P>> {
    let too_much = |amount: u64, limit: u64, unit: &str| {
        Failure::refused(format_args!(
            "a sheet holds at most {limit} {unit}, and this has {amount}"
        ))
        .with_advice("use fewer or smaller puzzles")
    };
    if chosen.count() > MOST_PUZZLES {
        return Err(too_much(chosen.count(), MOST_PUZZLES, "puzzles"));
    }
    if chosen.laid_out_cells() > MOST_CELLS {
        return Err(too_much(chosen.laid_out_cells(), MOST_CELLS, "cells"));
    }
    let progress = Progress::start("making puzzles", Some(chosen.count()));
    let puzzles = chosen.recipes().map(|recipe| build(&recipe?, chosen.limits));
    puzzles.inspect(|_| progress.advance(1)).collect()
}
