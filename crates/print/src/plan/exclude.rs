//! The puzzles of earlier books, known by what their manifests say is printed.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use asobi_formats::{Document, ReadError, read_each};
use serde_json::Value;

/// The keys of a puzzle's data that show on paper. Seeds, recipes and a cable's turns do not.
#[rustfmt::skip]
const PRINTED: [&str; 17] = [
    "passages", "start", "goal", "keys", "maze", "arrows", "cells", "dir", "position", "pieceType",
    "redEntry", "redExit", "blueEntry", "blueExit", "row", "col", "side",
];

#[derive(Debug, Default)]
pub(super) struct Excluded(HashSet<u64>);

impl Excluded {
    pub(super) fn add(&mut self, manifest: &[u8]) -> Result<(), ReadError> {
        let look = |line: &[u8], syntax| {
            let listing = serde_json::from_slice::<Value>(line).ok();
            match listing.as_ref().and_then(|listing| listing.get("data")) {
                Some(data) => Ok(look(data)),
                None => Err(Document::parse(line, syntax)?
                    .error_at("", "this is no manifest; write one with `-o book.jsonl`")),
            }
        };
        let text = asobi_formats::decode_text(manifest)?;
        self.0.extend(read_each(text.as_bytes(), None, look)?);
        Ok(())
    }

    /// The data is asked for only if there is something to compare it with.
    pub(super) fn has(&self, data: impl FnOnce() -> Value) -> bool {
        !self.0.is_empty() && self.0.contains(&look(&data()))
    }
}

fn look(data: &Value) -> u64 {
    let mut hasher = DefaultHasher::new();
    add(data, &mut hasher);
    hasher.finish()
}

fn add(value: &Value, hasher: &mut DefaultHasher) {
    match value {
        Value::Object(map) => {
            PRINTED.iter().filter_map(|key| map.get(*key)).for_each(|it| add(it, hasher))
        }
        Value::Array(items) => {
            items.len().hash(hasher);
            items.iter().for_each(|item| add(item, hasher));
        }
        scalar => scalar.hash(hasher),
    }
}
