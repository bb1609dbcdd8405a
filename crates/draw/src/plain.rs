use core::fmt::{self, Write};

use crate::prelude::*;

const EXCERPT_CHARACTERS: usize = 40;

/// Someone else's text, made safe for one line of a terminal.
///
/// Control characters, and those that reverse the direction of writing, are shown as escapes.
///
/// ```
/// use asobi_draw::PlainText;
///
/// assert_eq!(PlainText::new("a\x1b[2Jb").to_string(), r"a\u{1b}[2Jb");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PlainText<'a>(&'a str);

impl<'a> PlainText<'a> {
    /// Wraps the text; `Display` writes it.
    pub const fn new(text: &'a str) -> Self {
        Self(text)
    }
}

impl fmt::Display for PlainText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| {
            let steers = matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
            if steers || character.is_control() {
                write!(f, "{}", character.escape_default())
            } else {
                f.write_char(character)
            }
        })
    }
}

/// As much of a text as an error message quotes.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(EXCERPT_CHARACTERS).collect()
}
