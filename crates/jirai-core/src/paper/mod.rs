//! Pencil puzzles: some cells show clues, and exactly one layout fits them.

mod error;
mod generator;
mod options;
mod puzzle;
mod single_clues;

pub use error::PaperError;
pub use options::PaperOptions;
pub use puzzle::Paper;
