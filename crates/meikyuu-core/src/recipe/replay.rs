use crate::BuildError;

/// Why a saved game does not load. `U` is the game's reason for refusing a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError<U> {
    /// The record is of a version that this release does not know.
    #[error("the saved game has version {found}, and only version {supported} can be read")]
    #[non_exhaustive]
    Version {
        /// The record's version.
        found: u32,
        /// The version that can be read.
        supported: u32,
    },
    /// The record's recipe cannot be built.
    #[error(transparent)]
    Build(#[from] BuildError),
    /// The first move that the game refuses.
    #[error("move {number} of the saved game is not legal: {reason}")]
    #[non_exhaustive]
    Move {
        /// Its place in the record, counted from 1.
        number: usize,
        /// Why it is refused.
        reason: U,
    },
}

/// Checks a record's version.
pub(crate) fn check_version<U>(found: u32, supported: u32) -> Result<(), ReplayError<U>> {
    if found == supported { Ok(()) } else { Err(ReplayError::Version { found, supported }) }
}

/// Plays every move, and names the first that is refused.
pub(crate) fn play_all<M: Copy, C, U>(
    moves: &[M],
    mut play: impl FnMut(M) -> Result<C, U>,
) -> Result<(), ReplayError<U>> {
    for (index, &next) in moves.iter().enumerate() {
        play(next).map_err(|reason| ReplayError::Move { number: index + 1, reason })?;
    }
    Ok(())
}
