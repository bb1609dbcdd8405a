//! The way from a document's root to one of its values.

use crate::quoting::quoted;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    Key(String),
    Index(usize),
}

/// Whether two names are the same but for letter case and the marks between their words.
pub(crate) fn same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b"-_ \t".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}

/// The steps of a path such as `cells[0][2].rotation`.
pub(crate) fn parse(path: &str) -> Vec<Step> {
    let step = |part: &str| match part.strip_suffix(']').and_then(|index| index.parse().ok()) {
        Some(index) => Step::Index(index),
        None => Step::Key(part.to_owned()),
    };
    path.split(['.', '[']).filter(|part| !part.is_empty()).map(step).collect()
}

pub(crate) fn spell(steps: &[Step]) -> String {
    let is_plain = |key: &str| {
        (1..=40).contains(&key.len())
            && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    };
    let mut path = String::new();
    for step in steps {
        let dot = if path.is_empty() { "" } else { "." };
        path += &match step {
            Step::Key(key) if is_plain(key) => format!("{dot}{key}"),
            Step::Key(key) => format!("[{}]", quoted(key)),
            Step::Index(index) => format!("[{index}]"),
        };
    }
    path
}
