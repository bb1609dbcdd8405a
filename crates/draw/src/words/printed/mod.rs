//! What books and sheets print: one file of lines for each language.

use alloc::collections::BTreeMap;
use core::fmt::{self, Display};
use core::str::FromStr;

use crate::Language;
use crate::language::tag_of;
use crate::name::{NameError, by_name};
use crate::plain::excerpt;
use crate::prelude::*;

const FILES: &[(&str, &str)] = &[
    ("en", include_str!("en.txt")),
    ("ja", include_str!("ja.txt")),
    ("de", include_str!("de.txt")),
    ("es", include_str!("es.txt")),
    ("fr", include_str!("fr.txt")),
    ("pt", include_str!("pt.txt")),
];

/// The words that a book or sheet prints, in one language. Any line can be replaced.
///
/// It reads from a language tag or locale, and is made `From` a [`Language`].
///
/// ```
/// use asobi_draw::pages::Words;
///
/// let words = "de".parse::<Words>()?.with_line("contents", "Übersicht")?;
/// assert_eq!(words.line("contents"), Some("Übersicht"));
/// assert_eq!(words.line("answers"), Some("Lösungen"));
/// # Ok::<(), asobi_draw::NameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    tag: &'static str,
    lines: BTreeMap<&'static str, String>,
}

impl Words {
    /// The tags of the languages.
    pub fn tags() -> impl Iterator<Item = &'static str> {
        FILES.iter().map(|&(tag, _)| tag)
    }

    fn read((tag, file): (&'static str, &'static str)) -> Self {
        let mut lines = BTreeMap::<_, String>::new();
        let said = file.lines().filter(|line| !line.starts_with('#'));
        for (key, text) in said.filter_map(|line| line.split_once(": ")) {
            lines.entry(key).and_modify(|so_far| so_far.push('\n')).or_default().push_str(text);
        }
        Self { tag, lines }
    }

    /// The language's two-letter tag.
    pub const fn tag(&self) -> &'static str {
        self.tag
    }

    /// The keys of the lines.
    pub fn keys(&self) -> impl Iterator<Item = &'static str> {
        self.lines.keys().copied()
    }

    /// The line of a key, with a line break between paragraphs.
    pub fn line(&self, key: &str) -> Option<&str> {
        self.lines.get(key).map(String::as_str)
    }

    /// Replaces a line. What the usual line has in braces, such as `{page}`, is filled in here too.
    /// All else stays text.
    ///
    /// # Errors
    /// If no line has that key.
    pub fn with_line(mut self, key: &str, text: &str) -> Result<Self, NameError> {
        let Some(line) = self.lines.get_mut(key) else {
            let known = self.keys().collect();
            return Err(NameError::Unknown { what: "word", found: excerpt(key), known });
        };
        text.trim().clone_into(line);
        Ok(self)
    }

    /// The line of one of our own keys.
    #[doc(hidden)]
    pub fn say(&self, key: &str) -> &str {
        debug_assert!(self.lines.contains_key(key), "{key}");
        self.line(key).unwrap_or_default()
    }

    /// The same, filled in. A value is never searched for more to fill.
    #[doc(hidden)]
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut pieces = self.say(key).split('{');
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |said, piece| {
            let filled = piece.split_once('}').and_then(|(name, rest)| {
                values.iter().find(|(known, _)| *known == name).map(|(_, it)| format!("{it}{rest}"))
            });
            said + &filled.unwrap_or_else(|| format!("{{{piece}"))
        })
    }

    /// The word for so many stars.
    #[doc(hidden)]
    pub fn grade(&self, stars: u8) -> &str {
        self.say(["easy", "medium", "hard", "expert"][usize::from(stars.clamp(1, 4) - 1)])
    }

    /// The language of what a screen reader says of the pictures, which declare their own.
    pub(crate) fn spoken(&self) -> Language {
        self.tag.parse().unwrap_or_default()
    }
}

impl Default for Words {
    fn default() -> Self {
        Self::read(FILES[0])
    }
}

impl From<Language> for Words {
    fn from(language: Language) -> Self {
        language.name().parse().unwrap_or_default()
    }
}

impl FromStr for Words {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        by_name("language", FILES, |file| file.0, tag_of(text)).map(Self::read)
    }
}

impl Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_line_with_the_same_blanks() {
        let outline = |words: Words| {
            let blanks = |line: &str| {
                let names = line.split('{').skip(1).filter_map(|rest| rest.split('}').next());
                names.map(str::to_owned).collect::<Vec<_>>()
            };
            Vec::from_iter(words.lines.iter().map(|(&key, line)| (key, blanks(line))))
        };
        for &file in FILES {
            assert_eq!(outline(Words::read(file)), outline(Words::default()), "{}", file.0);
        }
        assert!(Language::ALL.iter().all(|&it| Words::from(it).tag() == it.name()));
    }

    #[test]
    fn braces_that_are_not_a_blank_stay_text() {
        let words = Words::default().with_line("puzzle-numbers", "{{first}} {x} {last} {").unwrap();
        let said = words.fill("puzzle-numbers", &[("first", &"{last}"), ("last", &2)]);
        assert_eq!(said, "{{last}} {x} 2 {");
    }
}
