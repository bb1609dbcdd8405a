use core::ops::RangeInclusive;

use crate::{Cell, Grade, Limits, Opening};

pub(super) const ALLOWED_ATTEMPTS: RangeInclusive<u32> = 1..=10_000;

/// Why no field was dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The number of attempts is out of range.
    #[error(
        "cannot make {attempts} attempts: ask for {} to {}",
        ALLOWED_ATTEMPTS.start(),
        ALLOWED_ATTEMPTS.end()
    )]
    #[non_exhaustive]
    Attempts {
        /// The number asked for.
        attempts: u32,
    },
    /// A hard or expert field was asked for past the classic limits.
    #[error(
        "{grade} fields are dealt up to {} a side and {} cells: \
         ask for a smaller field, or an easy or medium one",
        Limits::DEFAULT.side(),
        Limits::DEFAULT.cells()
    )]
    #[non_exhaustive]
    TooLargeForGrade {
        /// The grade asked for.
        grade: Grade,
    },
    /// A field that needs a guess was asked for, with settings that forbid one.
    #[error("the settings forbid guessing: allow it, or ask for a grade other than guess")]
    GuessForbidden,
    /// The first cell is not playable.
    #[error("the first cell, {first}, is off the board or outside its shape: pick a playable cell")]
    #[non_exhaustive]
    FirstOutside {
        /// The first cell.
        first: Cell,
    },
    /// The opening leaves too few cells for the mines.
    #[error(
        "{mines} {} not fit: a {opening} opening at cell {first} leaves room for {room}; \
         ask for fewer mines, a larger field or a safe opening",
        if *mines == 1 { "mine does" } else { "mines do" }
    )]
    #[non_exhaustive]
    NoRoom {
        /// The mines asked for.
        mines: u32,
        /// The cells that may hold one.
        room: u32,
        /// The opening.
        opening: Opening,
        /// The first cell.
        first: Cell,
    },
    /// Every candidate that was tried needs a guess, or more than the classic check can prove.
    #[error("no field that needs no guess was found {}", search_and_cure(*attempts, *repaired))]
    #[non_exhaustive]
    Exhausted {
        /// How many classic candidates were allowed.
        attempts: u32,
        /// Whether repair was tried too.
        repaired: bool,
    },
    /// No candidate had the grade asked for. Some settings have no field of some grades.
    #[error(
        "no field of grade {grade} was found: try {}another grade, seed, grid or number of mines",
        if *repaired { "" } else { "repair, more attempts, or " }
    )]
    #[non_exhaustive]
    GradeNotFound {
        /// The grade asked for.
        grade: Grade,
        /// Whether repair was tried too.
        repaired: bool,
    },
    /// A deal from elsewhere has another board, number of mines or opening than its settings.
    #[error("the deal's mines do not fit its settings and opening")]
    Misfit,
    /// A deal from elsewhere claims to be what the classic dealer gives, and is not.
    #[error("the deal's mines are not those of its seed")]
    OtherMines,
}

fn search_and_cure(attempts: u32, repaired: bool) -> impl core::fmt::Display {
    core::fmt::from_fn(move |f| match (repaired, attempts) {
        (true, _) => f.write_str(
            "even with repair: ask for fewer mines, a larger field or another first cell, \
             or allow guessing",
        ),
        (false, _) => write!(
            f,
            "in {attempts} attempt{}: allow repair, more attempts or guessing, \
             or ask for fewer mines",
            if attempts == 1 { "" } else { "s" }
        ),
    })
}
