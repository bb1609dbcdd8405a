//! The generators, which are frozen: `docs/reference/cable-generators.md` describes each draw.

mod arrival;
mod deduce;
mod detour;
mod draft;
mod draws;
mod judge;
mod lay;
mod separate;
mod settings;
mod style;
mod tangled;
mod trails;

pub use settings::{Settings, SettingsError, daily_seed};
