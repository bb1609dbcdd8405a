use core::fmt;
use core::str::FromStr;

use crate::name::{NameError, by_name};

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
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        by_name("material", Self::ALL, |look| look.name(), text)
    }
}
