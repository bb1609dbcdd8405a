use charter_core::{Clause, Pool, Setting};

use crate::{Language, say};

/// The name of a clause. Those of the built-in pool are translated; any other is returned as its
/// author wrote it, so escape it for wherever it is shown.
pub fn clause_name(clause: &Clause, language: Language) -> &str {
    translation(clause, language).map_or(clause.name(), |(name, _)| name)
}

/// The name of one of a clause's settings, translated as by [`clause_name`].
pub fn setting_name<'a>(clause: &Clause, setting: &'a Setting, language: Language) -> &'a str {
    let index = clause.settings().iter().position(|own| own == setting);
    translation(clause, language).zip(index).map_or(setting.name(), |((_, names), at)| names[at])
}

fn translation(clause: &Clause, language: Language) -> Option<(&'static str, [&'static str; 3])> {
    let index = Pool::built_in().clauses().iter().position(|built_in| built_in == clause)?;
    say!(language, charter::POOL)?.get(index).copied()
}
