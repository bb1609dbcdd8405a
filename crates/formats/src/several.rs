//! JSON files that hold several things: an array, or one value after another.

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use crate::{Place, ReadError, Syntax, decode_text};

/// Reads each item of a JSON array or of JSON lines with `read`, or any other file as one item.
///
/// ```
/// use asobi_formats::{Document, read_each};
///
/// let sides = |bytes: &[u8], syntax| Document::parse(bytes, syntax)?.read::<[u32; 2]>();
/// assert_eq!(read_each(b"[[4, 6], [9, 9]]", None, sides)?, [[4, 6], [9, 9]]);
/// # Ok::<(), asobi_formats::ReadError>(())
/// ```
///
/// # Errors
///
/// The first that `read` gives, with its place in the whole file.
pub fn read_each<T>(
    bytes: &[u8],
    syntax: Option<Syntax>,
    read: impl Fn(&[u8], Option<Syntax>) -> Result<T, ReadError>,
) -> Result<Vec<T>, ReadError> {
    read_items(&decode_text(bytes)?, |item| read(item.as_bytes(), Some(Syntax::Json)))
        .unwrap_or_else(|| Ok(vec![read(bytes, syntax)?]))
}

/// What `read` makes of each of the text's [`items`], if it has them.
pub(crate) fn read_items<T>(
    text: &str,
    read: impl Fn(&str) -> Result<T, ReadError>,
) -> Option<Result<Vec<T>, ReadError>> {
    let read = |(offset, item)| read(item).map_err(|error| moved(error, &text[..offset]));
    Some(items(text)?.map(read).collect())
}

/// Each item with its offset, if the text is sound JSON: an array that is not empty, or more values
/// than one.
pub(crate) fn items(text: &str) -> Option<impl Iterator<Item = (usize, &str)>> {
    let values = |text| Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let mut rest = match values(text).try_fold(0, |count, value| value.ok().map(|_| count + 1))? {
        1 => text.trim_start().strip_prefix('[')?,
        _ => text,
    };
    let next = move || {
        let start = rest.trim_start_matches([',', ' ', '\t', '\r', '\n']);
        let mut values = values(start);
        values.next()?.ok()?;
        let item;
        (item, rest) = start.split_at(values.byte_offset());
        Some((text.len() - start.len(), item))
    };
    let mut items = std::iter::from_fn(next).peekable();
    items.peek().is_some().then_some(items)
}

/// An item's error, placed in the file where `before` comes before the item.
pub(crate) fn moved(error: ReadError, before: &str) -> ReadError {
    let ReadError::Invalid { path, place, message } = error else { return error };
    let start = Place::after(before);
    let place = place.map_or(start, |Place { line, column }| {
        let indent = start.column.filter(|_| line == 1).map_or(0, |column| column - 1);
        Place { line: start.line + line - 1, column: column.map(|column| column + indent) }
    });
    ReadError::Invalid { path, place: Some(place), message }
}
