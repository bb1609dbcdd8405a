//! Level files of the cable puzzle, in JSON, YAML and TOON.
//!
//! ```
//! use asobi_formats::{Syntax, cable::Level};
//! use cable_core::Settings;
//!
//! let level = Level::new(Settings::new(5, 5)?.generate()).with_key("name", "First steps".into())?;
//! let file = level.write_pretty(Syntax::Json)?;
//! assert_eq!(Level::read(file.as_bytes(), None)?, level);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod level;
mod pretty;
mod read;
mod write;

pub use level::{KeyError, Level};
