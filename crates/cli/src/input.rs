//! Reading a FILE, which may be `-` for standard input. What is read here is never replaced by `-o`.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use same_file::Handle;

use crate::failure::{Failure, Outcome};

const MOST_WHOLE_BYTES: usize = 64 << 20;

/// A command may open its output before or after its inputs, so each is checked against the other.
struct Used {
    inputs: BTreeSet<PathBuf>,
    output: Option<PathBuf>,
}

fn used() -> MutexGuard<'static, Used> {
    static USED: Mutex<Used> = Mutex::new(Used { inputs: BTreeSet::new(), output: None });
    USED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The file as errors name it.
pub(crate) fn name_of(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// The whole file, or only its first `limit + 1` bytes: enough for its reader to refuse it, and
/// an endless stream is never read to its end.
pub(crate) fn read(path: &Path, limit: usize) -> Outcome<Vec<u8>> {
    protect(path)?;
    let unreadable =
        |error| Failure::refused(format_args!("cannot read {}: {error}", name_of(path)));
    let stream: Box<dyn Read> = match is_standard_stream(path) {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(unreadable)?),
    };
    let mut bytes = Vec::new();
    stream.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

/// The whole file, for a reader that has no limit of its own.
pub(crate) fn read_whole(path: &Path) -> Outcome<Vec<u8>> {
    let file = read(path, MOST_WHOLE_BYTES)?;
    if file.len() > MOST_WHOLE_BYTES {
        let message = format!("the file is over the limit of {} MiB", MOST_WHOLE_BYTES >> 20);
        return Err(Failure::refused(message).at(name_of(path)));
    }
    Ok(file)
}

/// From now on, reading `output` is refused.
pub(crate) fn expect_output(output: &Path) {
    used().output = Some(output.to_owned());
}

pub(crate) fn check_unread(output: &Path) -> Outcome {
    used().inputs.iter().try_for_each(|input| check_apart(input, output))
}

fn protect(input: &Path) -> Outcome {
    let mut used = used();
    used.inputs.insert(input.to_owned());
    used.output.as_deref().map_or(Ok(()), |output| check_apart(input, output))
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
