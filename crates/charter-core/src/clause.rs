use alloc::{
    borrow::{Cow, ToOwned},
    string::String,
    vec::Vec,
};

use crate::{
    PoolError,
    error::excerpt,
    limits::{MAX_ID_CHARACTERS, MAX_NAME_CHARACTERS},
};

pub(crate) const CLAUSES: usize = 7;
pub(crate) const SETTINGS: usize = 3;

/// Borrowed in the built-in pool, so that dealing from it copies no text.
pub(crate) type Text = Cow<'static, str>;

/// One way to settle a clause.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Setting {
    pub(crate) id: Text,
    pub(crate) name: Text,
}

impl Setting {
    /// A setting. Its id and name follow the rules of [`Clause::new`].
    ///
    /// # Errors
    ///
    /// If the id or the name breaks them.
    pub fn new(id: impl Into<String>, name: impl Into<String>) -> Result<Self, PoolError> {
        let (id, name) = checked(id.into(), name.into())?;
        Ok(Self { id, name })
    }

    /// What files and accords call it.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What is read out at the table.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// A question that the table must settle, with its three answers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Clause {
    pub(crate) id: Text,
    pub(crate) name: Text,
    #[cfg_attr(feature = "serde", serde(serialize_with = "as_list"))]
    pub(crate) settings: [Setting; SETTINGS],
}

impl Clause {
    /// A clause. An id is 1 to 64 letters or digits of any script, `-` and `_`, and is trimmed;
    /// ids that differ only in the case of A to Z are the same id. A name is any text of up to 200
    /// characters that is not blank.
    ///
    /// # Errors
    ///
    /// If the id or the name breaks those rules, or there are not 3 settings with different ids.
    pub fn new(
        id: impl Into<String>,
        name: impl Into<String>,
        settings: impl Into<Vec<Setting>>,
    ) -> Result<Self, PoolError> {
        let (id, name) = checked(id.into(), name.into())?;
        let settings: [Setting; SETTINGS] = settings.into().try_into().map_err(|all: Vec<_>| {
            PoolError::SettingCount { clause: excerpt(&id), count: all.len() }
        })?;
        match first_repeat(&settings, Setting::id).map(|index| excerpt(settings[index].id())) {
            Some(repeated) => {
                Err(PoolError::RepeatedSetting { clause: excerpt(&id), id: repeated })
            }
            None => Ok(Self { id, name, settings }),
        }
    }

    /// What files and accords call it.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What is read out at the table.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its three settings.
    pub fn settings(&self) -> &[Setting] {
        &self.settings
    }

    /// The setting with this id, in any letter case.
    pub fn setting(&self, id: &str) -> Option<&Setting> {
        self.settings.iter().find(|setting| setting.id.eq_ignore_ascii_case(id))
    }
}

/// The seven clauses that the whole table sees.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Charter {
    pub(crate) clauses: Vec<Clause>,
}

impl Charter {
    /// The clauses, in the order of their pool.
    pub fn clauses(&self) -> &[Clause] {
        &self.clauses
    }

    /// The clause with this id, in any letter case.
    pub fn clause(&self, id: &str) -> Option<&Clause> {
        self.position(id).map(|index| &self.clauses[index])
    }

    /// The clause and the setting that a pair of ids names, as an aim or an accord has them.
    pub fn choice(&self, clause: &str, setting: &str) -> Option<(&Clause, &Setting)> {
        let clause = self.clause(clause)?;
        Some((clause, clause.setting(setting)?))
    }

    pub(crate) fn position(&self, id: &str) -> Option<usize> {
        self.clauses.iter().position(|clause| clause.id.eq_ignore_ascii_case(id))
    }
}

fn checked(id: String, name: String) -> Result<(Text, Text), PoolError> {
    let fits = |text: &str, most: usize| !text.trim().is_empty() && text.chars().count() <= most;
    let is_id_character = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    let id = id.trim().to_owned();
    if !fits(&id, MAX_ID_CHARACTERS) || !id.chars().all(is_id_character) {
        return Err(PoolError::BadId { found: excerpt(&id) });
    }
    if !fits(&name, MAX_NAME_CHARACTERS) {
        return Err(PoolError::BadName { id: excerpt(&id) });
    }
    Ok((id.into(), name.into()))
}

/// The index of the first item that has the id of an earlier one.
pub(crate) fn first_repeat<T>(items: &[T], id: fn(&T) -> &str) -> Option<usize> {
    (0..items.len())
        .find(|&at| items[..at].iter().any(|x| id(x).eq_ignore_ascii_case(id(&items[at]))))
}

pub(crate) fn check_clause_ids(clauses: &[Clause]) -> Result<(), PoolError> {
    first_repeat(clauses, Clause::id).map_or(Ok(()), |index| {
        Err(PoolError::RepeatedClause { id: excerpt(clauses[index].id()), index })
    })
}

/// An array would go without its length in a binary format, and lists are what is read.
#[cfg(feature = "serde")]
pub(crate) fn as_list<S: serde::Serializer>(
    items: &[impl serde::Serialize],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(items)
}
