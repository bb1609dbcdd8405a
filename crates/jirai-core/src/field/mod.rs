//! The vocabulary that the solver, the dealers and the game share.

mod bitboard;
mod bits;
mod board;
mod builder;
mod cell;
mod cell_set;
mod choices;
mod frame;
mod geometry;
mod layout;
mod limits;
mod name;
mod neighbours;
mod position;
mod rows;
mod settings;
mod shape;
mod text;
mod tiny;
#[cfg(feature = "serde")]
mod wire;

pub(crate) use bitboard::Bitboard;
pub(crate) use bits::bits;
pub use board::{Board, BoardError};
pub use builder::{SettingsBuilder, SettingsError};
pub use cell::Cell;
pub(crate) use cell_set::CellSet;
pub use choices::{Grid, Opening, Preset};
pub(crate) use frame::Frame;
pub use geometry::{Bounds, Point};
pub use layout::Layout;
pub use limits::{LimitError, Limits};
pub use name::NameError;
pub(crate) use name::by_name;
#[cfg(feature = "serde")]
pub(crate) use name::deserialize_text;
pub use position::{Position, Tile};
pub(crate) use rows::Rows;
pub use settings::{Settings, daily_seed};
pub use shape::Shape;
pub use text::FieldError;
pub(crate) use tiny::Tiny;
