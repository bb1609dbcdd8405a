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
    let decoded = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err(String::new()), // UTF-32
        _ => match utf16_byte_order(bytes) {
            Some(unit) => from_utf16(bytes, unit),
            None if bytes.iter().any(is_binary) => return Err(ReadError::Binary),
            None => from_utf8(bytes),
        },
    };
    match decoded {
        Ok(text) | Err(text) if text.as_bytes().iter().any(is_binary) => Err(ReadError::Binary),
        Ok(text) => Ok(tidied(&text)),
        Err(before) => Err(ReadError::Encoding { place: Place::after(&tidied(&before)) }),
    }
}

fn is_binary(byte: &u8) -> bool {
    *byte < 8
}

type Unit = fn([u8; 2]) -> u16;

/// Without a mark, UTF-16 shows in the zero byte that each ASCII character has on one side.
fn utf16_byte_order(bytes: &[u8]) -> Option<Unit> {
    let (pairs, _) = bytes[..bytes.len().min(4096)].as_chunks::<2>();
    let is_ascii_in = |unit: Unit| {
        let ascii = pairs.iter().filter(|&&pair| matches!(unit(pair), 9..127)).count();
        ascii * 4 > pairs.len()
    };
    match bytes {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ => [u16::from_le_bytes as Unit, u16::from_be_bytes].into_iter().find(|&u| is_ascii_in(u)),
    }
}

/// The error is the text before the fault.
fn from_utf8(bytes: &[u8]) -> Result<String, String> {
    match bytes.utf8_chunks().next() {
        Some(chunk) if chunk.invalid().is_empty() => Ok(chunk.valid().to_owned()),
        Some(chunk) => Err(chunk.valid().to_owned()),
        None => Ok(String::new()),
    }
}

/// The error is the text before the fault.
fn from_utf16(bytes: &[u8], unit: Unit) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        let Ok(character) = character else { return Err(text) };
        text.push(character);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(text) }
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
