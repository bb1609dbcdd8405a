//! The picture that a Tiled map takes its tiles from.

use std::path::Path;

use asobi_formats::mazes::Tmx;

use crate::common::Format;
use crate::failure::Outcome;
use crate::safe_file;

/// Puts it beside a file that was written, if that is a map. One that is there stays, as it may have
/// been repainted.
pub(crate) fn put_beside(file: &Path, format: Format) -> Outcome {
    if !matches!(format, Format::Tmx | Format::Tmj) || !file.is_file() {
        return Ok(());
    }
    // A map may be opened by either end of a link, but not by a name like /dev/stdout.
    let link = (Format::implied_by(file) == Some(format)).then(|| file.to_owned());
    let maps = file.canonicalize().into_iter().chain(link);
    maps.map(|map| map.with_file_name(Tmx::TILE_SET_NAME))
        .filter(|path| !path.exists())
        .try_for_each(|path| safe_file::write(&path, Tmx::TILE_SET))
}
