use std::fmt::{self, Display};

use crate::{Syntax, quoting::one_line};

/// Where in a file something is. Lines and columns count from 1, columns in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The column, where it is known.
    pub column: Option<usize>,
}

impl Place {
    /// The place of whatever follows `before`.
    pub(crate) fn after(before: &str) -> Self {
        let line = 1 + before.bytes().filter(|&byte| byte == b'\n').count();
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        Self { line, column: Some(last_line.chars().count() + 1) }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        self.column.map_or(Ok(()), |column| write!(f, ", column {column}"))
    }
}

/// Why a file could not be read. The message is one line, safe to print on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file has too many bytes.
    #[error("the file is larger than the limit of {}", size(*limit))]
    #[non_exhaustive]
    TooLarge {
        /// The most bytes allowed.
        limit: usize,
    },
    /// The file is not text, or is UTF-32, or UTF-16 without a byte order mark.
    #[error("the file holds binary data; it should be UTF-8, or UTF-16 with a byte order mark")]
    Binary,
    /// The file is text in another encoding, or damaged.
    #[error(
        "{place}: the text is not valid UTF-8 or UTF-16; save the file as UTF-8 (in Excel, as CSV UTF-8)"
    )]
    #[non_exhaustive]
    Encoding {
        /// The first character that could not be decoded.
        place: Place,
    },
    /// The file holds nothing but white space.
    #[error("the file is empty")]
    Empty,
    /// The Cargo feature of the file's syntax is off.
    #[error("this build reads no {}; use JSON, or turn on the {:?} feature", .0.title(), .0.name())]
    Unsupported(Syntax),
    /// The text breaks the rules of its syntax.
    #[error("{}not valid {}: {message}", lead(*place, ""), syntax.title())]
    #[non_exhaustive]
    Malformed {
        /// The syntax that it was read as.
        syntax: Syntax,
        /// Where reading stopped.
        place: Option<Place>,
        /// What is wrong there.
        message: String,
    },
    /// Lists and maps lie too deep inside each other.
    #[error("lists and maps are nested more than {limit} deep")]
    #[non_exhaustive]
    TooDeep {
        /// The most levels allowed.
        limit: usize,
    },
    /// The file holds too many values.
    #[error("the file holds more than {limit} values, the limit for {}", syntax.title())]
    #[non_exhaustive]
    TooManyValues {
        /// The syntax that it was read as.
        syntax: Syntax,
        /// The most values allowed.
        limit: usize,
    },
    /// YAML aliases or TOON table headers stand for far more data than the file's size.
    #[error("the file's aliases or table headers expand to too much data; repeat less")]
    Expansion,
    /// The syntax is right, but a value is missing, or is not what belongs there.
    #[error("{}{message}", lead(*place, path))]
    #[non_exhaustive]
    Invalid {
        /// The way to the value, as in `cells[0][2].rotation`; empty for the whole file.
        path: String,
        /// Where the value starts.
        place: Option<Place>,
        /// What is wrong, and what would be right.
        message: String,
    },
}

/// Why a value could not be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The Cargo feature of the syntax is off.
    #[error("this build writes no {}; use JSON, or turn on the {:?} feature", .0.title(), .0.name())]
    Unsupported(Syntax),
    /// The syntax has no way to write the value, such as a list that is a map's key.
    #[error("the value cannot be written as {}: {message}", syntax.title())]
    #[non_exhaustive]
    Unrepresentable {
        /// The syntax asked for.
        syntax: Syntax,
        /// What it cannot write.
        message: String,
    },
}

impl WriteError {
    pub(crate) fn unrepresentable(syntax: Syntax, cause: &dyn Display) -> Self {
        Self::Unrepresentable { syntax, message: one_line(&cause.to_string()) }
    }
}

fn size(bytes: usize) -> String {
    const MIB: usize = 1 << 20;
    if bytes.is_multiple_of(MIB) {
        format!("{} MiB", bytes / MIB)
    } else {
        format!("{bytes} bytes")
    }
}

fn lead(place: Option<Place>, path: &str) -> String {
    match (place, path) {
        (None, "") => String::new(),
        (None, path) => format!("{path}: "),
        (Some(place), "") => format!("{place}: "),
        (Some(place), path) => format!("{place} ({path}): "),
    }
}
