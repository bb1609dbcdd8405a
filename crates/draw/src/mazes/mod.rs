//! Pictures of mazes, arrows and mixed puzzles: SVG, terminal text, and a sheet to print.
//!
//! ```
//! use asobi_draw::mazes::{Board, Look, MazeSvg, MazeText};
//! use meikyuu_core::Maze;
//!
//! let maze = Maze::new(&"heart:25:prim:keys-3:7".parse()?)?;
//! let look = Look::new().with_board(Board::Wood);
//! let svg = MazeSvg::new(&maze).with_look(look).with_solution(true).to_string();
//! assert!(svg.starts_with("<svg"));
//! println!("{}", MazeText::new(&maze));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod choices;
mod look;
mod route;
mod sheet;
mod svg;
mod text;
mod words;

pub use choices::{Board, Paper, Trail};
pub use look::Look;
pub use sheet::Sheet;
pub use svg::{ArrowSvg, MazeLayer, MazeSvg, MixedSvg};
pub use text::{ArrowText, MazeText, MixedText};
