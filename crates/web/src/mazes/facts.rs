//! Puzzles and games as the plain data that ts/mazes/types.ts describes.

use asobi_formats::mazes::{arrows_json, maze_json, maze_measure_json, mixed_json};
use meikyuu_core::{ArrowGame, ArrowMove, MazeGame, MixedChange};
use serde_json::{Value, json};

use super::catalogue::Place;
use super::game::Game;

pub(super) fn puzzle(game: &Game, place: Option<Place>) -> Value {
    let mut puzzle = match game {
        Game::Maze(game) => json!(maze_json(game.maze())),
        Game::Arrows(game) => json!(arrows_json(game.puzzle())),
        Game::Mixed(game) => json!(mixed_json(game.puzzle())),
    };
    puzzle["kind"] = json!(game.kind());
    puzzle["level"] = json!(place.map(|place| place.level));
    puzzle["edition"] = json!(place.map(|place| place.edition));
    puzzle
}

pub(super) fn measure(game: &Game) -> Value {
    let mut measure = match game {
        Game::Maze(game) => json!(maze_measure_json(game.maze())),
        Game::Arrows(game) => json!(game.puzzle().measure()),
        Game::Mixed(game) => {
            let mut measure = json!(game.puzzle().measure());
            measure["maze"] = json!(maze_measure_json(game.puzzle().maze()));
            measure
        }
    };
    measure["kind"] = json!(game.kind());
    measure
}

pub(super) fn maze_game(game: &MazeGame) -> Value {
    json!({
        "status": game.status(),
        "line": game.line(),
        "collected": game.collected(),
        "strokes": game.progress().strokes,
    })
}

pub(super) fn arrow_game(game: &ArrowGame) -> Value {
    json!({
        "status": game.status(),
        "arrows": game.arrows().map(|arrow| arrow.id()).collect::<Vec<_>>(),
        "hearts": game.hearts(),
        "mistakes": game.mistakes(),
        "unlocked": game.is_unlocked(),
    })
}

pub(super) fn tally(game: &Game, place: Option<Place>) -> Value {
    let (line, arrows) = (game.maze().map(MazeGame::progress), game.arrows());
    json!({
        "kind": game.kind(),
        "level": place.map(|place| place.level),
        "edition": place.map(|place| place.edition),
        "moves": line.map_or(0, |line| line.strokes) + arrows.map_or(0, taps_since_restart),
        "cells": line.map_or(0, |line| line.cells),
        "keys": line.map_or(0, |line| line.keys),
        "keysOf": line.map_or(0, |line| line.keys_of),
        "hearts": arrows.map(ArrowGame::hearts),
        "arrowsLeft": arrows.map(ArrowGame::arrows_left),
        "solved": game.is_won(),
    })
}

fn taps_since_restart(game: &ArrowGame) -> u32 {
    let recent = game.moves().iter().rev().take_while(|&&played| played != ArrowMove::Restart);
    recent.filter(|played| matches!(played, ArrowMove::Tap(_))).count() as u32
}

pub(super) fn change(change: &MixedChange) -> Value {
    match change {
        MixedChange::Arrows(change) => json!({ "arrows": change }),
        MixedChange::Maze { change, unlocked } => json!({ "maze": change, "unlocked": unlocked }),
    }
}
