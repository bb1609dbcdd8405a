use core::fmt;
use core::str::FromStr;

use crate::name::{self, NameError};

/// How long a generated level's cables are, and how far its false trails lead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// A wrong turn mostly ends at the next tile.
    Easy,
    /// A wrong turn may lead on for a few tiles.
    #[default]
    Medium,
    /// Wrong turns lead as far as they can, and the colours hint at ways that do not exist.
    Hard,
    /// Each cable has several routes, and only one pair of them fits together. From 6×6 up.
    Expert,
}

impl Difficulty {
    /// Every difficulty, from the easiest.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The name in files and commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        name::parse("difficulty", Self::ALL, Self::name, text)
    }
}

/// What a level was generated from, besides its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Origin {
    generator: u32,
    seed: u32,
    difficulty: Difficulty,
}

impl Origin {
    /// The origin that a file states.
    pub const fn new(generator: u32, seed: u32, difficulty: Difficulty) -> Self {
        Self { generator, seed, difficulty }
    }

    /// The generator's version: 2 for an expert level, and 1 for the others.
    pub const fn generator(self) -> u32 {
        self.generator
    }

    /// The seed.
    pub const fn seed(self) -> u32 {
        self.seed
    }

    /// The difficulty.
    pub const fn difficulty(self) -> Difficulty {
        self.difficulty
    }
}
