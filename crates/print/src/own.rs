//! The file of a request that brings its own puzzle, which may be a picture.

use asobi_formats::mazes::{Content, FoundMaze, PuzzleReader};
use asobi_request::mazes::OwnFile;
use asobi_request::{Host, RequestError, Value};

/// The mazes of a file, solved. The host is warned of floor that is left out.
///
/// # Errors
/// If the file cannot be read, or a maze has no way through.
pub fn own_mazes(file: &OwnFile, host: &dyn Host) -> Result<Vec<FoundMaze>, RequestError> {
    with_content(file, |content| content.mazes(file, host))
}

/// The recipes of the puzzles in a file, for [`Host::recipes`].
///
/// # Errors
/// As [`own_mazes`].
pub fn own_recipes(file: &OwnFile, host: &dyn Host) -> Result<Vec<String>, RequestError> {
    with_content(file, |content| content.recipes(file, host))
}

fn with_content<T>(
    file: &OwnFile,
    read: impl FnOnce(Content<'_, [u8]>) -> Result<T, RequestError>,
) -> Result<T, RequestError> {
    match &file.content {
        Value::File(file) if PuzzleReader::is_picture(&file.bytes) => {
            let (width, _, pixels) =
                crate::pixels(&file.bytes).map_err(|it| RequestError::from(it).at(&file.name))?;
            read(Content::Pixels(width, &pixels))
        }
        Value::File(file) => read(Content::Text(&file.bytes)),
        Value::Pixels { width, bytes } => read(Content::Pixels(*width, bytes.as_chunks().0)),
        Value::Text(text) => read(Content::Text(text.as_bytes())),
        _ => Err(RequestError::refused("give one file")),
    }
}
