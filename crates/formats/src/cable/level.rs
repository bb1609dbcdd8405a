use cable_core::Board;
use serde::{Serialize, Serializer};

use super::pretty;
use super::read::{self, KEYS};
use super::write::{self, LevelFile};
use crate::path::same_name;
use crate::quoting::quoted;
use crate::{Document, Input, Map, ReadError, Syntax, Value, WriteError};

/// A board, and whatever else its file holds at the top level, such as a name or an author.
///
/// It is written with the keys `rows`, `cols`, `cells`, `redEntry`, `redExit`, `blueEntry`,
/// `blueExit`, `origin` if the board has one, and then the others. `cells` is a list of rows in JSON
/// and YAML, and in TOON one table with `row` and `col`. Its `Serialize` gives the former.
///
/// Besides what [`Document`] allows, reading takes either form of `cells` in any syntax, a table in
/// any order, names in any letter case, and any multiple of 90 as a rotation. `rows`, `cols` and
/// `rotation` may be left out. An `origin` that is not a generator's is one of the other keys. The
/// level may also be the `board` of what `asobi cable solve` writes. Among the other keys, a whole
/// number past 64 bits becomes text.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    board: Board,
    other_keys: Map,
}

impl Level {
    /// A level with no other keys.
    pub const fn new(board: Board) -> Self {
        Self { board, other_keys: Map::new() }
    }

    /// Reads a file. With no syntax given, the content decides.
    ///
    /// # Errors
    ///
    /// If the file is no level. The error has the place, and what would be right there.
    pub fn read(file: &(impl Input + ?Sized), syntax: Option<Syntax>) -> Result<Self, ReadError> {
        let document = Document::parse_one(file, syntax, "level")?.with_long_numbers()?;
        let (board, other_keys) = read::level(&read::unwrapped(document)?)?;
        Ok(Self { board, other_keys })
    }

    /// The text of a file, ending in a line break. JSON is one line.
    ///
    /// # Errors
    ///
    /// If the syntax's feature is off, or it cannot hold one of the other keys' values: only YAML
    /// has infinite numbers, and only YAML cannot have a map under the key `<<`.
    pub fn write(&self, syntax: Syntax) -> Result<String, WriteError> {
        write::check_other_keys(&self.other_keys, syntax)?;
        syntax.write(&LevelFile::new(&self.board, &self.other_keys, syntax))
    }

    /// As [`write`](Self::write), but JSON is indented for people, a cell to a line.
    ///
    /// # Errors
    ///
    /// As [`write`](Self::write).
    pub fn write_pretty(&self, syntax: Syntax) -> Result<String, WriteError> {
        if syntax != Syntax::Json {
            return self.write(syntax);
        }
        write::check_other_keys(&self.other_keys, syntax)?;
        pretty::json(self)
    }

    /// The board.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The board, without the other keys.
    pub fn into_board(self) -> Board {
        self.board
    }

    /// The top-level keys that are not about the board, in the file's order.
    pub const fn other_keys(&self) -> &Map {
        &self.other_keys
    }

    /// The same other keys with another board.
    #[must_use]
    pub fn with_board(mut self, board: Board) -> Self {
        if board.origin().is_some() {
            self.other_keys.0.retain(|(key, _)| !same_name(key, "origin"));
        }
        Self { board, ..self }
    }

    /// The level with one more key, or with a new value for a key that it has.
    ///
    /// # Errors
    ///
    /// If the key is one that describes the board.
    pub fn with_key(mut self, key: &str, value: Value) -> Result<Self, KeyError> {
        if KEYS.iter().any(|known| same_name(known, key)) {
            return Err(KeyError::Reserved { key: key.to_owned() });
        }
        self.other_keys.insert(key, value);
        Ok(self)
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        LevelFile::new(&self.board, &self.other_keys, Syntax::Json).serialize(serializer)
    }
}

/// Why a key cannot be added to a [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KeyError {
    /// A level file uses the key for its board.
    #[error("the key {} describes the board; choose another name", quoted(key))]
    #[non_exhaustive]
    Reserved {
        /// The key asked for.
        key: String,
    },
}
