//! `asobi cable show`.

use std::path::PathBuf;

use clap::Args;

use super::file::load_each;
use super::looks::LookFlags;
use super::view::FORMATS;
use crate::batch::Batch;
use crate::common::Common;
use crate::failure::Outcome;

const EXAMPLES: &str = "\
Examples:
  asobi cable show level.yaml --format pixel
  asobi cable show level.yaml -o level.toon
  asobi cable show level.yaml -o level.svg
  asobi cable show level.yaml --board ink -o pencil.svg";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Show {
    /// A level in JSON, YAML or TOON, or several in JSON; - for standard input
    file: PathBuf,

    #[command(flatten)]
    looks: LookFlags,
}

impl Show {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let batch = Batch::open(common, FORMATS, "cable")?;
        let look = batch.look;
        self.looks.check(look)?;
        batch.answer_each(load_each(&self.file)?, |level, out| {
            self.looks.write_level(out, &level, look)
        })
    }
}
