//! A maze as tiles, or as a Tiled map with its tile set.

use std::io::Write;

use asobi_formats::mazes::Tmx;
use meikyuu_core::{Maze, Tiling};

use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};
use crate::output::output_path;
use crate::safe_file;

pub(super) fn write_map(maze: &Maze, format: Format, out: &mut dyn Write) -> Outcome {
    let refusal = || {
        let reason = match maze.grid().tiling() {
            Some(Tiling::Square) => "a flat map cannot show the tunnels of a woven maze",
            _ => "it needs square cells",
        };
        Failure::refused(format_args!("this maze cannot be written as {format}: {reason}"))
            .with_advice("use json or svg")
    };
    if format == Format::Tmx {
        return Ok(write!(out, "{}", Tmx::new(maze).ok_or_else(refusal)?)?);
    }
    Ok(write!(out, "{}", maze.tiles().ok_or_else(refusal)?)?)
}

/// Puts the tile set beside the maps of `-o`. One that is there stays, as it may have been repainted.
pub(super) fn write_tile_set(common: &Common) -> Outcome {
    let path = match output_path(common) {
        Some(folder) if folder.is_dir() => folder.join(Tmx::TILE_SET_NAME),
        Some(map) if map.is_file() && !map.is_symlink() => map.with_file_name(Tmx::TILE_SET_NAME),
        _ => return Ok(()),
    };
    if !path.exists() {
        safe_file::write(&path, Tmx::TILE_SET)?;
    }
    Ok(())
}
