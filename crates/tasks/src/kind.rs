//! What each kind of task supplies.

use std::fmt::Display;
use std::str::FromStr;

use asobi_request::{Host, Options, RequestError, Table};
use serde::Deserialize;
use serde_json::Value;

use crate::picture::Drawing;
use crate::question::Question;
use crate::{Difficulty, Result};

pub(crate) struct Kind {
    pub(crate) summary: &'static str,
    pub(crate) table: &'static Table,
    /// The keys of the table that suit a question, with spaces between them.
    pub(crate) keys: &'static str,
    pub(crate) presets: &'static [Preset],
    pub(crate) source: fn(Options, Difficulty, &dyn Host) -> Result<Source>,
    /// The puzzle of its [`facts`](Puzzle::facts).
    pub(crate) read: fn(&Value) -> Result<Box<dyn Puzzle>>,
}

/// A key's value at each difficulty, or "" for none. It holds unless that key or one of the others
/// is given. Data sets rest on these, so none may change.
pub(crate) struct Preset(
    pub(crate) &'static str,
    pub(crate) [&'static str; 4],
    pub(crate) &'static [&'static str],
);

pub(crate) type Facts = Vec<(&'static str, Value)>;
type Made = Result<Option<Box<dyn Puzzle>>>;

/// Makes the puzzle of a seed, if it has one that suits.
pub(crate) struct Source {
    pub(crate) make: Box<dyn FnMut(u32) -> Made + Send>,
    /// So many seeds in a row without one show that there is none.
    pub(crate) tries: u32,
}

impl Source {
    pub(crate) const USUAL_TRIES: u32 = 5000;

    pub(crate) fn new<P: Puzzle + 'static>(
        mut make: impl FnMut(u32) -> Result<Option<P>> + Send + 'static,
    ) -> Self {
        let make = move |seed| Ok(make(seed)?.map(|puzzle| Box::new(puzzle) as _));
        Self { make: Box::new(make), tries: Self::USUAL_TRIES }
    }
}

pub(crate) trait Puzzle: Send + Sync {
    fn fingerprint(&self) -> u64;

    fn question(&self) -> Question;

    /// Writes the reasons, each line with its end, and gives the answer.
    fn solve(&self, steps: &mut String) -> Result<String>;

    /// What its metadata holds.
    fn facts(&self) -> Facts;

    fn score(&self, reply: &str) -> f64;

    /// `None` if the board is only words.
    fn drawing(&self) -> Option<Drawing>;
}

pub(crate) fn fact<'a, T: Deserialize<'a>>(metadata: &'a Value, key: &str) -> Result<T> {
    T::deserialize(&metadata[key]).map_err(|error| bad_fact(key, error))
}

pub(crate) fn parsed_fact<T: FromStr<Err: Display>>(metadata: &Value, key: &str) -> Result<T> {
    fact::<&str>(metadata, key)?.parse().map_err(|error| bad_fact(key, error))
}

pub(crate) fn bad_fact(key: &str, why: impl Display) -> RequestError {
    RequestError::refused(format_args!("the entry's metadata has no sound {key:?}: {why}"))
}
