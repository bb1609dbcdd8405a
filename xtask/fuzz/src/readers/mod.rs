mod documents;
mod errors;
mod masks;
mod mazes;
mod mines;
mod own;

use std::sync::LazyLock;

use crate::cable::prompt::command::Command;
use errors::accepted;

pub static CHOSEN: LazyLock<fn(&[u8])> =
    LazyLock::new(|| match std::env::var("READER").as_deref() {
        Ok("recipes" | "designs" | "packed") => mazes::recipes,
        Ok("maze-saves") => mazes::saves,
        Ok("tile-maps" | "drawings" | "tiled" | "maze-json") => own::file,
        Ok("maze-pixels") => own::pixels,
        Ok("masks") => masks::signs,
        Ok("mask-legends") => masks::signs_with_legend,
        Ok("pixels") => masks::pixels,
        Ok("scenery") => masks::scenery,
        Ok("lettering") => masks::lettering,
        Ok("bitmaps" | "svg") => masks::picture,
        Ok("text-fields" | "game-ids" | "mines-saves" | "brought" | "paper") => {
            |bytes| mines::file(bytes, "field")
        }
        Ok("replays") => |bytes| mines::file(bytes, "game.avf"),
        Ok("pencil") => mines::pencil,
        Ok("mbf") => |bytes| mines::file(bytes, "field.mbf"),
        Ok("dot-mine") => |bytes| mines::file(bytes, "field.mine"),
        Ok("legends") => mines::with_legend,
        Ok("levels") => documents::level,
        Ok("deals") => documents::deal,
        Ok("plans") => |bytes| drop(accepted(asobi_print::Plan::read(bytes, None))),
        Ok("prompt") => |bytes| drop(Command::parse(&String::from_utf8_lossy(bytes))),
        other => panic!("READER is {other:?}, which names no reader"),
    });
