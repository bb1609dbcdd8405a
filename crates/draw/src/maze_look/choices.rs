//! The named boards and trails.

use std::fmt;
use std::str::FromStr;

use crate::Colour;
use crate::name::{NameError, by_name};

/// What a puzzle is drawn on. It reads from its name, or else from any CSS colour.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardStyle {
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
    /// Pure black and solid grey on white, with nothing see-through: for a printing press.
    Ink,
}

impl BoardStyle {
    /// Every named board.
    pub const ALL: &'static [Self] =
        &[Self::Paper, Self::Wood, Self::Green, Self::Blue, Self::Red, Self::Black, Self::Ink];

    /// Its name, or the custom colour.
    pub fn name(&self) -> &str {
        match self {
            Self::Paper => "paper",
            Self::Wood => "wood",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Red => "red",
            Self::Black => "black",
            Self::Ink => "ink",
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

fn custom(text: &str, unknown: NameError) -> Result<Colour, NameError> {
    text.parse().map_err(|_| unknown.or_any_colour())
}

impl FromStr for BoardStyle {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        by_name("board", Self::ALL, Self::name, text)
            .or_else(|unknown| custom(text, unknown).map(Self::Custom))
    }
}

impl FromStr for Trail {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        by_name("trail", Self::ALL, Self::name, text)
            .or_else(|unknown| custom(text, unknown).map(Self::Custom))
    }
}

impl fmt::Display for BoardStyle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Trail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
