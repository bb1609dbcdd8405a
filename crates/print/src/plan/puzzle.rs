//! A request's puzzle of any kind, as a page and a manifest have it.

use asobi_draw::pages::Figure;
use asobi_formats::cable::Level;
use asobi_formats::mazes::{arrows_json, maze_json, mixed_json};
use asobi_request::Puzzle;
use serde_json::{Value, json};

/// A request's puzzle, to put on a sheet or in a book.
pub fn figure_of(puzzle: &Puzzle) -> Figure<'_> {
    match puzzle {
        Puzzle::Maze(maze) => maze.into(),
        Puzzle::Arrows(arrows) => arrows.into(),
        Puzzle::Mixed(mixed) => mixed.into(),
        Puzzle::Mines(paper) => paper.into(),
        Puzzle::Cable(_, routing) => routing.into(),
    }
}

pub(super) fn data_of(puzzle: &Puzzle) -> Value {
    match puzzle {
        Puzzle::Maze(maze) => json!(maze_json(maze)),
        Puzzle::Arrows(arrows) => json!(arrows_json(arrows)),
        Puzzle::Mixed(mixed) => json!(mixed_json(mixed)),
        Puzzle::Mines(paper) => json!(paper),
        Puzzle::Cable(level, _) => json!(Level::new(level.clone())),
    }
}
