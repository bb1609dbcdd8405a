//! Mazes, against a literal oracle, the published rows and the golden files.

mod building;
mod faults;
mod geometry;
#[cfg(feature = "serde")]
mod golden;
mod levels;
mod masks;
mod oracle;
mod play;
mod recipes;
mod search;

use meikyuu_core::{Algorithm, Cell, Maze, MazeRecipe, Mode, Shape, Size};
use proptest::prelude::*;
use proptest::sample::select;

fn maze(recipe: &str) -> Maze {
    Maze::new(&recipe.parse().unwrap()).unwrap()
}

fn indexes(cells: impl IntoIterator<Item = Cell>) -> Vec<usize> {
    cells.into_iter().map(Cell::index).collect()
}

fn size_of(shape: Shape, width: u32, height: u32) -> Size {
    if shape.is_rectangular() { Size::Rectangle { width, height } } else { Size::Single(width) }
}

fn fixture(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../../fixtures/{path}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

/// The same cases on every run.
fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn any_maze(largest: u32) -> impl Strategy<Value = Maze> {
    let shape = prop_oneof![1 => Just(Shape::Square), 3 => select(Shape::ALL)];
    let mode = prop_oneof![2 => select(Mode::ALL), 1 => (2..=10_u32).prop_map(Mode::Keys)];
    let parts = (shape, 2..=largest, 2..=largest, select(Algorithm::ALL), mode, any::<u32>());
    parts.prop_filter_map("it is no maze", |(shape, width, height, algorithm, mode, seed)| {
        let is_radius = matches!(shape, Shape::Circle | Shape::Hexagon);
        let size = size_of(shape, if is_radius { width / 2 + 1 } else { width }, height);
        Maze::new(&MazeRecipe::new(shape, size, algorithm, mode, seed).ok()?).ok()
    })
}
