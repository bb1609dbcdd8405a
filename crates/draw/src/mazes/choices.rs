//! The named boards, trails and papers.

use std::fmt;
use std::str::FromStr;

use crate::Colour;
use crate::plain::excerpt;

/// What a puzzle is drawn on. It reads from its name, or else from any CSS colour.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// Black on white, for printing.
    #[default]
    Paper,
    /// Dark brown on light wood.
    Wood,
    /// Light walls on dark green.
    Green,
    /// Light walls on dark blue.
    Blue,
    /// Light walls on dark red.
    Red,
    /// Light walls on near black.
    Black,
    /// Any colour. The walls are light or dark to stand out from it.
    Custom(Colour),
}

impl Board {
    /// Every named board.
    pub const ALL: &'static [Self] =
        &[Self::Paper, Self::Wood, Self::Green, Self::Blue, Self::Red, Self::Black];

    /// Its name, or the custom colour.
    pub fn name(&self) -> &str {
        match self {
            Self::Paper => "paper",
            Self::Wood => "wood",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Red => "red",
            Self::Black => "black",
            Self::Custom(colour) => colour.as_str(),
        }
    }
}

/// The colour of a maze's line and solution. It reads from its name, or else from any CSS colour.
///
/// A named trail has one shade for light boards and one for dark.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Trail {
    /// Green.
    #[default]
    Green,
    /// Blue.
    Blue,
    /// Red.
    Red,
    /// Violet.
    Violet,
    /// Orange.
    Orange,
    /// This colour, on every board.
    Custom(Colour),
}

impl Trail {
    /// Every named trail.
    pub const ALL: &'static [Self] =
        &[Self::Green, Self::Blue, Self::Red, Self::Violet, Self::Orange];

    /// Its name, or the custom colour.
    pub fn name(&self) -> &str {
        match self {
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Red => "red",
            Self::Violet => "violet",
            Self::Orange => "orange",
            Self::Custom(colour) => colour.as_str(),
        }
    }
}

/// The size of a [`Sheet`](super::Sheet)'s pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

impl Paper {
    /// Every paper.
    pub const ALL: &'static [Self] = &[Self::A4, Self::Letter];

    /// `a4` or `letter`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }
}

/// Why a text names no [`Board`], [`Trail`] or [`Paper`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LookError {
    /// Neither a named board nor a colour.
    #[error("unknown board {0:?}: use paper, wood, green, blue, red, black or a CSS colour")]
    Board(String),
    /// Neither a named trail nor a colour.
    #[error("unknown trail {0:?}: use green, blue, red, violet, orange or a CSS colour")]
    Trail(String),
    /// Not a paper.
    #[error("unknown paper {0:?}: use a4 or letter")]
    Paper(String),
}

fn named<T: Clone + fmt::Display>(all: &[T], text: &str) -> Option<T> {
    all.iter().find(|value| value.to_string().eq_ignore_ascii_case(text.trim())).cloned()
}

impl FromStr for Board {
    type Err = LookError;

    fn from_str(text: &str) -> Result<Self, LookError> {
        let board = named(Self::ALL, text).or_else(|| text.parse().ok().map(Self::Custom));
        board.ok_or_else(|| LookError::Board(excerpt(text)))
    }
}

impl FromStr for Trail {
    type Err = LookError;

    fn from_str(text: &str) -> Result<Self, LookError> {
        let trail = named(Self::ALL, text).or_else(|| text.parse().ok().map(Self::Custom));
        trail.ok_or_else(|| LookError::Trail(excerpt(text)))
    }
}

impl FromStr for Paper {
    type Err = LookError;

    fn from_str(text: &str) -> Result<Self, LookError> {
        named(Self::ALL, text).ok_or_else(|| LookError::Paper(excerpt(text)))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Trail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
