//! Any of the three games, seen as a maze half and an arrows half of which one may be missing.

use std::error::Error;

use asobi_formats::mazes::{SaveError, read_game, write_game};
use meikyuu_core::{
    ArrowGame, ArrowPuzzle, ArrowStatus, Kind, Maze, MazeGame, MazeStatus, MixedChange, MixedGame,
    MixedMove, MixedPuzzle, TapRule,
};

use super::Result;
use super::catalogue::{Place, place_of};
use crate::fault::mazes::{parse, refused};

#[derive(Clone, Debug)]
pub(super) enum Game {
    Maze(Box<MazeGame>),
    Arrows(Box<ArrowGame>),
    Mixed(Box<MixedGame>),
}

impl Game {
    pub(super) fn new(kind: Kind, recipe: &str, rule: TapRule) -> Result<Self> {
        let game = match kind {
            Kind::Maze => {
                Maze::new(&parse(recipe)?).map(|maze| Self::Maze(MazeGame::new(maze).into()))
            }
            Kind::Arrows => ArrowPuzzle::new(&parse(recipe)?)
                .map(|puzzle| Self::Arrows(ArrowGame::new(puzzle).into())),
            Kind::Mixed => MixedPuzzle::new(&parse(recipe)?).map(|puzzle| {
                let hearts = ArrowGame::DEFAULT_HEARTS;
                Self::Mixed(MixedGame::with_rule(puzzle, hearts, rule).into())
            }),
        };
        game.map_err(refused)
    }

    pub(super) fn replay(saved: &str) -> Result<Self> {
        Ok(match read_game(saved) {
            Err(SaveError::OtherKind { found: Kind::Arrows, .. }) => {
                Self::Arrows(Box::new(read_game(saved)?))
            }
            Err(SaveError::OtherKind { found: Kind::Mixed, .. }) => {
                Self::Mixed(Box::new(read_game(saved)?))
            }
            maze => Self::Maze(Box::new(maze?)),
        })
    }

    pub(super) fn record(&self) -> Result<String> {
        Ok(match self {
            Self::Maze(game) => write_game(&**game),
            Self::Arrows(game) => write_game(&**game),
            Self::Mixed(game) => write_game(&**game),
        }?)
    }

    pub(super) const fn kind(&self) -> Kind {
        match self {
            Self::Maze(_) => Kind::Maze,
            Self::Arrows(_) => Kind::Arrows,
            Self::Mixed(_) => Kind::Mixed,
        }
    }

    pub(super) fn recipe(&self) -> String {
        match self {
            Self::Maze(game) => game.maze().recipe().to_string(),
            Self::Arrows(game) => game.puzzle().recipe().to_string(),
            Self::Mixed(game) => game.puzzle().recipe().to_string(),
        }
    }

    pub(super) fn place(&self) -> Option<Place> {
        match self {
            Self::Maze(game) => place_of(game.maze().recipe()),
            Self::Arrows(game) => place_of(game.puzzle().recipe()),
            Self::Mixed(game) => place_of(game.puzzle().recipe()),
        }
    }

    pub(super) fn maze(&self) -> Option<&MazeGame> {
        match self {
            Self::Maze(game) => Some(game),
            Self::Arrows(_) => None,
            Self::Mixed(game) => Some(game.maze()),
        }
    }

    pub(super) fn arrows(&self) -> Option<&ArrowGame> {
        match self {
            Self::Maze(_) => None,
            Self::Arrows(game) => Some(game),
            Self::Mixed(game) => Some(game.arrows()),
        }
    }

    pub(super) fn is_won(&self) -> bool {
        match self {
            Self::Maze(game) => game.status() == MazeStatus::Solved,
            Self::Arrows(game) => game.status() == ArrowStatus::Cleared,
            Self::Mixed(game) => game.status() == ArrowStatus::Cleared,
        }
    }

    pub(super) fn play(
        &mut self,
        next: MixedMove,
    ) -> std::result::Result<MixedChange, Box<dyn Error>> {
        Ok(match (self, next) {
            (Self::Mixed(game), _) => game.play(next)?,
            (Self::Arrows(game), MixedMove::Arrows(next)) => MixedChange::Arrows(game.play(next)?),
            (Self::Maze(game), MixedMove::Maze(next)) => {
                MixedChange::Maze { change: game.play(next)?, unlocked: false }
            }
            (Self::Maze(_), _) => Err("this puzzle has no arrows")?,
            (Self::Arrows(_), _) => Err("this puzzle has no maze")?,
        })
    }

    pub(super) fn solve(&mut self) {
        match self {
            Self::Maze(game) => _ = game.solve(),
            Self::Arrows(game) => _ = game.solve(),
            Self::Mixed(game) => _ = game.solve(),
        }
    }
}

/// The kind that a recipe is meant to be, even a faulty one, so that its error is of that kind.
/// One that holds its puzzle says which. Otherwise only arrows are packed, or have a number for their third part.
pub(super) fn likely_kind(recipe: &str) -> Kind {
    let is_number = |part: &str| part.trim().starts_with(|first: char| first.is_ascii_digit());
    let is_packed = recipe.trim_start().to_ascii_lowercase().starts_with("packed");
    if recipe.contains(['|', '~']) {
        Kind::Mixed
    } else if recipe.trim_start().get(..3).is_some_and(|it| it.eq_ignore_ascii_case("own")) {
        let grid = recipe.split(':').nth(1).unwrap_or_default();
        if grid.trim().eq_ignore_ascii_case("arrows") { Kind::Arrows } else { Kind::Maze }
    } else if is_packed || recipe.split(':').nth(2).is_some_and(is_number) {
        Kind::Arrows
    } else {
        Kind::Maze
    }
}
