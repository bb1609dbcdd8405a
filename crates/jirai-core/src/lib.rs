#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod field;

pub use field::{
    Board, BoardError, Bounds, Cell, FieldError, Grid, Layout, LimitError, Limits, NameError,
    Opening, Point, Position, Preset, Settings, SettingsBuilder, SettingsError, Shape, Tile,
    daily_seed,
};
pub use seeded_rng::{Date, DateError};
