//! Mines: fields, games, positions and paper puzzles.

mod cells;
mod field;
mod game;
mod games;
mod paper;
mod position;
mod settings;

pub(crate) use field::{Field, mines_autoplay, mines_fields};
pub(crate) use game::MinesGame;
pub(crate) use games::MinesGames;
pub(crate) use paper::{Paper, mines_papers};
pub(crate) use position::Position;
