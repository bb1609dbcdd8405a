use crate::Front;

/// Every default that differs from one front end to another. Users rely on each, so none may change.
pub const DEFAULTS: &[FrontDefault] = &[
    // Modes to-goal and centre-out begin inside, and so pass over this one.
    row(
        Front::Plan,
        "maze",
        ("from", "top"),
        &["to", "paint", "mask", "text", "far-doors", "recipes", "level"],
    ),
    // The packed generator makes the better puzzle on paper.
    row(
        Front::Plan,
        "arrows",
        ("difficulty", "medium"),
        &["longest", "rating", "recipes", "level"],
    ),
    row(Front::Plan, "cable", ("size", "7"), &["rows", "cols"]),
    // An array has no room to tell a drawn seed.
    row(Front::PythonBatch, "mines", ("seed", "1"), &["daily"]),
    row(Front::PythonBatch, "maze", ("seed", "1"), &["daily", "recipes", "level"]),
    row(Front::PythonBatch, "arrows", ("seed", "1"), &["daily", "recipes", "level"]),
    row(Front::PythonBatch, "cable", ("seed", "1"), &["daily"]),
    // Each episode has a seed of its own, so none is drawn.
    row(Front::Environment, "maze", ("seed", "0"), &["recipes", "level"]),
    row(Front::Environment, "arrows", ("seed", "0"), &["recipes", "level"]),
    row(Front::Environment, "cable", ("rows", "5"), &["size"]),
    row(Front::Environment, "cable", ("cols", "5"), &["size"]),
    row(Front::JavaScript, "mines", ("seed", "1"), &["daily"]),
    row(Front::JavaScript, "maze", ("seed", "0"), &["daily", "recipes", "level"]),
    row(Front::JavaScript, "arrows", ("seed", "0"), &["daily", "recipes", "level"]),
    row(Front::JavaScript, "mixed", ("seed", "0"), &["daily", "recipes", "level"]),
    row(Front::JavaScript, "arrows", ("difficulty", "medium"), &["longest", "recipes", "level"]),
    row(Front::JavaScript, "mixed", ("difficulty", "medium"), &["longest", "recipes", "level"]),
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
