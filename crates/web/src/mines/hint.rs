//! A hint as JavaScript has it.

use jirai_core::{Cell, Hint, Pattern, Rule, Step};
use serde::{Serialize, Serializer};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct HintFacts<'a> {
    rule: Rule,
    pattern: Option<Pattern>,
    safe: &'a [Cell],
    mines: &'a [Cell],
    clues: &'a [Cell],
    wrong_flags: &'a [Cell],
    steps: &'a [Step],
    #[serde(serialize_with = "by_letter")]
    letters: &'a [(char, Cell)],
    marked: &'a [Cell],
    out_of_budget: bool,
}

fn by_letter<S: Serializer>(letters: &[(char, Cell)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(letters.iter().copied())
}

impl<'a> From<&'a Hint> for HintFacts<'a> {
    fn from(hint: &'a Hint) -> Self {
        Self {
            rule: hint.rule(),
            pattern: hint.pattern(),
            safe: hint.safe(),
            mines: hint.mines(),
            clues: hint.sources(),
            wrong_flags: hint.wrong_flags(),
            steps: hint.steps(),
            letters: hint.letters(),
            marked: hint.marked(),
            out_of_budget: hint.is_out_of_budget(),
        }
    }
}
