//! Mines: fields, games, positions and paper puzzles.

mod cells;
mod field;
mod game;
mod paper;
mod position;
mod positions;
mod settings;

pub(crate) use cells::{COVERED, OUTSIDE, code, write_position};
pub(crate) use field::{Field, mines_autoplay, mines_fields};
pub(crate) use game::MinesGame;
pub(crate) use paper::{Paper, mines_papers};
pub(crate) use position::Position;
pub(crate) use positions::{mines_best, mines_odds, mines_positions};
