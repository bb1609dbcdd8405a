//! Where a command's seeds come from: a flag, a date, or the system.

use std::io::{self, Write};
use std::sync::OnceLock;
use std::time::{SystemTime, UNIX_EPOCH};

use asobi_request::RequestError;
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
}

/// A seed from the system.
pub(crate) fn drawn() -> Outcome<u32> {
    let mut bytes = [0; 4];
    draw(&mut bytes)?;
    Ok(u32::from_le_bytes(bytes))
}

/// Shows a drawn seed on standard error, unless text or JSON on standard output has shown it.
pub(crate) fn show_drawn(common: &Common) {
    let readable = matches!(common.format, None | Some(Format::Text | Format::Json));
    if let Some(seed) = FIRST_DRAWN.get().filter(|_| !readable || output_path(common).is_some()) {
        // The puzzle is written by now, and a closed stream does not undo that.
        let _ = writeln!(io::stderr(), "seed {seed}");
    }
}

/// A seed of four bytes is kept to be shown. Charter's longer one is a secret.
pub(crate) fn draw(bytes: &mut [u8]) -> Result<(), RequestError> {
    getrandom::fill(bytes).map_err(|error| {
        RequestError::refused(format_args!("the system gave no seed: {error}"))
            .with_advice("add `seed`")
    })?;
    if let Ok(seed) = (&*bytes).try_into() {
        FIRST_DRAWN.get_or_init(|| u32::from_le_bytes(seed));
    }
    Ok(())
}

/// `count` seeds from `first` upward, wrapping at 2³².
pub(crate) fn upward(first: u32, count: u64) -> impl Iterator<Item = u32> + Send {
    (0..count).map(move |step| first.wrapping_add(step as u32))
}

pub(crate) fn now() -> Option<u64> {
    SystemTime::now().duration_since(UNIX_EPOCH).ok().map(|elapsed| elapsed.as_secs())
}

fn today() -> Outcome<Date> {
    now().and_then(Date::from_unix_seconds).ok_or_else(|| {
        Failure::refused("the system's clock shows no real date").with_advice("give --daily a DATE")
    })
}
