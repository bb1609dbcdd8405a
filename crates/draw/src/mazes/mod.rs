//! Pictures of mazes, arrows and mixed puzzles: SVG, terminal text, and a sheet to print.
//!
//! ```
//! use asobi_draw::mazes::{BoardStyle, Look, MazeSvg, MazeText};
//! use meikyuu_core::Maze;
//!
//! let maze = Maze::new(&"heart:25:prim:keys-3:7".parse()?)?;
//! let look = Look::new().with_board(BoardStyle::Wood);
//! let svg = MazeSvg::new(&maze).with_look(look).with_solution(true).to_string();
//! assert!(svg.starts_with("<svg"));
//! println!("{}", MazeText::new(&maze));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod labels;
mod printed;
mod route;
mod svg;
mod text;

pub use crate::maze_look::{BoardStyle, Look, Trail};
#[doc(inline)]
pub use svg::{ArrowSvg, MazeLayer, MazeSvg, MixedSvg};
pub use text::{ArrowText, MazeText, MixedText};
