//! The headings and tables around the pictures, in English and Japanese.

use std::fmt::Display;

use asobi_draw::Language;
use meikyuu_core::Rating;
use unicode_width::UnicodeWidthStr;

use super::puzzle::Replayed;
use crate::wording::say;

const FIGURES_IN_A_ROW: usize = 3;
const FIGURE_COLUMNS: usize = 23;

/// A measured value, with its name in both languages.
pub(crate) struct Figure {
    english: &'static str,
    japanese: &'static str,
    value: String,
}

impl Figure {
    pub(super) fn new(english: &'static str, japanese: &'static str, value: impl Display) -> Self {
        Self { english, japanese, value: value.to_string() }
    }

    pub(super) fn effort(effort: u64) -> Self {
        Self::new("effort", "手間", effort)
    }
}

/// Each group of figures in rows of its own.
pub(super) fn figures(groups: &[Vec<Figure>], language: Language) -> String {
    let cell = |figure: &Figure| {
        let name = say(language, figure.english, figure.japanese);
        let width = FIGURE_COLUMNS.saturating_sub(name.width() + 1);
        format!("{name} {:>width$}", figure.value)
    };
    let rows = groups.iter().flat_map(|group| group.chunks(FIGURES_IN_A_ROW));
    rows.map(|row| format!("  {}\n", row.iter().map(cell).collect::<Vec<_>>().join("    ")))
        .collect()
}

/// The text in lines of whole sentences.
pub(super) fn wrapped(text: &str, columns: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for sentence in text.split_inclusive(['.', '。']) {
        match lines.last_mut() {
            Some(line) if line.width() + sentence.width() <= columns => line.push_str(sentence),
            _ => lines.push(sentence.trim_start().to_owned()),
        }
    }
    lines.join("\n")
}

pub(super) fn rated(recipe: &impl Display, rating: Rating, language: Language) -> String {
    format!("{recipe}  {} {rating}", say(language, "rating", "難易度"))
}

pub(super) fn replayed(game: &Replayed, language: Language) -> String {
    let Replayed { ref recipe, moves, solved, .. } = *game;
    let english = format!("after {moves} move{}", if moves == 1 { "" } else { "s" });
    let (english, japanese) = if solved {
        (format!("solved {english}"), format!("{moves}手でクリア"))
    } else {
        (format!("not solved {english}"), format!("{moves}手、未クリア"))
    };
    format!("{recipe}  {}", say(language, english, japanese))
}

pub(super) fn level_heading(language: Language) -> &'static str {
    say(language, " level  rating  effort  recipe", "レベル  難易度    手間  レシピ")
}
