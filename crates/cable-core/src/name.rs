use alloc::string::String;
use alloc::vec::Vec;

const LONGEST_QUOTE: usize = 40;

/// A word that names no piece, side, cable, end or difficulty.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// The word is none of those expected.
    #[error("{found:?} is no {what}: use one of {}", known.join(", "))]
    #[non_exhaustive]
    Unknown {
        /// What the word should have named, such as `piece`.
        what: &'static str,
        /// The start of the word.
        found: String,
        /// The words that would do.
        known: Vec<&'static str>,
    },
}

/// The value that `text` names, whatever its letter case and the spaces around it.
pub(crate) fn parse<T: Copy>(
    what: &'static str,
    all: &[T],
    name: fn(T) -> &'static str,
    text: &str,
) -> Result<T, NameError> {
    let text = text.trim();
    let named = all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(text));
    named.ok_or_else(|| NameError::Unknown {
        what,
        found: quotable(text),
        known: all.iter().copied().map(name).collect(),
    })
}

/// As much of a user's text as an error repeats.
pub(crate) fn quotable(text: &str) -> String {
    text.chars().take(LONGEST_QUOTE).collect()
}
