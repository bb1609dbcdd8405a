//! Saved maze, arrow and mixed games, and lists of recipes.
#![cfg(feature = "mazes")]

mod data;
mod drawings;
mod lists;
mod maps;
mod round_trips;
mod saves;
mod tiled;
mod tmx;

use asobi_formats::mazes::{FoundMaze, PuzzleReader};
use meikyuu_core::{End, Maze};

fn maze(recipe: &str) -> Maze {
    Maze::new(&recipe.parse().unwrap()).unwrap()
}

fn found(file: &str) -> FoundMaze {
    found_by(&PuzzleReader::new(), file)
}

fn found_by(reader: &PuzzleReader, file: &str) -> FoundMaze {
    let mut mazes = reader.mazes(file).unwrap_or_else(|error| panic!("{error}\n{file}"));
    assert_eq!(mazes.len(), 1, "{file}");
    mazes.remove(0)
}

fn refusal(file: &str) -> String {
    PuzzleReader::new().mazes(file).unwrap_err().to_string()
}

fn between(from: &str, to: &str) -> PuzzleReader {
    PuzzleReader::new().with_from(from.parse::<End>().unwrap()).with_to(to.parse().unwrap())
}

fn tiles(found: &FoundMaze) -> String {
    found.maze.tiles().unwrap().to_string()
}

/// The same cases on every run.
fn seeded(cases: u32) -> proptest::prelude::ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::prelude::ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}
