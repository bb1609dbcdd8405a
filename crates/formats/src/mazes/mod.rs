//! Saved games of mazes, arrows and mixed puzzles, lists of their recipes, built puzzles as JSON,
//! mazes as Tiled maps, and the [reader](PuzzleReader) of puzzles that were made elsewhere.
//!
//! ```
//! use asobi_formats::mazes::{read_game, write_game};
//! use meikyuu_core::{Maze, MazeGame};
//!
//! let mut game = MazeGame::new(Maze::new(&"square:12x9:wilson:to-goal:48213".parse()?)?);
//! game.solve();
//! let file = write_game(&game)?;
//! assert_eq!(read_game::<MazeGame>(file.as_bytes())?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod json;
mod list;
mod own;
mod recipes;
mod save;
mod tmx;

pub use json::{
    arrows_json, geometry_json, maze_json, maze_measure_json, mixed_json, mixed_measure_json,
};
pub use list::MAX_LIST_BYTES;
#[cfg(feature = "requests")]
pub use own::Content;
pub use own::{FoundMaze, FoundRecipes, MazeLegend, PuzzleError, PuzzleReader};
pub use recipes::read_recipes;
pub use save::{Game, SaveError, read_game, read_game_within, write_game};
pub use tmx::Tmx;

use meikyuu_core::{ArrowRecipe, Kind, MazeRecipe, MixedRecipe};

/// The kind of puzzle that a text is a valid recipe of.
pub fn kind_of(recipe: &str) -> Option<Kind> {
    let maze = recipe.parse::<MazeRecipe>().map(|_| Kind::Maze);
    let either = maze.or_else(|_| recipe.parse::<ArrowRecipe>().map(|_| Kind::Arrows));
    either.or_else(|_| recipe.parse::<MixedRecipe>().map(|_| Kind::Mixed)).ok()
}
