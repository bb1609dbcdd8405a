use std::fmt::Display;

/// The value, after checking that an error would have been one line that is safe on a terminal.
pub(super) fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    let check = |error: String| assert!(!error.contains(char::is_control), "{error:?}");
    result.map_err(|error| check(error.to_string())).ok()
}
