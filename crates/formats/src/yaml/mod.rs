//! The only module that knows serde_yaml.

mod anchors;
mod guard;
mod locate;
mod spelling;
mod write;

use std::collections::HashSet;

use serde::de::DeserializeSeed;

use self::locate::place_of;
pub(crate) use self::{locate::locate, write::write};
use crate::{
    Map, Place, ReadError, Syntax, Value, quoting::one_line, tree::Builder, value::is_merge,
};

/// With aliases written out.
const MAX_EXPANDED_VALUES: usize = 1_000_000;
const MAX_MERGED_KEYS: usize = 300_000;

/// The tree, and a second one if any scalar is [spelt](spelling::as_written) in an unusual way.
pub(crate) fn parse(text: &str) -> Result<(Value, Option<Value>), ReadError> {
    guard::check(text)?;
    let mut builder = Builder::new(MAX_EXPANDED_VALUES);
    let mut root = builder.deserialize(serde_yaml::Deserializer::from_str(text)).map_err(|e| {
        builder.refusal(ReadError::Expansion).unwrap_or_else(|| malformed(text, &e))
    })?;
    anchors::check_unique(text)?;
    let mut as_written = spelling::as_written(text, &root)?;
    for tree in as_written.iter_mut().chain([&mut root]) {
        apply_merge_keys(tree, &mut { MAX_MERGED_KEYS }).ok_or(ReadError::Expansion)?;
    }
    Ok((root, as_written))
}

fn malformed(text: &str, error: &serde_yaml::Error) -> ReadError {
    let place = place_of(error);
    let line = place.and_then(|place| text.split('\n').nth(place.line - 1)).unwrap_or_default();
    let mut cause = error.to_string();
    if let Some(Place { line, column: Some(column) }) = place {
        cause = cause.replacen(&format!(" at line {line} column {column}"), "", 1);
    }
    let message = match cause.as_str() {
        "repetition limit exceeded" => return ReadError::Expansion,
        _ if line.trim_start_matches(' ').starts_with('\t') => {
            "indent with spaces, not tabs".into()
        }
        "unknown anchor" => "this alias has no anchor; define it with &name first".into(),
        _ if cause.contains("more than one document") => {
            "a second document follows `---`; keep one to a file".into()
        }
        _ if cause.starts_with("mapping values are not allowed") => {
            "a key cannot start here; check the indentation, and quote text that has a colon".into()
        }
        _ => one_line(&cause),
    };
    ReadError::Malformed { syntax: Syntax::Yaml, place, message }
}

/// `keys_left` bounds the work: a merge inside a merge handles the same keys again.
fn apply_merge_keys(value: &mut Value, keys_left: &mut usize) -> Option<()> {
    match value {
        Value::List(items) => {
            items.iter_mut().try_for_each(|item| apply_merge_keys(item, keys_left))
        }
        Value::Map(Map(entries)) => {
            entries.iter_mut().try_for_each(|(_, value)| apply_merge_keys(value, keys_left))?;
            if entries.iter().any(|(key, value)| is_merge(key, value)) {
                *entries = merged(std::mem::take(entries));
                *keys_left = keys_left.checked_sub(entries.len())?;
            }
            Some(())
        }
        _ => Some(()),
    }
}

/// A map's own keys win over merged ones, and an earlier merged map over a later one.
fn merged(entries: Vec<(String, Value)>) -> Vec<(String, Value)> {
    let mut taken: HashSet<String> = entries.iter().map(|(key, _)| key.clone()).collect();
    let mut all = Vec::new();
    for (key, value) in entries {
        if !is_merge(&key, &value) {
            all.push((key, value));
            continue;
        }
        for source in if let Value::List(sources) = value { sources } else { vec![value] } {
            if let Value::Map(Map(inherited)) = source {
                all.extend(inherited.into_iter().filter(|(key, _)| taken.insert(key.clone())));
            }
        }
    }
    all
}
