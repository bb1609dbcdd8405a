//! Where a command's seeds come from: a flag, a date, or the system.

use std::io::{self, Write};
use std::sync::OnceLock;
use std::time::{SystemTime, UNIX_EPOCH};

use clap::Args;
use seeded_rng::Date;

use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};
use crate::output::output_path;

static FIRST_DRAWN: OnceLock<u32> = OnceLock::new();

#[derive(Clone, Debug, Args)]
pub(crate) struct SeedFlags {
    /// The seed, 0 to 4294967295 [default: drawn from the system, and shown]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,

    /// The seed of a day, YYYY-MM-DD [default: today in UTC]
    #[arg(long, value_name = "DATE", conflicts_with = "seed")]
    daily: Option<Option<String>>,
}

impl SeedFlags {
    /// The seed that the flags name, if they name one; `daily_seed` is the puzzle's own.
    pub(crate) fn given(&self, daily_seed: impl FnOnce(Date) -> u32) -> Outcome<Option<u32>> {
        Ok(match &self.daily {
            None => self.seed,
            Some(None) => Some(daily_seed(today()?)),
            Some(Some(date)) => Some(daily_seed(date.parse()?)),
        })
    }

    pub(crate) const fn is_daily(&self) -> bool {
        self.daily.is_some()
    }

    pub(crate) fn given_or_drawn(&self, daily_seed: impl FnOnce(Date) -> u32) -> Outcome<u32> {
        self.given(daily_seed)?.map_or_else(drawn, Ok)
    }
}

/// A seed from the system.
pub(crate) fn drawn() -> Outcome<u32> {
    let seed = u32::from_le_bytes(system_bytes()?);
    FIRST_DRAWN.get_or_init(|| seed);
    Ok(seed)
}

/// Shows a drawn seed on standard error, unless text or JSON on standard output has shown it.
pub(crate) fn show_drawn(common: &Common) {
    let readable = matches!(common.format, None | Some(Format::Text | Format::Json));
    if let Some(seed) = FIRST_DRAWN.get().filter(|_| !readable || output_path(common).is_some()) {
        // The puzzle is written by now, and a closed stream does not undo that.
        let _ = writeln!(io::stderr(), "seed {seed}");
    }
}

pub(crate) fn system_bytes<const N: usize>() -> Outcome<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| {
        Failure::refused(format_args!("the system gave no seed: {error}")).with_advice("add --seed")
    })?;
    Ok(bytes)
}

/// `count` seeds from `first` upward, wrapping at 2³².
pub(crate) fn upward(first: u32, count: u64) -> impl Iterator<Item = u32> + Send {
    (0..count).map(move |step| first.wrapping_add(step as u32))
}

fn today() -> Outcome<Date> {
    let elapsed = SystemTime::now().duration_since(UNIX_EPOCH).ok();
    elapsed.and_then(|elapsed| Date::from_unix_seconds(elapsed.as_secs())).ok_or_else(|| {
        Failure::refused("the system's clock shows no real date").with_advice("give --daily a DATE")
    })
}
