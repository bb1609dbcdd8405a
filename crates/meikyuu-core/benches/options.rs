//! What each option costs, as a multiple of a plain maze of its size and algorithm.

use std::hint::black_box;
use std::time::Instant;

use meikyuu_core::{
    Difficulty, End, Limits, Maze, MazeRecipe, MazeRecipeBuilder, Size, Stencil, Tiling,
};

/// Each side, with how many seeds are timed. The fastest counts, as the others were disturbed.
const SIDES: [(u32, u32); 2] = [(100, 60), (1000, 3)];

fn main() {
    println!("{:<28}{:>24}{:>24}", "", "100×100", "1000×1000");
    for algorithm in ["backtracker", "wilson"] {
        let [small, large] = SIDES.map(|(side, seeds)| {
            let plain = MazeRecipe::builder().with_algorithm(algorithm.parse().unwrap());
            let recipes = recipes(&plain, side);
            let mut fastest = recipes.clone().map(|(name, _)| (name, f64::INFINITY));
            for seed in 0..seeds {
                for ((_, builder), (_, fastest)) in recipes.iter().zip(&mut fastest) {
                    let recipe = builder.clone().with_seed(seed).build().unwrap();
                    let began = Instant::now();
                    black_box(Maze::new_within(&recipe, Limits::LARGE).unwrap());
                    *fastest = fastest.min(began.elapsed().as_secs_f64() * 1e9);
                }
            }
            fastest.map(|(name, time)| {
                let (each, ratio) = (time / f64::from(side * side), time / fastest[0].1);
                (name, format!("{each:.0} ns a cell {ratio:>6.2}×"))
            })
        });
        for ((name, small), (_, large)) in small.into_iter().zip(large) {
            println!("{algorithm:<12}{name:<16}{small:>24}{large:>24}");
        }
    }
}

fn recipes(plain: &MazeRecipeBuilder, side: u32) -> [(&'static str, MazeRecipeBuilder); 10] {
    let square = || plain.clone().with_size(Size::Single(side));
    let disc = |columns| {
        let stencil = Stencil::new(Tiling::Square).with_columns(columns).with_limits(Limits::LARGE);
        let mask = stencil.picture(2.0, 2.0, |x, y| f64::hypot(x - 1.0, y - 1.0) < 1.0);
        plain.clone().with_mask(mask.unwrap())
    };
    let rooms = side * side / 500;
    [
        ("recipe", square()),
        ("ends", square().with_from(End::Left)),
        ("mask", disc(side)),
        ("loops 20", square().with_loops(20)),
        ("loops 100", square().with_loops(100)),
        ("rooms", square().with_rooms(rooms)),
        ("weave 50", square().with_weave(50)),
        ("paint", disc(side / 2).with_paint(true)),
        ("all but paint", disc(side).with_rooms(rooms).with_weave(50).with_loops(20)),
        ("difficulty", square().with_difficulty(Difficulty::Hard)),
    ]
}
