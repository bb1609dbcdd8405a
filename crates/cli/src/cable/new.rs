//! `asobi cable new`.

use std::io::Write;

use asobi_formats::cable::Level;
use cable_core::{Difficulty, Settings, daily_seed};
use clap::Args;

use super::looks::LookFlags;
use super::view::{FORMATS, Kind};
use crate::batch::{Batch, CountFlag};
use crate::common::Common;
use crate::failure::Outcome;
use crate::output::Look;
use crate::seed::{self, SeedFlags};

const EXAMPLES: &str = "\
Examples:
  asobi cable new --rows 8 --cols 8 --difficulty hard --seed 3
  asobi cable new --rows 6 --cols 9 --daily -o today.svg
  asobi cable new --rows 8 --cols 8 --difficulty expert --board ink -o pencil.svg
  asobi cable new --rows 7 --cols 7 --seed 1 --count 100 --format yaml -o pack/";

/// The flags that choose a level, but for its seed.
#[derive(Debug, Args)]
pub(super) struct LevelFlags {
    /// The number of rows, 2 to 100
    #[arg(long, value_name = "N")]
    rows: u32,

    /// The number of columns, 2 to 100
    #[arg(long, value_name = "M")]
    cols: u32,

    /// How far false trails lead; on expert, from 6×6 up, they reach the exits
    #[arg(long, value_name = "easy|medium|hard|expert", default_value_t)]
    difficulty: Difficulty,
}

impl LevelFlags {
    pub(super) fn settings(&self) -> Outcome<Settings> {
        Ok(Settings::new(self.rows, self.cols)?.try_with_difficulty(self.difficulty)?)
    }
}

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct New {
    #[command(flatten)]
    level: LevelFlags,

    #[command(flatten)]
    seed: SeedFlags,

    #[command(flatten)]
    count: CountFlag,

    #[command(flatten)]
    looks: LookFlags,
}

impl New {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let settings = self.level.settings()?;
        let first = self.seed.given_or_drawn(daily_seed)?;
        let count = self.count.count.unwrap_or(1);
        let mut batch = Batch::open(common, FORMATS, "cable")?;
        let look = batch.look;
        self.looks.check(look)?;
        let make =
            |(): &mut (), seed| render(settings.with_seed(seed), self.looks, look, count > 1);
        batch.run(seed::upward(first, count), count, || (), make)?;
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
