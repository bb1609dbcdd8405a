//! `asobi cable new`.

use std::io::Write;

use asobi_formats::cable::Level;
use asobi_request::cable::LevelRequest;
use cable_core::Settings;
use clap::Args;

use super::looks::LookFlags;
use super::view::{FORMATS, Kind};
use crate::batch::{Batch, CountFlag};
use crate::common::Common;
use crate::failure::Outcome;
use crate::output::Look;
use crate::request::Flags;

const EXAMPLES: &str = "\
Examples:
  asobi cable new --rows 8 --cols 8 --difficulty hard --seed 3
  asobi cable new --rows 6 --cols 9 --daily -o today.svg
  asobi cable new --rows 8 --cols 8 --difficulty expert --board ink -o pencil.svg
  asobi cable new --rows 7 --cols 7 --seed 1 --count 100 --format yaml -o pack/";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct New {
    #[command(flatten)]
    flags: Flags<LevelRequest>,

    #[command(flatten)]
    count: CountFlag,

    #[command(flatten)]
    looks: LookFlags,
}

impl New {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let request = self.flags.read(common)?;
        let count = self.count.count.unwrap_or(1);
        let mut batch = Batch::open(common, FORMATS, "cable")?;
        let look = batch.look;
        self.looks.check(look)?;
        let make = |(): &mut (), settings| render(settings, self.looks, look, count > 1);
        batch.run(request.upward(), count, || (), make)?;
        batch.finish()
    }
}

fn render(
    settings: Settings,
    looks: LookFlags,
    look: Look,
    is_one_of_many: bool,
) -> Outcome<Vec<u8>> {
    let (mut bytes, kind) = (Vec::new(), Kind::of(look.format));
    // Every other format has the seed in its title or its origin.
    if let Kind::Picture(_) = kind {
        writeln!(bytes, "seed {}", settings.seed())?;
    }
    looks.write_level(&mut bytes, &Level::new(settings.generate()), look)?;
    if is_one_of_many && matches!(kind, Kind::Text | Kind::Picture(_)) {
        bytes.push(b'\n');
    }
    Ok(bytes)
}
