use std::fmt;
use std::str::FromStr;

use crate::plain::excerpt;

/// The language of labels and sentences.
///
/// It reads from a language tag or locale in any letter case (`ja`, `ja-JP`, `en_GB.UTF-8`), and is
/// written as two letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `ja`
    Japanese,
}

impl Language {
    /// Every language.
    pub const ALL: &'static [Self] = &[Self::English, Self::Japanese];

    /// The two-letter tag.
    pub const fn name(self) -> &'static str {
        self.choose("en", "ja")
    }

    pub(crate) const fn choose<T: Copy>(self, english: T, japanese: T) -> T {
        match self {
            Self::English => english,
            Self::Japanese => japanese,
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(text: &str) -> Result<Self, LanguageError> {
        let tag = text.trim().split(['-', '_', '.']).next().unwrap_or_default();
        let known = Self::ALL.iter().find(|language| language.name().eq_ignore_ascii_case(tag));
        known.copied().ok_or_else(|| LanguageError::Unknown { text: excerpt(text) })
    }
}

/// Why a text names no [`Language`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LanguageError {
    /// There is no wording in this language.
    #[error("there is no wording in {text:?}; use en or ja")]
    #[non_exhaustive]
    Unknown {
        /// The start of the text.
        text: String,
    },
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_tags_and_locales() {
        for text in ["ja", " JA ", "ja-JP", "ja_JP.UTF-8"] {
            assert_eq!(text.parse(), Ok(Language::Japanese));
        }
        assert!("jam".parse::<Language>().is_err());
    }
}
