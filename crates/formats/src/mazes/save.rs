use std::fmt::Display;

use meikyuu_core::{
    ArrowGame, ArrowRecord, BuildError, Kind, Limits, MazeGame, MazeRecord, MixedGame, MixedRecord,
    ReplayError,
};
use serde::Deserialize;

use super::kind_of;
use crate::{Document, Input, ReadError, Syntax, WriteError};

/// Why a saved game does not load.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The file is damaged, has an unknown version, or holds a move that is not legal.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The file is a saved game of another puzzle.
    #[error("the saved game is of the kind {found}, not {wanted}")]
    #[non_exhaustive]
    OtherKind {
        /// The kind of the file's recipe.
        found: Kind,
        /// The kind that was asked for.
        wanted: Kind,
    },
    /// The game's recipe cannot be built.
    #[error(transparent)]
    Build(#[from] BuildError),
}

mod sealed {
    use super::{Document, Kind, Limits, SaveError, WriteError};

    // Public in name only: it keeps other crates from implementing `Game`.
    pub trait Sealed: Sized {
        const KIND: Kind;
        const VERSION: u32;

        fn load(document: &Document, limits: Limits) -> Result<Self, SaveError>;
        fn save(&self) -> Result<String, WriteError>;
    }
}

/// A game that can be saved: [`MazeGame`], [`ArrowGame`] or [`MixedGame`].
pub trait Game: sealed::Sealed {}

macro_rules! game {
    ($game:ty, $record:ty, $kind:expr) => {
        impl Game for $game {}

        impl sealed::Sealed for $game {
            const KIND: Kind = $kind;
            const VERSION: u32 = <$record>::VERSION;

            fn load(document: &Document, limits: Limits) -> Result<Self, SaveError> {
                let game = Self::replay_within(&document.read::<$record>()?, limits);
                game.map_err(|error| placed(document, error))
            }

            fn save(&self) -> Result<String, WriteError> {
                Syntax::Json.write(&self.record())
            }
        }
    };
}

game!(MazeGame, MazeRecord, Kind::Maze);
game!(ArrowGame, ArrowRecord, Kind::Arrows);
game!(MixedGame, MixedRecord, Kind::Mixed);

/// Loads a saved game by playing its moves, within the default limits.
///
/// The file is the game's record as JSON, in UTF-8 or UTF-16, laid out in any way. Keys and moves
/// may be in any letter case, numbers may be quoted, and unknown keys are ignored.
///
/// # Errors
///
/// If the file is not such a record, or the game refuses one of its moves: the first is named.
pub fn read_game<G: Game>(file: &(impl Input + ?Sized)) -> Result<G, SaveError> {
    read_game_within(file, Limits::DEFAULT)
}

/// [`read_game`] within the caller's limits.
///
/// # Errors
///
/// As for [`read_game`].
pub fn read_game_within<G: Game>(
    file: &(impl Input + ?Sized),
    limits: Limits,
) -> Result<G, SaveError> {
    #[derive(Deserialize)]
    struct Version {
        version: u32,
    }
    #[derive(Deserialize)]
    struct Puzzle {
        recipe: String,
    }

    // The version and the kind come first: any other fault may only follow from them.
    let document = Document::parse(file, Some(Syntax::Json))?;
    let (found, supported) = (document.read::<Version>()?.version, G::VERSION);
    if found != supported {
        let message =
            format!("the saved game has version {found}, and only version {supported} can be read");
        return Err(document.error_at("version", message).into());
    }
    match kind_of(&document.read::<Puzzle>()?.recipe) {
        Some(found) if found != G::KIND => Err(SaveError::OtherKind { found, wanted: G::KIND }),
        _ => G::load(&document, limits),
    }
}

/// The game's record as one line of JSON.
///
/// # Errors
///
/// None today: every game has a record that JSON can hold.
pub fn write_game(game: &impl Game) -> Result<String, WriteError> {
    game.save()
}

fn placed(document: &Document, error: ReplayError<impl Display>) -> SaveError {
    let path = match error {
        ReplayError::Build(cause) => return cause.into(),
        ReplayError::Move { number, .. } => format!("moves[{}]", number - 1),
        _ => "version".to_owned(),
    };
    document.error_at(&path, error.to_string()).into()
}
