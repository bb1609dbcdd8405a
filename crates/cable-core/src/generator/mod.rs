//! The generators, which are frozen: `docs/cable.md` describes each draw. None calls the solver.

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
