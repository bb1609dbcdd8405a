//! Reading a choice by its name.

use crate::plain::excerpt;
use crate::prelude::*;

/// Why a text names no language, look or style.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// The text is none of the names, nor a colour where one would do.
    #[error("unknown {what} {found:?}: use one of {}", known.join(", "))]
    #[non_exhaustive]
    Unknown {
        /// What the text was meant to name.
        what: &'static str,
        /// The start of the text.
        found: String,
        /// What would do.
        known: Vec<&'static str>,
    },
}

impl NameError {
    pub(crate) fn or_any_colour(mut self) -> Self {
        let Self::Unknown { known, .. } = &mut self;
        known.push("any CSS colour");
        self
    }
}

/// The choice of this name, in any letter case and with spaces around it.
pub(crate) fn by_name<T: Clone>(
    what: &'static str,
    all: &'static [T],
    name: fn(&'static T) -> &'static str,
    text: &str,
) -> Result<T, NameError> {
    Ok(all[place_of(what, all.iter().map(name).collect(), text)?].clone())
}

/// It is not generic, so that every choice shares its code.
fn place_of(what: &'static str, known: Vec<&'static str>, text: &str) -> Result<usize, NameError> {
    let place = known.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
    place.ok_or_else(|| NameError::Unknown { what, found: excerpt(text), known })
}
