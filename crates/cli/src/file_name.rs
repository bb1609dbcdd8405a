//! What a FILE is called, where `-` stands for a standard stream.

use std::path::Path;

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The file as errors name it.
pub(crate) fn name_of(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".to_owned() } else { path.display().to_string() }
}
