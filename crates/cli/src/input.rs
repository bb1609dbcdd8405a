//! Reading a FILE, which may be `-` for standard input. What is read here is never replaced by `-o`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use crate::failure::{Failure, Outcome};
pub(crate) use crate::file_name::{is_standard_stream, name_of};
use crate::safe_file;

pub(crate) fn open(path: &Path) -> Outcome<Box<dyn BufRead + Send>> {
    safe_file::protect(path)?;
    if is_standard_stream(path) {
        return Ok(Box::new(BufReader::new(io::stdin())));
    }
    let file = File::open(path).map_err(|error| unreadable(path, &error))?;
    Ok(Box::new(BufReader::new(file)))
}

/// The whole file, or only its first `limit + 1` bytes: enough for its reader to refuse it, and
/// an endless stream is never read to its end.
pub(crate) fn read(path: &Path, limit: usize) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut bounded = open(path)?.take((limit as u64).saturating_add(1));
    bounded.read_to_end(&mut bytes).map_err(|error| unreadable(path, &error))?;
    Ok(bytes)
}

fn unreadable(path: &Path, error: &io::Error) -> Failure {
    Failure::refused(format_args!("cannot read {}: {error}", name_of(path)))
}
