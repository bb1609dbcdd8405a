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
pub(crate) fn ruled(signs: &[impl AsRef<[u8]>], columns: usize, is_sheared: bool) -> String {
    let digits = |number: usize| number.max(1).ilog10() as usize + 1;
    let widest = signs.iter().map(|sign| sign.as_ref().len()).fold(digits(columns), usize::max);
    let (width, shear) = if is_sheared { (4, 2) } else { (widest + 1, 0) };
    let margin = digits(signs.len() / columns);
    let mut text = Vec::with_capacity((signs.len() + columns) * width * 3 / 2);
    let (_, heads) = blank_line(&mut text, margin + 2, width * columns);
    heads.chunks_mut(width).zip(1..).for_each(|(head, column)| write_number(head, column));
    for (above, row) in signs.chunks(columns).enumerate() {
        let (head, fields) = blank_line(&mut text, margin + 2 + shear * above, width * columns);
        write_number(&mut head[..margin], above + 1);
        head[margin + 1] = b'|';
        for (field, sign) in fields.chunks_mut(width).zip(row.iter().map(AsRef::as_ref)) {
            field[width - sign.len()..].copy_from_slice(sign);
        }
    }
    ascii(text)
}

/// Adds a line of spaces, and gives its two parts to write in.
fn blank_line(text: &mut Vec<u8>, left: usize, right: usize) -> (&mut [u8], &mut [u8]) {
    let start = text.len();
    text.resize(start + left + right, b' ');
    text.push(b'\n');
    text[start..][..left + right].split_at_mut(left)
}

/// At the field's right. For the rulers, `write!` would take as long as making a maze.
fn write_number(field: &mut [u8], mut number: usize) {
    for place in field.iter_mut().rev() {
        if number > 0 {
            (*place, number) = (b'0' + (number % 10) as u8, number / 10);
        }
    }
}

pub(crate) fn ascii(signs: Vec<u8>) -> String {
    String::from_utf8(signs).expect("signs are ASCII")
}
