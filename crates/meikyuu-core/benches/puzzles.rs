//! Carving a built grid, building whole mazes and arrow puzzles, and replaying a game.

use criterion::{Criterion, Throughput};
use meikyuu_core::{
    Algorithm, ArrowRecipe, Grid, Limits, Maze, MazeGame, MazeRecipe, Mulberry32, Recipe, Shape,
    Size,
};

fn main() {
    let criterion = &mut Criterion::default().configure_from_args();
    carving(criterion);
    building::<MazeRecipe>(
        criterion,
        &[
            "square:12x9:wilson:to-goal:1",
            "square:100x100:backtracker:enter-leave:1",
            "square:1000x1000:backtracker:enter-leave:1",
            "hex:100x100:kruskal:to-goal:1",
            "circle:56:hunt:centre-out:1",
            "heart:120:prim:keys-3:1",
        ],
    );
    building::<ArrowRecipe>(criterion, &["heart:15:6:1", "square:60x60:9:1", "square:600x600:9:1"]);
    replaying(criterion);
    criterion.final_summary();
}

fn carving(criterion: &mut Criterion) {
    for side in [100, 1000] {
        let size = Size::Rectangle { width: side, height: side };
        let grid = Grid::new_within(Shape::Square, size, Limits::LARGE).unwrap();
        let mut group = criterion.benchmark_group(format!("carve {size}"));
        group.throughput(Throughput::Elements(grid.cell_count().into())).sample_size(20);
        for &algorithm in Algorithm::ALL {
            let stream = &mut Mulberry32::new(1);
            group.bench_function(algorithm.name(), |bencher| {
                bencher.iter(|| grid.carve(algorithm, stream).unwrap())
            });
        }
    }
}

/// Each run has a new seed, so that the processor cannot learn the branches of one puzzle.
fn building<R: Recipe>(criterion: &mut Criterion, recipes: &[&str]) {
    let mut group = criterion.benchmark_group(format!("build {}", R::KIND));
    for &text in recipes {
        let mut recipe: R = text.parse().unwrap();
        group.throughput(Throughput::Elements(recipe.laid_out_cells())).sample_size(20);
        group.bench_function(text, |bencher| {
            bencher.iter(|| {
                recipe = recipe.clone().with_seed(recipe.seed().wrapping_add(1));
                recipe.effort_within(Limits::LARGE).unwrap()
            });
        });
    }
}

fn replaying(criterion: &mut Criterion) {
    let recipe = "square:100x100:backtracker:keys-5:1".parse().unwrap();
    let mut game = MazeGame::new(Maze::new(&recipe).unwrap());
    game.solve();
    let record = game.record();
    criterion.bench_function("replay a solved 100x100 maze", |bencher| {
        bencher.iter(|| MazeGame::replay(&record).unwrap())
    });
}
