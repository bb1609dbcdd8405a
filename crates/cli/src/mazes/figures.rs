//! The table of what is measured of a puzzle.

use asobi_draw::Language;
use unicode_width::UnicodeWidthStr;

const FIGURES_IN_A_ROW: usize = 3;
const FIGURE_COLUMNS: usize = 23;

/// A measured value.
pub(crate) struct Figure {
    pub(super) name: fn(Language) -> &'static str,
    pub(super) value: String,
}

/// A [`Figure`], from the constant that names it in each language.
macro_rules! figure {
    ($name:ident, $value:expr) => {
        Figure { name: |it| asobi_draw::say!(it, mazes::$name), value: $value.to_string() }
    };
}

pub(super) use figure;

/// Each group of figures in rows of its own.
pub(super) fn table(groups: &[Vec<Figure>], language: Language) -> String {
    let cell = |figure: &Figure| {
        let name = (figure.name)(language);
        let width = FIGURE_COLUMNS.saturating_sub(name.width() + 1);
        format!("{name} {:>width$}", figure.value)
    };
    let rows = groups.iter().flat_map(|group| group.chunks(FIGURES_IN_A_ROW));
    rows.map(|row| format!("  {}\n", row.iter().map(cell).collect::<Vec<_>>().join("    ")))
        .collect()
}
