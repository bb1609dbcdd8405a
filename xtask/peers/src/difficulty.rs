//! Choosing a maze by its difficulty, with a plain maze as the yardstick.

use std::hint::black_box;

use meikyuu_core::{Difficulty, Maze, MazeRecipe, MazeRecipeBuilder, Size};

use crate::table::cost;
use crate::timing::Contender;

pub fn choose() {
    let build = |builder: &MazeRecipeBuilder, seed| {
        let recipe = builder.clone().with_seed(seed).build().expect("a valid recipe");
        Maze::new(&recipe).expect("within the limits")
    };
    let plain = MazeRecipe::builder().with_size(Size::Single(100));
    let hard = plain.clone().with_difficulty(Difficulty::Hard);
    let yardstick = Contender::new("a plain maze", |seed| {
        black_box(build(&plain, seed));
        true
    });
    cost("hard maze, 100×100", |seed| build(&hard, seed), yardstick);
}
