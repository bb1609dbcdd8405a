use alloc::string::String;
use alloc::vec::Vec;

const LONGEST_QUOTE: usize = 40;

/// A word that names no grid, shape, preset or the like.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// The word is none of the known names.
    #[error("unknown {what} {found:?}: use one of {}", known.join(", "))]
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

/// The value in `all` whose name is `text`, trimmed and in any letter case.
pub(crate) fn by_name<T: Copy>(
    what: &'static str,
    all: &[T],
    name: fn(T) -> &'static str,
    text: &str,
) -> Result<T, NameError> {
    let text = text.trim();
    all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(text)).ok_or_else(|| {
        NameError::Unknown {
            what,
            found: text.chars().take(LONGEST_QUOTE).collect(),
            known: all.iter().copied().map(name).collect(),
        }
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
