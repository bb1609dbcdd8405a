//! The numbered levels: by their numbers, or those that pass filters.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::error::Error;
use core::fmt;

use meikyuu_core::{Edition, Kind, Level, Recipe};

use super::Requested;
use super::keys::{EDITION, LEVEL, rating};
use crate::error::quoted;
use crate::given::{one_or_two, text};
use crate::{Given, Problem, Request, RequestError, Result, Table};

/// The levels of an edition that pass some filters.
#[derive(Clone, Debug)]
pub struct LevelsRequest<R>(Vec<Level<R>>);

impl<R: Requested> Request for LevelsRequest<R> {
    const TABLE: &'static Table = R::LEVELS;

    fn of(given: &Given<'_>) -> Result<Self> {
        let wanted = rating(given)?;
        let mut levels = R::levels(given, given.parsed(EDITION)?.unwrap_or_default())?;
        levels.retain(|level| wanted.is_none_or(|wanted| wanted.contains(level.rating())));
        Ok(Self(levels))
    }
}

impl<R> LevelsRequest<R> {
    /// The levels, in the order of their numbers.
    pub fn levels(&self) -> &[Level<R>] {
        &self.0
    }
}

/// The cause of a request for a level that its edition does not have.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoSuchLevel {
    /// The puzzle.
    pub kind: Kind,
    /// What was asked for.
    pub asked: String,
    /// The number of the edition's last level.
    pub last: u32,
}

impl fmt::Display for NoSuchLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is no {} level {}: use 1 to {}", self.kind, self.asked, self.last)
    }
}

impl Error for NoSuchLevel {}

/// The recipes of the level or the rising range that is given. A count makes that many from one level.
pub(super) fn numbered<R: Recipe>(given: &Given<'_>, count: Option<u64>) -> Result<Option<Vec<R>>> {
    let (value, edition) = match (given.read(LEVEL, Some)?, given.parsed(EDITION)?) {
        (None, None) => return Ok(None),
        (None, _) => {
            let error = RequestError::clash("`edition` is that of a level");
            return Err(error.with_advice("add `level`"));
        }
        (Some(value), edition) => (value, edition.unwrap_or_default()),
    };
    let rises = |&(first, last): &(u32, Option<u32>)| last.is_none_or(|last| first <= last);
    let Some((first, last)) = one_or_two(value, &['-', '–']).filter(rises) else {
        let error = missing::<R>(edition, quoted(text(value).unwrap_or_default()));
        return Err(error.with_advice("give one number, or a rising range like 1-30"));
    };
    if last.is_some() && count.is_some() {
        return Err(RequestError::clash("give `count` with one level, not a range"));
    }
    let count = last.map(|last| u64::from(last - first) + 1).or(count).unwrap_or(1);
    let level = |(number, _): (u32, u64)| {
        let level = edition.level::<R>(number).map(|level| level.recipe().clone());
        level.ok_or_else(|| missing::<R>(edition, number.to_string()))
    };
    (first..=u32::MAX).zip(0..count).map(level).collect::<Result<_>>().map(Some)
}

fn missing<R: Recipe>(edition: Edition, asked: String) -> RequestError {
    let cause = NoSuchLevel { kind: R::KIND, asked, last: edition.level_count(R::KIND) };
    RequestError::caused_by(cause).of_key(LEVEL, Problem::Refused)
}
