//! Charter's files: pools of clauses, deals, and seats' views.
//!
//! Each is read from JSON, YAML or TOON with the liberties of [`Document`]; with no syntax given,
//! the content decides. Keys that a file has beyond its schema are ignored.
//!
//! ```
//! use asobi_formats::{Syntax, charter};
//!
//! let table = charter_core::deal("spring tide", 5)?;
//! let file = charter::write_deal(&table, Syntax::Json)?;
//! assert_eq!(charter::read_deal(file.as_bytes(), None)?, table);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use charter_core::{Clause, Deal, Pool, PoolError, SeatView};
use serde::Deserialize;

use crate::{Document, Input, ReadError, Syntax, Value, WriteError};

/// Reads a pool: `clauses`, each with `id`, `name` and three `settings` of `id` and `name`. The list
/// of clauses may also be the whole file.
///
/// # Errors
///
/// If the file cannot be parsed, or its clauses do not make a [`Pool`].
pub fn read_pool(file: &(impl Input + ?Sized), syntax: Option<Syntax>) -> Result<Pool, ReadError> {
    #[derive(Deserialize)]
    struct PoolFile {
        clauses: Vec<Clause>,
    }

    let document = Document::parse(file, syntax)?;
    let (path, clauses) = match document.root() {
        Value::List(_) => ("", document.read()?),
        _ => ("clauses", document.read::<PoolFile>()?.clauses),
    };
    Pool::new(clauses).map_err(|error| match error {
        PoolError::RepeatedClause { index, .. } => {
            document.error_at(&format!("{path}[{index}].id"), error)
        }
        _ => document.error_at(path, error),
    })
}

/// Writes a pool, laid out to be edited.
///
/// # Errors
///
/// If the syntax's feature is off.
pub fn write_pool(pool: &Pool, syntax: Syntax) -> Result<String, WriteError> {
    syntax.write_pretty(pool)
}

/// Reads a whole deal. It needs no pool, since it holds its own clauses.
///
/// # Errors
///
/// If the file cannot be parsed, is only a seat's view, or breaks a rule of the clauses or charges.
pub fn read_deal(file: &(impl Input + ?Sized), syntax: Option<Syntax>) -> Result<Deal, ReadError> {
    Document::parse_one(file, syntax, "deal")?.read()
}

/// Writes a whole deal, with its seed and every charge. JSON is one line.
///
/// # Errors
///
/// If the syntax's feature is off.
pub fn write_deal(deal: &Deal, syntax: Syntax) -> Result<String, WriteError> {
    syntax.write(deal)
}

/// Reads one seat's view.
///
/// # Errors
///
/// If the file cannot be parsed, has more charges than one, or breaks a rule of the clauses or the
/// charge.
pub fn read_view(
    file: &(impl Input + ?Sized),
    syntax: Option<Syntax>,
) -> Result<SeatView, ReadError> {
    Document::parse_one(file, syntax, "view")?.read()
}

/// Writes one seat's view. JSON is one line.
///
/// # Errors
///
/// If the syntax's feature is off.
pub fn write_view(view: &SeatView, syntax: Syntax) -> Result<String, WriteError> {
    syntax.write(view)
}
