//! The keys that name a seed.

use seeded_rng::Date;

use crate::{Given, Group, Key, Kind, RequestError, Result};

pub(crate) const SEED: &Key =
    &Key::new("seed", Kind::Number, "The seed, 0 to 4294967295").with_default("drawn, and shown");
pub(crate) const DAILY: &Key =
    &Key::new("daily", Kind::Date, "The seed of a day, YYYY-MM-DD, or of today in UTC");

pub(crate) const SEEDS: Group = Group { title: Some("Settings"), keys: &[SEED, DAILY] };

impl Given<'_> {
    /// The seed that the keys name, if they name one. `daily_seed` is the puzzle's own.
    pub(crate) fn named_seed(&self, daily_seed: impl FnOnce(Date) -> u32) -> Result<Option<u32>> {
        self.keep_apart(&[SEED], &[DAILY])?;
        let date = match self.switch(DAILY) {
            None => self.parsed(DAILY)?,
            Some(true) => Some(self.today()?),
            Some(false) => None,
        };
        Ok(date.map(daily_seed).or(self.number(SEED)?))
    }

    /// That, or else one that the host draws.
    pub(crate) fn seed(&self, daily_seed: impl FnOnce(Date) -> u32) -> Result<u32> {
        self.named_seed(daily_seed)?.map_or_else(|| self.drawn().map(u32::from_le_bytes), Ok)
    }

    pub(crate) fn drawn<const N: usize>(&self) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        self.host.random(&mut bytes).map(|()| bytes)
    }

    fn today(&self) -> Result<Date> {
        self.host.now().and_then(Date::from_unix_seconds).ok_or_else(|| {
            RequestError::refused("the clock shows no real date").with_advice("give `daily` a date")
        })
    }
}

/// Seeds from `first` upward, wrapping at 2³².
pub(crate) fn upward(first: u32) -> impl Iterator<Item = u32> + Send {
    core::iter::successors(Some(first), |seed| Some(seed.wrapping_add(1)))
}
