use alloc::vec::Vec;

/// One option of a puzzle.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Key {
    /// In lower case, with hyphens between its words.
    pub name: &'static str,
    /// What its value is.
    pub kind: Kind,
    /// One line for people. Other keys are in backticks, for [`Front::spell_in`](crate::Front::spell_in).
    pub help: &'static str,
    /// What holds without it, as a value or in words.
    pub default: Option<&'static str>,
    /// Another name for it.
    pub alias: Option<&'static str>,
    /// Of a switch: a name that means the reverse.
    pub opposite: Option<&'static str>,
}

/// Puzzles that have limits of size share it, and in the program every command does.
pub(crate) const LARGE: &Key = &Key::new("large", Kind::Switch, "Raise the limits of size");

impl Key {
    pub(crate) const fn new(name: &'static str, kind: Kind, help: &'static str) -> Self {
        Self { name, kind, help, default: None, alias: None, opposite: None }
    }

    pub(crate) const fn with_default(self, default: &'static str) -> Self {
        Self { default: Some(default), ..self }
    }

    pub(crate) const fn with_alias(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }

    pub(crate) const fn with_opposite(self, opposite: &'static str) -> Self {
        Self { opposite: Some(opposite), ..self }
    }

    /// Its name, and then its alias and its opposite.
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        [Some(self.name), self.alias, self.opposite].into_iter().flatten()
    }
}

/// What a key's value is. [`Value::Text`](crate::Value::Text) will do for every kind.
///
/// A front end reads its own syntax by the kind, so a new one must stop its build: the list is
/// exhaustive.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// `true` or `false`, or `yes` or `no`.
    Switch,
    /// A whole number of 32 bits.
    Number,
    /// One number, or the least and the most: `30-40`, or a list of the two.
    Span,
    /// One number, or columns and rows: `12x10`.
    Size,
    /// A cell's number from 0, `ROW,COL` from 1, or a list of its row and column from 0.
    Cell,
    /// `YYYY-MM-DD`, or `true` for today in UTC.
    Date,
    /// One of the names that this lists.
    Name(fn() -> Vec<&'static str>),
    /// Text that the puzzle reads, with the word that stands for it in help.
    Text(&'static str),
    /// Any text, taken as it is.
    Words,
    /// A list of texts, with the word that stands for one in help.
    List(&'static str),
    /// A [`File`](crate::File), or the text that one would hold.
    File,
    /// The same, or pixels.
    Picture,
}

impl Kind {
    /// The word that stands for a value in help.
    pub const fn placeholder(self) -> &'static str {
        match self {
            Self::Switch => "",
            Self::Number => "N",
            Self::Span => "A-B",
            Self::Size => "WxH",
            Self::Cell => "CELL",
            Self::Date => "DATE",
            Self::Name(_) => "NAME",
            Self::Text(word) | Self::List(word) => word,
            Self::Words => "TEXT",
            Self::File | Self::Picture => "FILE",
        }
    }

    /// Completes "must be".
    pub(crate) const fn wanted(self) -> &'static str {
        match self {
            Self::Switch => "true or false",
            Self::Number => "a whole number",
            Self::Span => "a whole number, or two with the lower first, such as 30-40",
            Self::Size => "a whole number, or columns x rows, such as 12x10",
            Self::Cell => "a cell's number from 0, ROW,COL from 1, or centre",
            Self::Date => "a date",
            Self::Name(_) | Self::Text(_) | Self::Words | Self::List(_) => "text",
            Self::File => "a file",
            Self::Picture => "a picture",
        }
    }
}

/// The names of a choice, for [`Kind::Name`].
pub(crate) fn names<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> Vec<&'static str> {
    all.iter().copied().map(name).collect()
}
