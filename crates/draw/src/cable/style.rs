use std::fmt;
use std::str::FromStr;

use crate::name::{NameError, by_name};

/// The characters that a [`CableText`](super::CableText) is drawn with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TextStyle {
    /// `#` for red and `o` for blue: never coloured, and never outside ASCII.
    Ascii,
    /// Box drawing: heavy lines for red and double lines for blue.
    #[default]
    Box,
    /// Half blocks, eight pixels to a tile's side.
    Pixel,
}

impl TextStyle {
    /// Every style.
    pub const ALL: &'static [Self] = &[Self::Ascii, Self::Box, Self::Pixel];

    /// The name in commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ascii => "ascii",
            Self::Box => "box",
            Self::Pixel => "pixel",
        }
    }
}

impl fmt::Display for TextStyle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for TextStyle {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        by_name("style", Self::ALL, |style| style.name(), text)
    }
}
