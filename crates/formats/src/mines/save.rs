//! Saved games, and the deals and puzzles that the command line prints.

use jirai_core::{Cell, Layout, Limits, Position, Record, Settings};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::contents::Contents;
use super::piece::Piece;
use super::{ExportError, FileError};
use crate::{Document, MAX_FILE_BYTES, ReadError, Syntax, WriteError, text::decode_text_within};

/// Reads a saved game within the classic limits. [`Game::replay`](jirai_core::Game::replay) then
/// checks its moves.
///
/// It allows the encodings of [`decode_text`](crate::decode_text) and the liberties of a
/// [`Document`].
///
/// # Errors
/// If the file is past a limit, or is not the JSON of a save.
pub fn read_save(bytes: &[u8]) -> Result<Record, FileError> {
    read_save_within(bytes, Limits::DEFAULT)
}

/// [`read_save`] within other limits.
///
/// # Errors
/// As [`read_save`].
pub fn read_save_within(bytes: &[u8], limits: Limits) -> Result<Record, FileError> {
    check_length(bytes, limits)?;
    parse_save(&decode_text_within(bytes, usize::MAX)?, limits)
}

/// A saved game as one line of JSON, with no line end.
///
/// # Errors
/// If [`read_save`] would refuse the result as too large.
pub fn write_save(record: &Record) -> Result<String, ExportError> {
    write_save_within(record, Limits::DEFAULT)
}

/// [`write_save`] within other limits.
///
/// # Errors
/// If [`read_save_within`] would refuse the result under the same limits.
pub fn write_save_within(record: &Record, limits: Limits) -> Result<String, ExportError> {
    record.check(limits)?;
    let json = serde_json::to_string(record)
        .map_err(|error| WriteError::unrepresentable(Syntax::Json, &error))?;
    let too_long = ExportError::TooLong { limit: limits.characters() };
    check_length(json.as_bytes(), limits).map_or(Err(too_long), |()| Ok(json))
}

/// The most bytes that a file within the limits has: all in UTF-16, after a byte order mark.
pub(super) fn most_bytes(limits: Limits) -> usize {
    limits.characters().saturating_add(2).saturating_mul(2)
}

/// Counts characters without decoding, so that an oversized file is never copied.
pub(super) fn check_length(bytes: &[u8], limits: Limits) -> Result<(), FileError> {
    let starts_character = |byte: &&u8| !matches!(byte, 0 | 0x80..=0xbf | 0xfe | 0xff);
    let characters = || {
        let unmarked = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        unmarked.iter().filter(starts_character).count()
    };
    let limit = limits.characters();
    if bytes.len() > most_bytes(limits) || (bytes.len() > limit && characters() > limit) {
        return Err(FileError::TooLong { limit });
    }
    Ok(())
}

/// What `asobi mines replay --format json` writes.
#[derive(Deserialize)]
struct PrintedReplay {
    save: Record,
}

fn parse_save(text: &str, limits: Limits) -> Result<Record, FileError> {
    // Each move has this key once, and counting is far quicker than parsing.
    limits.check_moves(text.matches("\"kind\"").count())?;
    let is_printed = text.contains("\"save\"") && text.contains("\"position\"");
    let record =
        if is_printed { parse_json::<PrintedReplay>(text)?.save } else { parse_json(text)? };
    record.check(limits)?;
    Ok(record)
}

pub(super) fn opens_object(line: &str) -> bool {
    line.trim_start().starts_with('{')
}

/// The objects of a text or an array. Unless it is `all_json`, words above and below them are passed over.
pub(super) fn split_json(text: &str, all_json: bool) -> Vec<Piece> {
    if let Some(items) = crate::several::items(text).filter(|_| text.contains('{')) {
        let (mut line, mut counted) = (1, 0);
        let piece = |(offset, item): (usize, &str)| {
            line += text[std::mem::replace(&mut counted, offset)..offset].matches('\n').count();
            Piece { line, text: item.to_owned() }
        };
        return items.map(piece).collect();
    }
    let is_pasted = !all_json && !text.trim_start().starts_with('[');
    let start = text.find('{').filter(|_| is_pasted).unwrap_or(0);
    let end = text
        .rfind('}')
        .filter(|&end| is_pasted && end > start && !text[end..].contains(['"', '{']));
    let above = "\n".repeat(text[..start].matches('\n').count());
    let mut after_object = false;
    // Inside an object, a comma would stand between `}` and `{`.
    Piece::cut(&(above + &text[start..end.map_or(text.len(), |end| end + 1)]), |line| {
        let begins = after_object && opens_object(line);
        after_object = line.trim_end().ends_with('}') || after_object && line.trim().is_empty();
        begins
    })
}

/// A save, or one line of the JSON of `asobi mines new` or `paper`.
pub(super) fn read_json(text: &str, limits: Limits) -> Result<Contents, FileError> {
    #[derive(Deserialize)]
    struct PrintedDeal {
        settings: Settings,
        first: Cell,
        mines: Vec<Cell>,
    }
    #[derive(Deserialize)]
    struct PrintedPaper {
        settings: Settings,
        position: Vec<String>,
        total: Option<u32>,
    }
    if text.contains("\"generator\"") && !text.contains("\"moves\"") {
        let PrintedPaper { settings, position, total } = parse_json(text)?;
        let position = Position::parse(&position.join("\n"), settings.grid())?;
        return Ok(Contents::Position(total.into_iter().fold(position, Position::with_total)));
    }
    if text.contains("\"moves\"") || !text.contains("\"first\"") {
        return parse_save(text, limits).map(Contents::Save);
    }
    let PrintedDeal { settings, first, mines } = parse_json(text)?;
    let layout = Layout::new(settings.board().clone(), mines)?;
    Ok(Contents::Layout { layout, first: Some(first) })
}

/// A clean file goes straight into its type, however long it is. A document, which is forgiving
/// and names the place of a fault, costs far more memory.
fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    serde_json::from_str(text).or_else(|error| {
        if text.len() <= MAX_FILE_BYTES {
            return Document::parse(text, Some(Syntax::Json))?.read();
        }
        let message = crate::quoting::one_line(&error.to_string());
        Err(ReadError::Invalid { path: String::new(), place: None, message })
    })
}
