use std::path::Path;

use asobi_formats::cable::Level;
use asobi_formats::{MAX_FILE_BYTES, Syntax};

use crate::failure::{Failure, Outcome};
use crate::input;

pub(super) fn load(path: &Path) -> Outcome<Level> {
    let bytes = input::read(path, MAX_FILE_BYTES)?;
    Level::read(&bytes, Syntax::from_path(path))
        .map_err(|error| Failure::from(error).at(input::name_of(path)))
}
