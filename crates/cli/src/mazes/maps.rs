//! A maze as tiles, or as a Tiled map.

use std::io::Write;

use asobi_formats::mazes::Tmx;
use meikyuu_core::{Maze, Tiling};

use super::json::write_puzzle;
use crate::common::Format;
use crate::failure::{Failure, Outcome};

pub(super) fn write_map(maze: &Maze, format: Format, out: &mut dyn Write) -> Outcome {
    let refusal = || {
        let reason = match maze.grid().tiling() {
            Some(Tiling::Square) => "a flat map cannot show the tunnels of a woven maze",
            _ => "it needs square cells",
        };
        Failure::refused(format_args!("this maze cannot be written as {format}: {reason}"))
            .with_advice("use json or svg")
    };
    match format {
        Format::Tmx => Ok(write!(out, "{}", Tmx::new(maze).ok_or_else(refusal)?)?),
        Format::Tmj => write_puzzle(out, &Tmx::new(maze).ok_or_else(refusal)?.json()),
        _ => Ok(write!(out, "{}", maze.tiles().ok_or_else(refusal)?)?),
    }
}
