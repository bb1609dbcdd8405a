//! `asobi cable show`.

use std::path::PathBuf;

use clap::Args;

use super::looks::LookFlags;
use super::view::FORMATS;
use crate::common::Common;
use crate::failure::Outcome;
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  asobi cable show level.yaml --format pixel
  asobi cable show level.yaml -o level.toon
  asobi cable show level.yaml -o level.svg
  asobi cable show level.yaml --board ink -o pencil.svg";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Show {
    /// A level in JSON, YAML or TOON; - for standard input
    file: PathBuf,

    #[command(flatten)]
    looks: LookFlags,
}

impl Show {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let mut output = Output::open(common, FORMATS)?;
        let look = output.look;
        self.looks.check(look)?;
        self.looks.write_level(&mut output, &super::file::load(&self.file)?, look)?;
        output.finish()
    }
}
