use crate::Front;

/// Every default that differs from one front end to another. Users rely on each, so none may change.
pub const DEFAULTS: &[FrontDefault] = &[
    row(Front::Plan, "cable", ("size", "7"), &["rows", "cols"]),
    // An array has no room to tell a drawn seed.
    row(Front::PythonBatch, "mines", ("seed", "1"), &["daily"]),
    row(Front::PythonBatch, "cable", ("seed", "1"), &["daily"]),
    row(Front::JavaScript, "mines", ("seed", "1"), &["daily"]),
    row(Front::JavaScript, "cable", ("seed", "1"), &["daily"]),
    row(Front::JavaScript, "cable", ("size", "6"), &["rows", "cols"]),
];

/// A value that one front end takes for a key that is not given.
#[derive(Debug)]
#[non_exhaustive]
pub struct FrontDefault {
    /// Where it holds.
    pub front: Front,
    /// It holds for each [table](crate::Table::name) of this puzzle.
    pub puzzle: &'static str,
    /// The key's name.
    pub key: &'static str,
    /// The value.
    pub value: &'static str,
    /// It does not hold if one of these keys is given.
    pub unless: &'static [&'static str],
}

const fn row(
    front: Front,
    puzzle: &'static str,
    (key, value): (&'static str, &'static str),
    unless: &'static [&'static str],
) -> FrontDefault {
    FrontDefault { front, puzzle, key, value, unless }
}
