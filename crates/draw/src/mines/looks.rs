use std::fmt;
use std::str::FromStr;

use crate::plain::excerpt;

/// What the board is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Material {
    /// Honey tiles with a grain, in a walnut tray.
    Wood,
    /// Cream tiles; the lightest, and the best to print.
    #[default]
    Ivory,
    /// Blue-grey tiles, for a dark page.
    Slate,
}

impl Material {
    /// Every material.
    pub const ALL: &'static [Self] = &[Self::Wood, Self::Ivory, Self::Slate];

    /// The name used in attributes and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wood => "wood",
            Self::Ivory => "ivory",
            Self::Slate => "slate",
        }
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Material {
    type Err = LookError;

    fn from_str(text: &str) -> Result<Self, LookError> {
        by_name("material", Self::ALL, Self::name, text)
    }
}

/// What marks and mines look like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pieces {
    /// Flags, and mines with horns.
    #[default]
    Flags,
    /// White stones mark, and black stones hide.
    Stones,
    /// Seedlings mark, and flowers hide.
    Flowers,
}

impl Pieces {
    /// Every kind of pieces.
    pub const ALL: &'static [Self] = &[Self::Flags, Self::Stones, Self::Flowers];

    /// The name used in attributes and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Flags => "flags",
            Self::Stones => "stones",
            Self::Flowers => "flowers",
        }
    }
}

impl fmt::Display for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Pieces {
    type Err = LookError;

    fn from_str(text: &str) -> Result<Self, LookError> {
        by_name("kind of pieces", Self::ALL, Self::name, text)
    }
}

fn by_name<T: Copy>(
    what: &'static str,
    all: &[T],
    name: fn(T) -> &'static str,
    text: &str,
) -> Result<T, LookError> {
    let found = all.iter().copied().find(|&look| name(look).eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| LookError::Unknown {
        what,
        found: excerpt(text),
        known: all.iter().copied().map(name).collect(),
    })
}

/// Why a text names no [`Material`] or [`Pieces`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LookError {
    /// The word is none of the known names.
    #[error("{found:?} is not a {what}; use one of {}", known.join(", "))]
    #[non_exhaustive]
    Unknown {
        /// What the word was meant to name.
        what: &'static str,
        /// The start of the text.
        found: String,
        /// The names that would do.
        known: Vec<&'static str>,
    },
}
