//! What a screen reader says of a picture.

use meikyuu_core::{ArrowGame, ArrowPuzzle, ArrowStatus, Maze, MazeGame, MazeStatus, Mode};

use crate::{Language, say};

/// Those of the sentences that are not empty, with the space between them that the language wants.
pub(super) fn joined(sentences: &[&str], language: Language) -> String {
    let said: Vec<_> = sentences.iter().copied().filter(|text| !text.is_empty()).collect();
    said.join(say!(language, BETWEEN_SENTENCES))
}

/// What the player is asked to do.
pub(super) fn maze_task(maze: &Maze, language: Language) -> String {
    let keys = maze.keys().len();
    let is_centre_out = maze.recipe().mode() == Mode::CentreOut;
    match (maze.entrance(), maze.exit()) {
        (_, exit) if keys > 0 => say!(language, mazes::key_task(keys, exit.is_some())),
        (Some(_), Some(_)) => say!(language, mazes::THROUGH_THE_DOORS).to_owned(),
        (_, Some(_)) if is_centre_out => say!(language, mazes::FROM_THE_CENTRE).to_owned(),
        _ => say!(language, mazes::TO_THE_GOAL).to_owned(),
    }
}

pub(super) fn maze_label(maze: &Maze, game: Option<&MazeGame>, language: Language) -> String {
    let shape = if maze.recipe().is_own() {
        say!(language, mazes::CUSTOM_MAZE)
    } else if maze.recipe().mask().is_none() || maze.recipe().is_painted() {
        say!(language, mazes::shape(maze.recipe().shape()))
    } else {
        say!(language, mazes::MASKED_MAZE)
    };
    let what = say!(language, mazes::maze(shape, maze.grid().cell_count()));
    let is_woven = maze.passages().crossings().len() > 0;
    let tunnels = if is_woven { say!(language, mazes::WOVEN) } else { "" };
    let state = game.map(|game| maze_state(game, language)).unwrap_or_default();
    joined(&[&what, tunnels, &maze_task(maze, language), &state], language)
}

fn maze_state(game: &MazeGame, language: Language) -> String {
    let (found, keys) = (game.collected().len(), game.maze().keys().len());
    match game.line().len() {
        _ if game.status() == MazeStatus::Solved => say!(language, mazes::SOLVED).to_owned(),
        0 => String::new(),
        drawn => say!(language, mazes::line(drawn, found, keys)),
    }
}

pub(super) fn arrow_label(
    maze: &ArrowPuzzle,
    game: Option<&ArrowGame>,
    language: Language,
) -> String {
    let shape = match maze.recipe().shape() {
        Some(shape) => say!(language, mazes::shape(shape)),
        None => say!(language, mazes::MASKED_ARROWS),
    };
    let open = game.is_some_and(ArrowGame::is_unlocked);
    let locks = if open { 0 } else { maze.recipe().locks() };
    let what = say!(language, mazes::arrows(shape, maze.arrows().len(), locks));
    let state = game.map(|game| arrow_state(game, language)).unwrap_or_default();
    joined(&[&what, &state], language)
}

fn arrow_state(game: &ArrowGame, language: Language) -> String {
    let (left, hearts) = (game.arrows_left() as usize, game.hearts() as usize);
    match game.status() {
        ArrowStatus::Cleared => say!(language, mazes::CLEARED).to_owned(),
        ArrowStatus::Lost => say!(language, mazes::NO_HEARTS).to_owned(),
        _ => say!(language, mazes::arrows_left(left, hearts)),
    }
}
