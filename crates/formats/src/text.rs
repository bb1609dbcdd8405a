use encoding_rs::UTF_8;

use crate::{Place, ReadError};

/// The size of the largest file that is read: 16 MiB.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// What a reader takes: the bytes of a file, or a string, which needs no decoding.
pub trait Input: sealed::Sealed {}

mod sealed {
    // Public in name only: it keeps other crates from implementing `Input`.
    pub trait Sealed {
        fn text_within(&self, max_bytes: usize) -> Result<String, crate::ReadError>;
    }
}

macro_rules! inputs {
    ($read:ident: $($(<const $size:ident>)? [$input:ty]),*) => {$(
        impl$(<const $size: usize>)? Input for $input {}

        impl$(<const $size: usize>)? sealed::Sealed for $input {
            fn text_within(&self, max_bytes: usize) -> Result<String, ReadError> {
                $read(self, max_bytes)
            }
        }
    )*};
}

inputs!(decode_text_within: [[u8]], [&[u8]], [Vec<u8>], <const N> [[u8; N]]);
inputs!(tidy_text_within: [str], [&str], [String]);

/// The text of a file, however an editor saved it.
///
/// It reads UTF-8, and UTF-16 that has a byte order mark. CRLF and CR become LF, and the Ctrl-Z that
/// DOS tools append is dropped. Blank lines stay, so that line numbers are the editor's.
///
/// # Errors
///
/// If there are more than [`MAX_FILE_BYTES`], or they are binary or in another encoding.
pub fn decode_text(file: &(impl Input + ?Sized)) -> Result<String, ReadError> {
    file.text_within(MAX_FILE_BYTES)
}

/// [`decode_text`] with another size limit.
///
/// # Errors
///
/// As [`decode_text`].
pub fn decode_text_within(bytes: &[u8], max_bytes: usize) -> Result<String, ReadError> {
    check_size(bytes, max_bytes)?;
    let (text, _, is_damaged) = UTF_8.decode(bytes);
    let text = tidy_text_within(&text, usize::MAX)?;
    match text.split_once(char::REPLACEMENT_CHARACTER).filter(|_| is_damaged) {
        Some((before, _)) => Err(ReadError::Encoding { place: Place::after(before) }),
        None => Ok(text),
    }
}

fn tidy_text_within(text: &str, max_bytes: usize) -> Result<String, ReadError> {
    check_size(text.as_bytes(), max_bytes)?;
    if text.bytes().any(|byte| byte < 8) { Err(ReadError::Binary) } else { Ok(tidied(text)) }
}

const fn check_size(bytes: &[u8], limit: usize) -> Result<(), ReadError> {
    if bytes.len() > limit { Err(ReadError::TooLarge { limit }) } else { Ok(()) }
}

pub(crate) fn tidied(text: &str) -> String {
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
