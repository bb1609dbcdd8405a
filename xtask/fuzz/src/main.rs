//! One fuzzer for all readers; `cargo xtask fuzz` names the reader in `READER`.
//!
//! Besides panics, hangs and runaway memory, it looks for what reads but does not write back the same.

#![no_main]

mod documents;
mod mazes;
mod mines;

#[allow(dead_code)]
#[path = "../../../crates/cli/src/cable/prompt/command.rs"]
mod command;
#[allow(dead_code)]
#[path = "../../../crates/cli/src/common.rs"]
mod common;
#[allow(dead_code)]
#[path = "../../../crates/cli/src/failure.rs"]
mod failure;
#[allow(dead_code)]
#[path = "../../../crates/cli/src/cable/prompt/manual.rs"]
mod manual;
#[path = "../../../crates/cli/src/wording.rs"]
mod wording;

use std::fmt::Display;
use std::sync::LazyLock;

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("READER").as_deref() {
    Ok("recipes") => mazes::recipes,
    Ok("maze-saves") => mazes::saves,
    Ok("text-fields" | "game-ids" | "mines-saves") => |bytes| mines::file(bytes, "field"),
    Ok("mbf") => |bytes| mines::file(bytes, "field.mbf"),
    Ok("levels") => documents::level,
    Ok("deals") => documents::deal,
    Ok("prompt") => |bytes| drop(command::Command::parse(&String::from_utf8_lossy(bytes))),
    other => panic!("READER is {other:?}, which names no reader"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));

/// The value, after checking that an error would have been one line.
fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    result.map_err(|error| assert_eq!(error.to_string().lines().count(), 1, "{error}")).ok()
}
