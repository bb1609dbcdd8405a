use alloc::format;
use core::fmt;
use core::str::FromStr;

use seeded_rng::{Date, fnv1a};

use crate::board::Board;
use crate::generator;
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
}

impl Difficulty {
    /// Every difficulty, from the easiest.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The name in files and commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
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

/// What to generate. The same settings give the same level everywhere and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Settings {
    rows: u32,
    cols: u32,
    difficulty: Difficulty,
    seed: u32,
}

impl Settings {
    /// The fewest rows, and the fewest columns.
    pub const MIN_SIDE: u32 = 2;
    /// The most rows, and the most columns.
    pub const MAX_SIDE: u32 = 100;

    /// A medium level of this size, with seed 0.
    ///
    /// # Errors
    /// Unless both sides are [`MIN_SIDE`](Self::MIN_SIDE) to [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(rows: u32, cols: u32) -> Result<Self, SettingsError> {
        if rows.min(cols) < Self::MIN_SIDE || rows.max(cols) > Self::MAX_SIDE {
            return Err(SettingsError::Size { rows, cols });
        }
        Ok(Self { rows, cols, difficulty: Difficulty::default(), seed: 0 })
    }

    /// These settings at another difficulty.
    #[must_use]
    pub const fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// These settings with another seed.
    #[must_use]
    pub const fn with_seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    /// The number of rows.
    pub const fn rows(self) -> u32 {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(self) -> u32 {
        self.cols
    }

    /// The difficulty.
    pub const fn difficulty(self) -> Difficulty {
        self.difficulty
    }

    /// The seed.
    pub const fn seed(self) -> u32 {
        self.seed
    }

    /// The level that generator 1 makes: it has exactly one routing, from the bottom edge to the
    /// top edge, and neither cable is connected yet.
    pub fn generate(self) -> Board {
        let origin = Origin::new(generator::VERSION, self.seed, self.difficulty);
        generator::generate(self).with_origin(Some(origin))
    }
}

/// Why there are no such [`Settings`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// A side is too short or too long.
    #[error(
        "a level of {rows}×{cols} cannot be generated: rows and columns are {} to {}",
        Settings::MIN_SIDE,
        Settings::MAX_SIDE
    )]
    #[non_exhaustive]
    Size {
        /// The rows asked for.
        rows: u32,
        /// The columns asked for.
        cols: u32,
    },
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

    /// The generator's version. [`Settings::generate`] is version 1.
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

/// The day's seed: the FNV-1a hash of `asobi:1:YYYY-MM-DD:cable`.
pub fn daily_seed(date: Date) -> u32 {
    fnv1a(&format!("asobi:1:{date}:cable"))
}
