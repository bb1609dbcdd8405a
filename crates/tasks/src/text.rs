//! Boards and lists as text.

use std::fmt::{self, Display};

pub(crate) const CELL_NAMES: &str =
    "Rows and columns count from 1 at the top left, and r2c5 is the cell in row 2, column 5.";

/// A cell's row and column, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot(pub(crate) u32, pub(crate) u32);

impl Spot {
    /// That of a cell's number in reading order.
    pub(crate) const fn of(number: u32, columns: u32) -> Self {
        Self(number / columns + 1, number % columns + 1)
    }
}

impl Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.0, self.1)
    }
}

/// Adds to a `String`, which cannot fail.
macro_rules! put {
    ($text:expr, $($words:tt)*) => {{
        _ = std::fmt::Write::write_fmt(&mut *$text, format_args!($($words)*));
    }};
}
pub(crate) use put;

/// The items with `between` them, or "none".
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    let mut text = String::new();
    for item in items {
        let before = if text.is_empty() { "" } else { between };
        put!(&mut text, "{before}{item}");
    }
    if text.is_empty() { "none".into() } else { text }
}

/// So many of a thing whose plural ends in s.
pub(crate) fn counted(count: usize, thing: &str) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{count} {thing}{}", if count == 1 { "" } else { "s" }))
}

/// Rows of ASCII signs under the columns' numbers. Sheared rows each lie half a cell further right.
pub(crate) fn ruled(signs: &[impl AsRef<str>], columns: usize, is_sheared: bool) -> String {
    let digits = |number: usize| number.max(1).ilog10() as usize + 1;
    let widest = signs.iter().map(|sign| sign.as_ref().len()).fold(digits(columns), usize::max);
    let width = if is_sheared { 4 } else { widest + 1 };
    let margin = digits(signs.len() / columns);
    let text = &mut " ".repeat(margin + 2);
    text.reserve(2 * width * signs.len());
    (1..=columns).for_each(|column| put!(text, "{column:width$}"));
    for (above, row) in signs.chunks(columns).enumerate() {
        put!(text, "\n{:margin$} |", above + 1);
        let mut indent = if is_sheared { 2 * above } else { 0 };
        for sign in row.iter().map(AsRef::as_ref) {
            (0..std::mem::take(&mut indent) + width - sign.len()).for_each(|_| text.push(' '));
            text.push_str(sign);
        }
    }
    text.push('\n');
    std::mem::take(text)
}
