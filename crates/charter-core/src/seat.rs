use core::{fmt, ops::RangeInclusive};

pub(crate) const MAX_PLAYERS: usize = 6;
pub(crate) const PLAYERS: RangeInclusive<usize> = 4..=MAX_PLAYERS;

/// A place at the table, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Seat(u8);

impl Seat {
    /// The seat with this number.
    ///
    /// # Errors
    ///
    /// If the number is not 1 to 6.
    pub const fn new(number: usize) -> Result<Self, SeatError> {
        match number {
            1..=MAX_PLAYERS => Ok(Self(number as u8)),
            _ => Err(SeatError::OutOfRange { number }),
        }
    }

    /// Its number, from 1.
    pub const fn number(self) -> usize {
        self.0 as usize
    }

    /// Its place in a list by seat, from 0.
    pub const fn index(self) -> usize {
        self.number() - 1
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=MAX_PLAYERS as u8).map(Self)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why a number is not a seat.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeatError {
    /// No table has this seat.
    #[error("there is no seat {number}; seats count from 1, and a table has at most 6")]
    #[non_exhaustive]
    OutOfRange {
        /// The number.
        number: usize,
    },
    /// This table is too small to have the seat.
    #[error("there is no seat {seat}; this table has seats 1 to {players}")]
    #[non_exhaustive]
    NotAtTable {
        /// The seat.
        seat: Seat,
        /// How many seats the table has.
        players: usize,
    },
}
