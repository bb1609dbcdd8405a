//! `asobi cable show`.

use std::path::PathBuf;

use clap::Args;

use super::file::answer_each;
use super::looks::LookFlags;
use crate::common::Common;
use crate::failure::Outcome;

pub(super) const EXAMPLES: &str = "\
Examples:
  asobi cable show level.yaml --format pixel
  asobi cable show level.yaml -o level.toon
  asobi cable show level.yaml -o level.svg
  asobi cable show level.yaml --board ink -o pencil.svg";

// The arguments of `solve` too.
#[derive(Debug, Args)]
pub(super) struct Levels {
    /// A level in JSON, YAML or TOON, or several in JSON; - for standard input
    pub(super) file: PathBuf,

    #[command(flatten)]
    pub(super) looks: LookFlags,
}

pub(super) fn run(Levels { file, looks }: &Levels, common: &Common) -> Outcome {
    answer_each(looks.open(common)?, file, |level, look, out| looks.write_level(out, &level, look))
}
