//! Saves, text fields and other programs' fields.
#![cfg(feature = "mines")]

mod brought;
mod fields;
mod pencil;
#[cfg(feature = "replays")]
mod replay_writers;
#[cfg(feature = "replays")]
mod replays;
mod saves;
mod tatham;

use std::path::Path;

use asobi_formats::mines::{Contents, Reader};
use jirai_core::{Cell, Layout};

fn fixture(path: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures").join(path)).unwrap()
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Contents {
    Reader::new().read(bytes.as_ref()).unwrap()
}

#[track_caller]
fn read_layout(bytes: impl AsRef<[u8]>) -> (Layout, Option<Cell>) {
    let Contents::Layout { layout, first, .. } = read(bytes) else { panic!("not a layout") };
    (layout, first)
}

#[track_caller]
fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    Reader::new().with_name(name).read(bytes.as_ref()).unwrap_err().to_string()
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
