//! Anchors and aliases, as they stand in the text: serde_yaml shows neither.

use std::collections::HashSet;

use serde::{Deserialize, de::IgnoredAny};

use crate::{ReadError, Syntax};

/// Each `&name` or `*name`, by the offset of its sign. It may yet be inside some text.
fn marked(text: &str, sign: char) -> impl Iterator<Item = (usize, &str)> {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    text.match_indices(sign).filter_map(move |(at, _)| {
        let name = text[at + 1..].split(|c| !is_name(c)).next()?;
        (!name.is_empty() && !text[..at].ends_with(is_name)).then_some((at, name))
    })
}

pub(super) fn may_have_alias(text: &str) -> bool {
    let anchors: HashSet<&str> = marked(text, '&').map(|(_, name)| name).collect();
    marked(text, '*').any(|(_, name)| anchors.contains(name))
}

/// Once an anchor's name has been used again, serde_yaml gives aliases the values of other anchors.
/// The text must be valid YAML.
pub(super) fn check_unique(text: &str) -> Result<(), ReadError> {
    if !may_have_alias(text) {
        return Ok(());
    }
    // An `@` cannot start a value, and does no harm in text, so the parser tells the two apart.
    let (mut seen, mut probe) = (HashSet::new(), String::new());
    let mut has_repeat = false;
    for line in text.split_inclusive('\n') {
        let start = probe.len();
        probe.push_str(line);
        if line.trim_start().starts_with('#') {
            continue;
        }
        for (at, _) in marked(line, '&').filter(|&(_, name)| !seen.insert(name)) {
            probe.replace_range(start + at..=start + at, "@");
            has_repeat = true;
        }
    }
    if !has_repeat {
        return Ok(());
    }
    let parsed = IgnoredAny::deserialize(serde_yaml::Deserializer::from_str(&probe));
    parsed.map(drop).map_err(|error| ReadError::Malformed {
        syntax: Syntax::Yaml,
        place: super::locate::place_of(&error),
        message: "an earlier anchor has this name; give each its own".to_owned(),
    })
}
