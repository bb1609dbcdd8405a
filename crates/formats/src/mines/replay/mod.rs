//! The replays that ranking sites take. Each reader makes a [`Tape`], which `mouse` then plays.

mod avf;
mod bytes;
mod evf;
mod mouse;
mod mvf;
mod rawvf;
mod rmv;
mod tape;

use jirai_core::Limits;

use self::tape::Tape;
use super::{Contents, FileError};

/// A replay's extension, whether a file begins as one does, and its reader.
type Form = (&'static str, fn(&[u8]) -> bool, fn(&[u8], Limits) -> Result<Tape, FileError>);

const FORMS: [Form; 5] = [
    ("rmv", rmv::is_one, rmv::read),
    ("mvf", mvf::is_one, mvf::read),
    ("avf", avf::is_one, avf::read),
    ("evf", evf::is_one, evf::read),
    ("rawvf", rawvf::is_one, rawvf::read),
];

/// `None` unless the content, or else the extension, is that of a replay.
pub(super) fn read(
    bytes: &[u8],
    extension: Option<&str>,
    limits: Limits,
) -> Option<Result<Contents, FileError>> {
    let named = || FORMS.iter().find(|form| Some(form.0) == extension);
    let (.., read) = FORMS.iter().find(|(_, is_one, _)| is_one(bytes)).or_else(named)?;
    Some(read(bytes, limits).and_then(|tape| mouse::play(tape, limits)))
}
