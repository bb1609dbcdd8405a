//! `asobi cable check`.

use std::io::Write;
use std::path::PathBuf;

use cable_core::{Board, Cable, Reach};
use clap::Args;
use serde::Serialize;

use super::file::answer_each;
use super::view::{self, FORMATS, Kind};
use crate::batch::Batch;
use crate::common::Common;
use crate::failure::Outcome;

const EXAMPLES: &str = "\
Examples:
  asobi cable check level.yaml
  asobi cable check level.yaml --format json";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Check {
    /// A level in JSON, YAML or TOON, or several in JSON; - for standard input
    file: PathBuf,
}

impl Check {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let batch = Batch::open(common, FORMATS, "cable")?;
        answer_each(batch, &self.file, |level, look, out| match Kind::of(look.format) {
            Kind::Data(syntax) => {
                Ok(out.write_all(syntax.write(&Report::of(level.board()))?.as_bytes())?)
            }
            Kind::Text => {
                view::write_level(out, &level, look)?;
                view::write_status(out, level.board(), look)
            }
            Kind::Svg | Kind::Picture(_) => view::write_level(out, &level, look),
        })
    }
}

#[derive(Serialize)]
struct Report {
    red: bool,
    blue: bool,
    solved: bool,
    reachable: Reachable,
}

#[derive(Serialize)]
struct Reachable {
    red: Vec<[u32; 2]>,
    blue: Vec<[u32; 2]>,
}

impl Report {
    fn of(board: &Board) -> Self {
        let [red, blue] = [Cable::Red, Cable::Blue].map(|cable| board.reachable(cable));
        let pairs = |reach: &Reach| reach.cells().map(|cell| [cell.row(), cell.col()]).collect();
        Self {
            red: red.is_connected(),
            blue: blue.is_connected(),
            solved: red.is_connected() && blue.is_connected(),
            reachable: Reachable { red: pairs(&red), blue: pairs(&blue) },
        }
    }
}
