//! What all of Charter's texts share: the language, the ink, and how a choice is spoken.

use std::fmt::{self, Display, Write};

use anstyle::{AnsiColor, Style};
use charter_core::{Aim, Charter, Clause, Setting};

use super::{clause_name, setting_name};
use crate::{Ink, Language, PlainText, say};

pub(super) const GOOD: Style = AnsiColor::Green.on_default();
pub(super) const BAD: Style = AnsiColor::Red.on_default();
pub(super) const QUIET: Style = Style::new().dimmed();

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Voice {
    pub(super) language: Language,
    pub(super) ink: Ink,
}

/// Gives a text with a `voice` its options, and the ways of being written.
macro_rules! spoken {
    ($text:ty) => {
        impl $text {
            /// The language of the sentences, and of the built-in pool's names. English by default.
            #[must_use]
            pub fn with_language(mut self, language: $crate::Language) -> Self {
                self.voice.language = language;
                self
            }

            /// Plain by default.
            #[must_use]
            pub fn with_ink(mut self, ink: $crate::Ink) -> Self {
                self.voice.ink = ink;
                self
            }
        }

        $crate::picture::picture!($text);
    };
}

pub(super) use spoken;

impl Voice {
    pub(super) fn heading(self, out: &mut dyn Write, heading: &str) -> fmt::Result {
        writeln!(out, "{}", self.ink.paint(Style::new().bold(), heading))
    }

    pub(super) fn clause(self, clause: &Clause) -> PlainText<'_> {
        PlainText::new(clause_name(clause, self.language))
    }

    pub(super) fn setting<'a>(self, clause: &Clause, setting: &'a Setting) -> PlainText<'a> {
        PlainText::new(setting_name(clause, setting, self.language))
    }

    /// What is typed rather than read out. An id holds nothing that needs escaping.
    pub(super) fn aside(self, ids: impl Display) -> impl Display {
        self.ink.paint(QUIET, format!("[{ids}]"))
    }

    /// A question after its lead, and the answer on the next line.
    pub(super) fn choice(
        self,
        out: &mut dyn Write,
        charter: &Charter,
        lead: &dyn Display,
        (clause, setting): (&str, &str),
    ) -> fmt::Result {
        let ids = self.aside(format!("{clause}={setting}"));
        let Some((clause, setting)) = charter.choice(clause, setting) else {
            return writeln!(out, "  {lead} {ids}");
        };
        let (question, answer) = (self.clause(clause), self.setting(clause, setting));
        writeln!(out, "  {lead} {question}\n       {answer} {ids}")
    }

    pub(super) fn aim(
        self,
        out: &mut dyn Write,
        charter: &Charter,
        (style, lead): (Style, String),
        aim: &Aim,
    ) -> fmt::Result {
        self.choice(out, charter, &self.ink.paint(style, lead), (aim.clause(), aim.setting()))
    }

    /// What an aim gains or costs.
    pub(super) fn points(self, aim: &Aim) -> String {
        say!(self.language, charter::points(aim.weight().unsigned_abs() as usize))
    }

    /// "1, 2 and 4".
    pub(super) fn list(self, items: impl IntoIterator<Item = impl Display>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        say!(self.language, charter::list(&items))
    }
}
