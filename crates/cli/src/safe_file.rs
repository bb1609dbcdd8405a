//! Writing a file whole or not at all, and never over one that the command reads.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use asobi_formats::WholeFile;
use same_file::Handle;

use crate::failure::{Failure, Outcome};
use crate::file_name::{is_standard_stream, name_of};
use crate::signals;

/// A command may open its output before or after its inputs, so each is checked against the other.
struct Used {
    inputs: BTreeSet<PathBuf>,
    output: Option<PathBuf>,
}

fn used() -> MutexGuard<'static, Used> {
    static USED: Mutex<Used> = Mutex::new(Used { inputs: BTreeSet::new(), output: None });
    USED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on nothing here replaces `input`.
pub(crate) fn protect(input: &Path) -> Outcome {
    let mut used = used();
    used.inputs.insert(input.to_owned());
    used.output.as_deref().map_or(Ok(()), |output| check_apart(input, output))
}

pub(crate) fn check_unread(output: &Path) -> Outcome {
    used().inputs.iter().try_for_each(|input| check_apart(input, output))
}

/// Starts the command's one long-lived output.
pub(crate) fn create(path: &Path) -> Outcome<WholeFile> {
    used().output = Some(path.to_owned());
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
    check_unread(path)?;
    signals::watch()?;
    Ok(WholeFile::create(path)?)
}

fn check_apart(input: &Path, output: &Path) -> Outcome {
    // Only a regular file is replaced, and opening a named pipe would wait.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let read = || if is_standard_stream(input) { Handle::stdin().ok() } else { handle(input) };
    if handle(output).is_none_or(|written| Some(written) != read()) {
        return Ok(());
    }
    let (output, input) = (output.display(), name_of(input));
    Err(Failure::refused(format_args!(
        "writing {output} would replace {input}, which this command reads"
    ))
    .with_advice("give -o another name"))
}
