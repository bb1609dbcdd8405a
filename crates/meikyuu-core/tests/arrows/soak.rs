//! For `cargo xtask soak`.

#[path = "../../../../xtask/soak/harness.rs"]
mod harness;

use meikyuu_core::{Algorithm, ArrowPuzzle, ArrowRecipe, ArrowStatus, Maze, MazeRecipe};
use meikyuu_core::{Difficulty, MixedGame, MixedPuzzle, MixedRecipe, Mode, Mulberry32};
use meikyuu_core::{Outline, Shape, Size, Stencil, Tiling};
use seeded_rng::Stream;

use crate::oracle::Oracle;
use crate::{building, packed};

/// Rectangles of 2 to 9 a side and outlines of 5 to 11. One case in a hundred is 8 larger.
fn any_recipe(seed: u32) -> ArrowRecipe {
    let random = &mut Mulberry32::new(!seed);
    let more = if seed % 100 == 1 { 8 } else { 0 };
    let [width, height] = [(); 2].map(|()| 2 + more + random.below(8));
    let (shape, size) = match random.pick(Outline::ALL).filter(|_| random.below(3) == 0) {
        Some(outline) => (outline.shape(), Size::Single(5 + more + random.below(7))),
        None => (Shape::Square, Size::Rectangle { width, height }),
    };
    let recipe = ArrowRecipe::new(shape, size, 1 + random.below(10), seed).unwrap();
    recipe.with_locks(random.below(4).saturating_sub(1))
}

/// The same boards, with a third of them cut at random.
fn any_packed(seed: u32) -> ArrowRecipe {
    let (recipe, random) = (any_recipe(seed), &mut Mulberry32::new(seed ^ 0x5555_5555));
    let difficulty = *random.pick(Difficulty::ALL).unwrap();
    let stencil = Stencil::new(Tiling::Square).with_bridges(false);
    let [width, height] = [(); 2].map(|()| 3 + random.below(7));
    let packed = match stencil.cells(width, height, |_| random.below(4) > 0) {
        Ok(mask) if seed.is_multiple_of(3) => ArrowRecipe::packed_in(mask, difficulty, seed),
        _ => ArrowRecipe::packed(recipe.shape().unwrap(), recipe.size(), difficulty, seed),
    };
    packed.unwrap().with_locks(recipe.locks())
}

fn any_mixed(seed: u32) -> MixedRecipe {
    let arrows = if seed.is_multiple_of(2) { any_recipe(seed) } else { any_packed(seed) };
    let algorithm = Algorithm::ALL[seed as usize / 2 % Algorithm::ALL.len()];
    let size = Size::Rectangle { width: 2 + seed % 5, height: 2 + seed / 5 % 5 };
    let maze =
        MazeRecipe::builder().with_size(size).with_algorithm(algorithm).with_mode(Mode::ToGoal);
    MixedRecipe::new(arrows.with_locks(1), maze.with_seed(seed).build().unwrap()).unwrap()
}

fn checked(recipe: &ArrowRecipe) -> Option<ArrowPuzzle> {
    match recipe.longest() {
        Some(_) => building::as_the_oracle_builds_it(recipe),
        None => ArrowPuzzle::new(recipe).ok().inspect(packed::assert_follows_its_definition),
    }
}

fn traits(puzzle: &ArrowPuzzle) -> Vec<String> {
    let recipe = puzzle.recipe();
    let shape = recipe.shape().map(|it| if it == Shape::Square { "rectangle" } else { "outline" });
    let locked = (recipe.locks() > 0).then_some("locked");
    let names = [Some(shape.unwrap_or("mask")), recipe.difficulty().map(|it| it.name()), locked];
    names.into_iter().flatten().map(String::from).collect()
}

#[test]
#[ignore = "cargo xtask soak runs it"]
fn arrows() {
    let case_of = |seed| any_recipe(seed).to_string();
    harness::run("arrows", case_of, |line| checked(&line.parse().unwrap()).map(|it| traits(&it)));
}

#[test]
#[ignore = "cargo xtask soak runs it"]
fn packed() {
    let case_of = |seed| any_packed(seed).to_string();
    harness::run("packed", case_of, |line| {
        let puzzle = checked(&line.parse().unwrap())?;
        let board = Oracle::of(&puzzle);
        assert!(board.picture.iter().all(|&cell| board.owner(cell).is_some()), "a cell is bare");
        assert_eq!(puzzle.rounds().len(), board.rounds().len());
        Some(traits(&puzzle))
    });
}

#[test]
#[ignore = "cargo xtask soak runs it"]
fn mixed() {
    let case_of = |seed| any_mixed(seed).to_string();
    harness::run("mixed", case_of, |line| {
        let recipe: MixedRecipe = line.parse().unwrap();
        let (arrows, maze) = (checked(recipe.arrows())?, Maze::new(recipe.maze()).unwrap());
        let puzzle = MixedPuzzle::new(&recipe).unwrap();
        assert_eq!(Oracle::of(puzzle.arrows()).arrows, Oracle::of(&arrows).arrows);
        assert!(puzzle.maze().passages().pairs().eq(maze.passages().pairs()));
        let effort = arrows.measure().effort + maze.measure().effort.div_ceil(2);
        assert_eq!(puzzle.measure().effort, effort);

        let mut game = MixedGame::new(puzzle);
        let mut without_the_maze = game.arrows().clone();
        without_the_maze.solve();
        assert!(without_the_maze.arrows_left() > 0, "it is cleared without its maze");
        game.solve();
        assert_eq!(game.status(), ArrowStatus::Cleared);
        assert_eq!(MixedGame::replay(&game.record()), Ok(game));
        Some(traits(&arrows))
    });
}
