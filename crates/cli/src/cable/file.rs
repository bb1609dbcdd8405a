use std::path::{Path, PathBuf};

use asobi_formats::cable::Level;
use asobi_formats::{MAX_FILE_BYTES, ReadError, Syntax, WholeFile, decode_text, read_each};

use crate::batch::Batch;
use crate::common::Format;
use crate::failure::{Failure, Outcome, warn};
use crate::input;
use crate::output::{Look, choose_format};

pub(super) fn load(path: &Path) -> Outcome<Level> {
    read(path, Level::read)
}

/// Writes what `answer` makes of each level in a file.
pub(super) fn answer_each(
    batch: Batch,
    path: &Path,
    answer: impl Fn(Level, Look, &mut Vec<u8>) -> Outcome + Sync,
) -> Outcome {
    let (levels, look) =
        (read(path, |all, syntax| read_each(all, syntax, Level::read))?, batch.look);
    batch.answer_each("item", levels.into_iter(), |level, out| answer(level, look, out))
}

/// A level goes only into a file of its own type, and replaces nothing but another level.
pub(super) fn save(path: &Path, level: &Level) -> Outcome {
    let refused = |problem| Failure::refused(problem).at(path.display());
    let formats = [Format::Json, Format::Yaml, Format::Toon, Format::Text];
    choose_format(None, Some(path), &formats)
        .map_err(|_| refused("save writes a level: name a .json, .yaml or .toon file"))?;
    let text = level.write_pretty(Syntax::from_path(path).unwrap_or_default())?;
    if path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
        let bytes = input::read(path, MAX_FILE_BYTES)?;
        let old = Level::read(&bytes, Syntax::from_path(path)).map_err(|_| {
            refused("saving would replace a file that is no level: remove it, or use another name")
        })?;
        keep_comments(path, &bytes, &old)?;
    }
    Ok(WholeFile::save(path, text.as_bytes())?)
}

/// A level does not hold the comments of its file, so a file that has some is copied first.
fn keep_comments(path: &Path, bytes: &[u8], level: &Level) -> Outcome {
    let hashes = |text: String| text.matches('#').count();
    let in_values = level.write(Syntax::Yaml).map_or(0, hashes);
    if hashes(decode_text(bytes)?) <= in_values {
        return Ok(());
    }
    let mut copy = PathBuf::from(path);
    while copy.symlink_metadata().is_ok() {
        copy.add_extension("old");
    }
    WholeFile::save(&copy, bytes)?;
    warn(format_args!("the comments of {} are kept in {}", path.display(), copy.display()));
    Ok(())
}

fn read<T>(path: &Path, reader: fn(&[u8], Option<Syntax>) -> Result<T, ReadError>) -> Outcome<T> {
    reader(&input::read(path, MAX_FILE_BYTES)?, Syntax::from_path(path))
        .map_err(|error| Failure::from(error).at(input::name_of(path)))
}
