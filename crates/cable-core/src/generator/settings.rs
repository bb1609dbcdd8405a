use alloc::format;

use seeded_rng::{Date, fnv1a};

use super::{separate, tangled};
use crate::board::{Board, Difficulty, Origin};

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
    /// The fewest rows, and the fewest columns, of an expert level.
    pub const MIN_EXPERT_SIDE: u32 = 6;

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
    ///
    /// # Errors
    /// If it is expert, and a side is under [`MIN_EXPERT_SIDE`](Self::MIN_EXPERT_SIDE).
    pub fn with_difficulty(self, difficulty: Difficulty) -> Result<Self, SettingsError> {
        let Self { rows, cols, .. } = self;
        if difficulty == Difficulty::Expert && rows.min(cols) < Self::MIN_EXPERT_SIDE {
            return Err(SettingsError::TooSmallForExpert { rows, cols });
        }
        Ok(Self { difficulty, ..self })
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

    /// The level: it has exactly one routing, from the bottom edge to the top edge, and neither
    /// cable is connected yet.
    pub fn generate(self) -> Board {
        let Self { rows, cols, difficulty, seed } = self;
        let (version, board) = match difficulty {
            Difficulty::Expert => (tangled::VERSION, tangled::generate(rows, cols, seed)),
            _ => (separate::VERSION, separate::generate(rows, cols, difficulty, seed)),
        };
        board.with_origin(Some(Origin::new(version, seed, difficulty)))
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
    /// The board has no room for the false routes of an expert level.
    #[error(
        "an expert level needs at least {least} rows and {least} columns: {rows}×{cols} can be easy, medium or hard",
        least = Settings::MIN_EXPERT_SIDE
    )]
    #[non_exhaustive]
    TooSmallForExpert {
        /// The rows asked for.
        rows: u32,
        /// The columns asked for.
        cols: u32,
    },
}

/// The day's seed: the FNV-1a hash of `asobi:1:YYYY-MM-DD:cable`.
pub fn daily_seed(date: Date) -> u32 {
    fnv1a(&format!("asobi:1:{date}:cable"))
}
