//! Reading the parts of a recipe.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::RecipeError;

const EXCERPT_CHARACTERS: usize = 40;
/// Begins a recipe that holds its puzzle, with the version of that form.
pub(crate) const OWN: &str = "own1";

/// Whether a recipe holds its puzzle, in this version or any other.
pub(crate) fn is_own(text: &str) -> bool {
    trim(text).get(..3).is_some_and(|start| start.eq_ignore_ascii_case(&OWN[..3]))
}

/// The text without the spaces around it, or a byte-order mark.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || character == '\u{feff}')
}

/// The user's text, short enough to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    let mut characters = trim(text).chars();
    let mut excerpt: String = characters.by_ref().take(EXCERPT_CHARACTERS).collect();
    excerpt.extend(characters.next().map(|_| '…'));
    excerpt
}

/// The trimmed parts between separators, if there are as many as `form` has.
pub(crate) fn parts<'a>(
    text: &'a str,
    separator: char,
    count: RangeInclusive<usize>,
    form: &'static str,
) -> Result<Vec<&'a str>, RecipeError> {
    let parts: Vec<_> = text.split(separator).take(count.end() + 1).map(trim).collect();
    if count.contains(&parts.len()) {
        Ok(parts)
    } else {
        Err(RecipeError::WrongForm { found: excerpt(text), form })
    }
}

/// The one of `values` that `text` names, in any letter case.
pub(crate) fn named<T: Copy>(
    what: &'static str,
    text: &str,
    values: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, RecipeError> {
    let found = values.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(trim(text)));
    found.ok_or_else(|| RecipeError::UnknownName {
        what,
        found: excerpt(text),
        known: values.iter().copied().map(name).collect(),
    })
}

/// A number of plain digits that fits 32 bits.
pub(crate) fn digits(text: &str) -> Option<u32> {
    let text = trim(text);
    if text.starts_with('+') { None } else { text.parse().ok() }
}

pub(crate) fn number(what: &'static str, text: &str) -> Result<u32, RecipeError> {
    digits(text).ok_or_else(|| RecipeError::NotANumber { what, found: excerpt(text) })
}

pub(crate) fn at_least(what: &'static str, value: u32, least: u32) -> Result<(), RecipeError> {
    if value < least { Err(RecipeError::TooSmall { what, value, least }) } else { Ok(()) }
}

/// Deserializes a value from its text form, with the checks of its `FromStr`.
#[cfg(feature = "serde")]
pub(crate) fn deserialize<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: core::str::FromStr<Err = RecipeError>,
    D: serde::Deserializer<'de>,
{
    let text: String = serde::Deserialize::deserialize(deserializer)?;
    text.parse().map_err(serde::de::Error::custom)
}

/// Gives a type with `Display` and `FromStr` that text as its `serde` form.
macro_rules! serde_as_text {
    ($type:ty) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::parse::deserialize(deserializer)
            }
        }
    };
}

pub(crate) use serde_as_text;
