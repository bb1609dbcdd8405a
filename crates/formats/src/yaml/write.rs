use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;
use serde_yaml::Value;
use serde_yaml::with::singleton_map_recursive;

use crate::{Syntax, WriteError};

pub(crate) fn write<T: Serialize + ?Sized>(value: &T) -> Result<String, WriteError> {
    let unwritable =
        |error| WriteError::unrepresentable(Syntax::Yaml, &error as &serde_yaml::Error);
    // Left to itself, serde_yaml writes an enum's data under a `!tag`, which no other syntax has.
    let tree = singleton_map_recursive::serialize(&value, serde_yaml::value::Serializer);
    let mut tree = tree.map_err(unwritable)?;
    // It cannot be asked for quotes, but gives them to text that starts with `#`. No text of the
    // tree holds the tree's own hash.
    let mut hasher = DefaultHasher::new();
    tree.hash(&mut hasher);
    let mark = format!("#{:016x}", hasher.finish());
    mark_for_quotes(&mut tree, &mark);
    Ok(serde_yaml::to_string(&tree).map_err(unwritable)?.replace(&mark, ""))
}

fn mark_for_quotes(value: &mut Value, mark: &str) {
    match value {
        Value::String(text) if is_more_than_text(text) => text.insert_str(0, mark),
        Value::Sequence(items) => items.iter_mut().for_each(|item| mark_for_quotes(item, mark)),
        Value::Mapping(entries) => {
            for (mut key, mut value) in std::mem::take(entries) {
                mark_for_quotes(&mut key, mark);
                mark_for_quotes(&mut value, mark);
                entries.insert(key, value);
            }
        }
        _ => {}
    }
}

/// Whether a reader of YAML 1.1, such as PyYAML, may take it for a boolean, a number or a date.
fn is_more_than_text(text: &str) -> bool {
    let is_numeric = text
        .trim_start_matches(['+', '-', '.'])
        .starts_with(|it: char| it.is_ascii_digit() || it == '_')
        && text.chars().all(|it| it.is_ascii_hexdigit() || "xo_:.+-TtZ \t".contains(it));
    is_numeric
        || ["yes", "no", "on", "off", "=", "<<"].iter().any(|word| word.eq_ignore_ascii_case(text))
}
