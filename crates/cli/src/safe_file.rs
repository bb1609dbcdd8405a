//! Writing a file whole or not at all, and never over one that the command reads.

use std::fs;
use std::io::Write;
use std::path::Path;

use asobi_formats::WholeFile;

use crate::failure::{Failure, Outcome};
use crate::{input, signals};

/// Starts the command's one long-lived output.
pub(crate) fn create(path: &Path) -> Outcome<WholeFile> {
    input::expect_output(path);
    start(path)
}

/// Writes a whole file at once.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Outcome {
    let mut file = start(path)?;
    file.write_all(bytes)?;
    Ok(file.commit()?)
}

/// Refuses to put a `template`, which is written to be edited, over anything but itself.
pub(crate) fn check_unedited(path: &Path, template: &[u8]) -> Outcome {
    let length = fs::metadata(path).ok().filter(fs::Metadata::is_file).map_or(0, |old| old.len());
    if length == 0 || length == template.len() as u64 && fs::read(path)? == template {
        return Ok(());
    }
    Err(Failure::refused(format_args!("{} exists, and may hold your edits", path.display()))
        .with_advice("remove it, or give -o another name"))
}

fn start(path: &Path) -> Outcome<WholeFile> {
    input::check_unread(path)?;
    signals::watch()?;
    Ok(WholeFile::create(path)?)
}
