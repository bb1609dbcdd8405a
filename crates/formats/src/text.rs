use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::{Place, ReadError};

/// The size of the largest file that is read: 16 MiB.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// The text of a file, however an editor saved it.
///
/// It reads UTF-8, and UTF-16 in either byte order, with or without a byte order mark. CRLF and CR
/// become LF, and the Ctrl-Z that DOS tools append is dropped. Blank lines stay, so that line
/// numbers are the editor's.
///
/// # Errors
///
/// If there are more than [`MAX_FILE_BYTES`], or they are binary or in another encoding.
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    decode_text_within(bytes, MAX_FILE_BYTES)
}

/// [`decode_text`] with another size limit.
pub(crate) fn decode_text_within(bytes: &[u8], max_bytes: usize) -> Result<String, ReadError> {
    if bytes.len() > max_bytes {
        return Err(ReadError::TooLarge { limit: max_bytes });
    }
    if matches!(bytes, [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..]) {
        // UTF-32, whose zeros would pass for binary data.
        return Err(ReadError::Encoding { place: Place::after("") });
    }
    let (text, _, is_damaged) = if cfg!(all(feature = "__from-strings", target_family = "wasm")) {
        (String::from_utf8_lossy(bytes), UTF_8, false)
    } else {
        unmarked_encoding(bytes).decode(bytes)
    };
    if text.bytes().any(|byte| byte < 8) {
        return Err(ReadError::Binary);
    }
    match text.split_once(char::REPLACEMENT_CHARACTER).filter(|_| is_damaged) {
        Some((before, _)) => Err(ReadError::Encoding { place: Place::after(&tidied(before)) }),
        None => Ok(tidied(&text)),
    }
}

/// Without a mark, UTF-16 shows in the zero byte that each ASCII character has on one side.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let (pairs, _) = bytes[..bytes.len().min(4096)].as_chunks::<2>();
    let is_ascii_at = |side: usize| {
        let ascii = pairs.iter().filter(|pair| matches!((pair[side], pair[1 - side]), (9..127, 0)));
        ascii.count() * 4 > pairs.len()
    };
    match (is_ascii_at(0), is_ascii_at(1)) {
        (true, _) => UTF_16LE,
        (_, true) => UTF_16BE,
        _ => UTF_8,
    }
}

fn tidied(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    let mut pieces = text.split('\r');
    let mut tidy = String::with_capacity(text.len());
    tidy.extend(pieces.next());
    for piece in pieces {
        if !piece.starts_with('\n') {
            tidy.push('\n');
        }
        tidy.push_str(piece);
    }
    tidy
}
