//! `asobi._asobi`: the engines, for the Python in `python/asobi` to call.
//!
//! Options arrive as the dictionary of a call's keywords. Bulk data leaves as numpy arrays, and
//! small reports as the JSON that the command line prints.

mod array;
mod batch;
mod book;
mod cable;
mod charter;
mod envs;
mod file;
mod flags;
mod mazes;
mod mines;
mod picture;
mod refusal;
mod request;
mod tasks;

#[pyo3::pymodule]
mod _asobi {
    #[pymodule_export]
    use crate::book::{Book, book_example};
    #[pymodule_export]
    use crate::cable::{CableGame, cable_boards};
    #[pymodule_export]
    use crate::charter::{CharterDeal, CharterView, charter_pool};
    #[pymodule_export]
    use crate::envs::Episodes;
    #[pymodule_export]
    use crate::file::write_whole;
    #[pymodule_export]
    use crate::mazes::{
        ArrowGame, Arrows, Maze, MazeGame, Mixed, MixedGame, arrow_boards, levels, maze_tiles,
    };
    #[pymodule_export]
    use crate::mines::{
        Field, MinesGame, Paper, Position, mines_autoplay, mines_best, mines_fields, mines_odds,
        mines_papers, mines_positions,
    };
    #[pymodule_export]
    use crate::picture::{pixels, png};
    #[pymodule_export]
    use crate::tasks::{Tasks, task_names, task_picture, task_score};
}
