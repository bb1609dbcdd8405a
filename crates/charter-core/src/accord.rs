use alloc::{borrow::ToOwned, vec::Vec};
use core::fmt;

use crate::{
    AccordError, Charter,
    clause::{CLAUSES, Text},
    error::excerpt,
};

/// What the table agreed: one setting for each clause of a charter.
///
/// It is written as `bell=tavern,rum=medicine,…`, in the charter's order, and serialized as a map
/// from clause to setting. Only a charter can check one, so read it back with [`parse`](Self::parse)
/// or [`new`](Self::new).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Accord {
    choices: [(Text, Text); CLAUSES],
}

impl Accord {
    /// The accord of these pairs of a clause's id and a setting's id, in any order and letter case.
    ///
    /// # Errors
    ///
    /// If an id is not in the charter, or a clause is settled twice or not at all.
    pub fn new(
        charter: &Charter,
        choices: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Self, AccordError> {
        let mut draft = Draft { charter, settings: [None; CLAUSES] };
        for (clause, setting) in choices {
            draft.settle(clause.as_ref(), setting.as_ref())?;
        }
        draft.finish()
    }

    /// Reads `CLAUSE=SETTING` pairs, in any order and letter case. Commas, semicolons, `、` or line
    /// breaks stand between them; spare ones, and white space round an id, are ignored.
    ///
    /// # Errors
    ///
    /// If a pair has no `=`, and as for [`new`](Self::new).
    pub fn parse(charter: &Charter, text: &str) -> Result<Self, AccordError> {
        let mut draft = Draft { charter, settings: [None; CLAUSES] };
        let parts = text.split([',', ';', '、', '\n', '\r']).map(str::trim);
        for part in parts.filter(|part| !part.is_empty()) {
            let (clause, setting) = part
                .split_once('=')
                .filter(|(_, setting)| !setting.contains('='))
                .ok_or_else(|| AccordError::NotAChoice { found: excerpt(part) })?;
            draft.settle(clause, setting)?;
        }
        draft.finish()
    }

    pub(crate) fn from_places(charter: &Charter, settings: [usize; CLAUSES]) -> Self {
        let choices = core::array::from_fn(|index| {
            let clause = &charter.clauses[index];
            (clause.id.clone(), clause.settings[settings[index]].id.clone())
        });
        Self { choices }
    }

    /// The ids of each clause and its chosen setting, in the charter's order.
    pub fn choices(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.choices.iter().map(|(clause, setting)| (&**clause, &**setting))
    }

    /// The id of the setting chosen for a clause, whose id may be in any letter case.
    pub fn setting(&self, clause: &str) -> Option<&str> {
        self.choices().find(|(id, _)| id.eq_ignore_ascii_case(clause)).map(|(_, setting)| setting)
    }
}

impl fmt::Display for Accord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.choices().enumerate().try_for_each(|(index, (clause, setting))| {
            write!(f, "{}{clause}={setting}", if index == 0 { "" } else { "," })
        })
    }
}

struct Draft<'a> {
    charter: &'a Charter,
    settings: [Option<usize>; CLAUSES],
}

impl Draft<'_> {
    fn settle(&mut self, clause: &str, setting: &str) -> Result<(), AccordError> {
        let (clause, setting) = places(self.charter, clause, setting)?;
        if self.settings[clause].replace(setting).is_some() {
            let clause = self.charter.clauses[clause].id().to_owned();
            return Err(AccordError::RepeatedClause { clause });
        }
        Ok(())
    }

    fn finish(self) -> Result<Accord, AccordError> {
        let open = self.charter.clauses.iter().zip(self.settings).filter(|(_, at)| at.is_none());
        let clauses: Vec<_> = open.map(|(clause, _)| clause.id().to_owned()).collect();
        if !clauses.is_empty() {
            return Err(AccordError::MissingClauses { clauses });
        }
        Ok(Accord::from_places(self.charter, self.settings.map(Option::unwrap_or_default)))
    }
}

/// Where the charter has the clause, and where that has the setting.
pub(crate) fn places(
    charter: &Charter,
    clause: &str,
    setting: &str,
) -> Result<(usize, usize), AccordError> {
    let (clause, setting) = (clause.trim(), setting.trim());
    let index = charter.position(clause).ok_or_else(|| AccordError::UnknownClause {
        found: excerpt(clause),
        known: charter.clauses.iter().map(|known| known.id().to_owned()).collect(),
    })?;
    let clause = &charter.clauses[index];
    let chosen = clause.settings.iter().position(|known| known.id.eq_ignore_ascii_case(setting));
    chosen.map(|chosen| (index, chosen)).ok_or_else(|| AccordError::UnknownSetting {
        clause: clause.id().to_owned(),
        found: excerpt(setting),
        known: clause.settings.iter().map(|known| known.id().to_owned()).collect(),
    })
}
