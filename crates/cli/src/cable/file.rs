use std::path::Path;

use asobi_formats::cable::Level;
use asobi_formats::{MAX_FILE_BYTES, ReadError, Syntax, read_each};

use crate::failure::{Failure, Outcome};
use crate::input;

pub(super) fn load(path: &Path) -> Outcome<Level> {
    read(path, Level::read)
}

pub(super) fn load_each(path: &Path) -> Outcome<Vec<Level>> {
    read(path, |bytes, syntax| read_each(bytes, syntax, Level::read))
}

fn read<T>(path: &Path, reader: fn(&[u8], Option<Syntax>) -> Result<T, ReadError>) -> Outcome<T> {
    reader(&input::read(path, MAX_FILE_BYTES)?, Syntax::from_path(path))
        .map_err(|error| Failure::from(error).at(input::name_of(path)))
}
