//! Mazes, against a literal oracle, the published rows and the golden files.

mod building;
mod faults;
mod figures;
mod geometry;
#[cfg(feature = "serde")]
mod golden;
mod levels;
mod masks;
mod misleading;
mod options;
mod oracle;
mod own;
mod play;
mod recipes;
mod search;
mod soak;
mod tiles;
mod walks;

use meikyuu_core::{
    Algorithm, Cell, Difficulty, End, Grid, Limits, Maze, MazeRecipe, Mode, Place, Shape, Size,
    Stencil, Tiling,
};
use proptest::prelude::*;
use proptest::sample::select;

fn maze(recipe: &str) -> Maze {
    Maze::new(&recipe.parse().unwrap()).unwrap()
}

/// Every place of a rectangle, which may be smaller than a shape or a stencil allows.
fn whole_grid(tiling: Tiling, width: u32, height: u32) -> Grid {
    let (places, letter) = (width * height / 26, char::from(b'a' + (width * height % 26) as u8));
    let mask = format!("{tiling}-{width}x{height}-a{places}{letter}").parse().unwrap();
    Grid::from_mask(&mask, Limits::DEFAULT).unwrap()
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
    ProptestConfig {
        cases,
        rng_seed,
        max_local_rejects: u32::MAX,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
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

/// Discs and bars, some of them holes, as (x, y, size, kind).
type Blots = Vec<(f64, f64, f64, u8)>;

fn covers(blots: &Blots, x: f64, y: f64) -> bool {
    let hit = blots.iter().rfind(|&&(column, row, size, kind)| match kind {
        0 => (x - column).abs() < size && (y - row).abs() < size / 3.0,
        _ => (x - column).hypot(y - row) < size,
    });
    hit.is_some_and(|blot| blot.3 != 1)
}

/// Any mix of shapes, masks, algorithms, modes and options that makes a maze.
fn any_with_options(largest: u32) -> impl Strategy<Value = Maze> {
    let blots = prop::collection::vec((0.0..100.0, 0.0..80.0, 8.0..45.0, 0..4_u8), 1..7);
    let mask = prop::option::of((prop_oneof![Just(Tiling::Square), select(Tiling::ALL)], blots));
    let end = || {
        let named = select(&[End::Left, End::Right, End::Top, End::Bottom, End::Centre][..]);
        let cell = (0..5_u32, 0..5_u32).prop_map(|(row, column)| End::Cell(Place { row, column }));
        prop::option::weighted(0.4, prop_oneof![4 => named, 1 => cell])
    };
    let percent = || prop_oneof![3 => Just(0), 2 => 1..100_u32, 1 => Just(100)];
    let rooms = prop_oneof![Just(0), 0..5_u32];
    let difficulty = prop::option::weighted(0.1, select(Difficulty::ALL));
    let options =
        (end(), end(), percent(), rooms, percent(), prop::bool::weighted(0.1), difficulty);
    (any_maze(largest), mask, options).prop_filter_map(
        "it is no maze",
        move |(maze, mask, options)| {
            let (plain, (from, to, loops, rooms, weave, paint, difficulty)) =
                (maze.recipe(), options);
            let mut recipe = plain.to_builder();
            if let Some((tiling, blots)) = &mask {
                let stencil =
                    Stencil::new(*tiling).with_columns(largest / 2 + plain.seed() % largest);
                let mask = stencil.picture(100.0, 80.0, |x, y| covers(blots, x, y)).ok()?;
                recipe = MazeRecipe::builder().with_mask(mask).with_seed(plain.seed());
                recipe = recipe.with_algorithm(plain.algorithm()).with_mode(plain.mode());
            }
            recipe = difficulty.into_iter().fold(recipe, |recipe, it| recipe.with_difficulty(it));
            if paint {
                return Maze::new(&recipe.with_paint(true).build().ok()?).ok();
            }
            recipe = from.into_iter().fold(recipe, |recipe, end| recipe.with_from(end));
            recipe = to.into_iter().fold(recipe, |recipe, end| recipe.with_to(end));
            let recipe = recipe.with_loops(loops).with_rooms(rooms).with_weave(weave);
            Maze::new(&recipe.build().ok()?).ok()
        },
    )
}

fn any_kind_of_maze(largest: u32) -> impl Strategy<Value = Maze> {
    prop_oneof![any_maze(largest), any_with_options(largest)]
}
