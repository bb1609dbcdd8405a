use core::fmt;
use core::str::FromStr;

use crate::name::{NameError, by_name};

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
        match self {
            Self::English => "en",
            Self::Japanese => "ja",
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Language {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        by_name("language", Self::ALL, |language| language.name(), tag_of(text))
    }
}

pub(crate) fn tag_of(locale: &str) -> &str {
    locale.trim().split(['-', '_', '.']).next().unwrap_or_default()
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
