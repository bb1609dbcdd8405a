//! `asobi cable new`.

use std::io::Write;

use asobi_formats::cable::Level;
use cable_core::{Difficulty, Settings, daily_seed};
use clap::Args;

use super::view::{self, FORMATS, Kind};
use crate::batch::{Batch, CountFlag};
use crate::common::Common;
use crate::failure::Outcome;
use crate::output::Look;
use crate::seed::{self, SeedFlags};

const EXAMPLES: &str = "\
Examples:
  asobi cable new --rows 8 --cols 8 --difficulty hard --seed 3
  asobi cable new --rows 6 --cols 9 --daily -o today.svg
  asobi cable new --rows 7 --cols 7 --seed 1 --count 100 --format yaml -o pack/";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct New {
    /// The number of rows, 2 to 100
    #[arg(long, value_name = "N")]
    rows: u32,

    /// The number of columns, 2 to 100
    #[arg(long, value_name = "M")]
    cols: u32,

    /// How long the cables are, and how far false trails lead
    #[arg(long, value_name = "easy|medium|hard", default_value_t)]
    difficulty: Difficulty,

    #[command(flatten)]
    seed: SeedFlags,

    #[command(flatten)]
    count: CountFlag,
}

impl New {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let settings = Settings::new(self.rows, self.cols)?.with_difficulty(self.difficulty);
        let first = self.seed.given_or_drawn(daily_seed)?;
        let count = self.count.count.unwrap_or(1);
        let mut batch = Batch::open(common, FORMATS, "cable")?;
        let look = batch.look;
        let make = |(): &mut (), seed| render(settings.with_seed(seed), look, count > 1);
        batch.run(seed::upward(first, count), count, || (), make)?;
        batch.finish()
    }
}

fn render(settings: Settings, look: Look, is_one_of_many: bool) -> Outcome<Vec<u8>> {
    let (mut bytes, kind) = (Vec::new(), Kind::of(look.format));
    // Every other format has the seed in its title or its origin.
    if let Kind::Picture(_) = kind {
        writeln!(bytes, "seed {}", settings.seed())?;
    }
    view::write_level(&mut bytes, &Level::new(settings.generate()), look)?;
    if is_one_of_many && matches!(kind, Kind::Text | Kind::Picture(_)) {
        bytes.push(b'\n');
    }
    Ok(bytes)
}
