use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

const LONGEST_QUOTE: usize = 40;

/// A word that names no grid, shape, preset or the like.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// The word is none of the known names.
    #[error("unknown {what} \"{}\": use one of {}", escaped(found.chars()), known.join(", "))]
    #[non_exhaustive]
    Unknown {
        /// What the word was meant to name.
        what: &'static str,
        /// The word, cut short if it is long.
        found: String,
        /// The names that would do.
        known: Vec<&'static str>,
    },
}

/// A stranger's characters, with an escape for each that is unseen or would act on a terminal.
/// `Debug` would do as well, but its Unicode tables are 3 KB of a browser's download.
pub(super) fn escaped(text: impl IntoIterator<Item = char> + Clone) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        text.clone().into_iter().try_for_each(|found| match found {
            '\0'..' '
            | '"'
            | '\\'
            | '\u{7f}'..='\u{a0}'
            | '\u{ad}'
            | '\u{61c}'
            | '\u{2000}'..='\u{200f}'
            | '\u{2028}'..='\u{202f}'
            | '\u{205f}'..='\u{206f}'
            | '\u{feff}' => found.escape_default().try_for_each(|part| f.write_char(part)),
            _ => f.write_char(found),
        })
    })
}

/// The value in `all` whose name is `text`, trimmed and in any letter case.
pub(crate) fn by_name<T: Copy>(
    what: &'static str,
    all: &[T],
    name: fn(T) -> &'static str,
    text: &str,
) -> Result<T, NameError> {
    Ok(all[place_of(what, all.len(), &|place| name(all[place]), text)?])
}

/// It is not generic, so that every choice shares its code.
fn place_of(
    what: &'static str,
    count: usize,
    name: &dyn Fn(usize) -> &'static str,
    text: &str,
) -> Result<usize, NameError> {
    let text = text.trim();
    (0..count).find(|&place| name(place).eq_ignore_ascii_case(text)).ok_or_else(|| {
        let found = text.chars().take(LONGEST_QUOTE).collect();
        NameError::Unknown { what, found, known: (0..count).map(name).collect() }
    })
}

/// Deserializes a string through `FromStr`, so that files get the same leniency and errors.
#[cfg(feature = "serde")]
pub(crate) fn deserialize_text<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: serde::Deserializer<'de>,
    T: core::str::FromStr<Err = NameError>,
{
    let text: String = serde::Deserialize::deserialize(deserializer)?;
    text.parse().map_err(serde::de::Error::custom)
}
