use alloc::format;
use alloc::vec::Vec;

use crate::error::quoted;
use crate::{Key, Problem, RequestError, Result};

/// The keys of one kind of request.
#[derive(Debug)]
#[non_exhaustive]
pub struct Table {
    /// Such as `mines paper`. Its first word is the puzzle.
    pub name: &'static str,
    /// Its keys, in the order of help.
    pub groups: &'static [Group],
}

/// Keys that stand together in help. Several tables may share a group.
#[derive(Debug)]
#[non_exhaustive]
pub struct Group {
    /// Its heading in help, or `None` if help leaves it out.
    pub title: Option<&'static str>,
    /// Its keys.
    pub keys: &'static [&'static Key],
}

impl Table {
    /// Every key.
    pub fn keys(&self) -> impl Iterator<Item = &'static Key> + use<> {
        self.groups.iter().flat_map(|group| group.keys).copied()
    }

    /// The key that is written so: by any of its names, in any front end's case.
    ///
    /// # Errors
    /// As [`known_key`].
    pub fn key(&self, written: &str) -> Result<&'static Key> {
        let found = self.keys().find(|key| key.names().any(|name| is_spelling(name, written)));
        found.ok_or_else(|| {
            let mut names = Vec::new();
            self.keys().for_each(|key| key.names().for_each(|name| names.push(name)));
            unknown(written, &names)
        })
    }
}

/// The one of `names` that is written so, in any letter case and with any sign between its words.
///
/// # Errors
/// If there is none. The error suggests the nearest name, or lists them all.
pub fn known_key(written: &str, names: &[&'static str]) -> Result<&'static str> {
    let found = names.iter().find(|name| is_spelling(name, written));
    found.copied().ok_or_else(|| unknown(written, names))
}

pub(crate) fn is_spelling(name: &str, written: &str) -> bool {
    letters(name).eq(letters(written))
}

fn letters(key: &str) -> impl Iterator<Item = u8> {
    key.bytes().filter(|sign| !b"-_ ".contains(sign)).map(|letter| letter.to_ascii_lowercase())
}

fn unknown(written: &str, names: &[&'static str]) -> RequestError {
    let nearest = names.iter().map(|name| (edits(name, written), name));
    // Further than this, a suggestion would mislead.
    let nearest = nearest.filter(|&(edits, name)| edits <= name.len().div_ceil(3));
    let error = RequestError::new(Problem::UnknownKey, "unknown key ").then_text(quoted(written));
    match nearest.min_by_key(|&(edits, _)| edits) {
        Some((_, name)) => error.then(format!("; did you mean \"`{name}`\"?")),
        None => error.then(format!("; the keys are `{}`", names.join("`, `"))),
    }
}

/// The fewest letters to add, drop or change. The libraries for this need `std`.
fn edits(name: &str, written: &str) -> usize {
    let mut row = Vec::from_iter(0..=letters(name).count());
    for typed in letters(written).take(2 * name.len()) {
        let mut diagonal = row[0];
        row[0] += 1;
        for (before, letter) in letters(name).enumerate() {
            let changed = diagonal + usize::from(letter != typed);
            diagonal = row[before + 1];
            row[before + 1] = changed.min(diagonal + 1).min(row[before] + 1);
        }
    }
    row[row.len() - 1]
}
