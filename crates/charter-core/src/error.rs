use alloc::{string::String, vec::Vec};

use crate::limits::{MAX_CLAUSES, MAX_ID_CHARACTERS, MAX_NAME_CHARACTERS, MIN_CLAUSES};

/// Why clauses do not make a [`Pool`](crate::Pool). Texts are cut to 40 characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PoolError {
    /// There are too few clauses, or too many.
    #[error("a pool has {MIN_CLAUSES} to {MAX_CLAUSES} clauses, and this one has {count}")]
    #[non_exhaustive]
    ClauseCount {
        /// How many there are.
        count: usize,
    },
    /// A clause has more or fewer than three settings.
    #[error("a clause has exactly 3 settings, and {clause:?} has {count}")]
    #[non_exhaustive]
    SettingCount {
        /// The clause's id.
        clause: String,
        /// How many it has.
        count: usize,
    },
    /// An id is empty, too long, or has a character that an accord's text could not hold.
    #[error(
        "{found:?} is not an id; use 1 to {MAX_ID_CHARACTERS} letters, digits, - or _, as in ships-bell"
    )]
    #[non_exhaustive]
    BadId {
        /// The id given.
        found: String,
    },
    /// A name is blank or too long.
    #[error("the name of {id:?} must have 1 to {MAX_NAME_CHARACTERS} characters")]
    #[non_exhaustive]
    BadName {
        /// The id of the clause or setting.
        id: String,
    },
    /// Two clauses have one id.
    #[error("two clauses have the id {id:?}; give each its own")]
    #[non_exhaustive]
    RepeatedClause {
        /// The id.
        id: String,
        /// The later clause's place in the list, from 0.
        index: usize,
    },
    /// Two settings of a clause have one id.
    #[error("two settings of {clause:?} have the id {id:?}; give each its own")]
    #[non_exhaustive]
    RepeatedSetting {
        /// The clause's id.
        clause: String,
        /// The settings' id.
        id: String,
    },
}

/// Why there is no deal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// There are too few players, or too many.
    #[error("a table seats 4 to 6 players, not {players}")]
    #[non_exhaustive]
    PlayerCount {
        /// How many were asked for.
        players: usize,
    },
    /// The seed is empty, or all white space.
    #[error("the seed is blank; any other text will do")]
    BlankSeed,
    /// No draw met the guarantees. This bounds the work; its chance is far below 2⁻²⁵⁶.
    #[error("none of {draws} draws met the guarantees; use another seed")]
    #[non_exhaustive]
    Exhausted {
        /// How many were made.
        draws: u32,
    },
}

/// Why choices do not make an [`Accord`](crate::Accord). Unknown texts are cut to 40 characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AccordError {
    /// A part of the text has no `=`.
    #[error("{found:?} is not a choice; write CLAUSE=SETTING, with commas between the choices")]
    #[non_exhaustive]
    NotAChoice {
        /// That part.
        found: String,
    },
    /// The charter has no such clause.
    #[error("the charter has no clause {found:?}; its clauses are {}", known.join(", "))]
    #[non_exhaustive]
    UnknownClause {
        /// The id given.
        found: String,
        /// The ids of the charter's clauses.
        known: Vec<String>,
    },
    /// The clause has no such setting.
    #[error("the clause {clause:?} has no setting {found:?}; its settings are {}", known.join(", "))]
    #[non_exhaustive]
    UnknownSetting {
        /// The clause's id.
        clause: String,
        /// The id given.
        found: String,
        /// The ids of the clause's settings.
        known: Vec<String>,
    },
    /// A clause is settled more than once.
    #[error("the accord settles {clause:?} twice; keep one setting")]
    #[non_exhaustive]
    RepeatedClause {
        /// The clause's id.
        clause: String,
    },
    /// Some clauses are not settled.
    #[error("the accord leaves out {}; choose a setting for every clause", clauses.join(", "))]
    #[non_exhaustive]
    MissingClauses {
        /// Their ids.
        clauses: Vec<String>,
    },
}

/// As much of a caller's text as an error quotes.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
