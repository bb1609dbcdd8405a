//! Mazes of a caller's own passages, and the recipe that holds one.

use meikyuu_core::{
    BuildError, Cell, End, Grid, Limits, Maze, MazeError, MazeGame, MazeRecipe, MazeStatus,
    Passages, Point, RatingRange, RatingSearch, Shape, Size, Tiling,
};
use proptest::prelude::*;

use crate::{any_kind_of_maze, maze, seeded};

/// Three columns and two rows, with a loop on the left.
fn passages() -> Passages {
    let grid = Grid::new(Shape::Square, Size::Rectangle { width: 3, height: 2 }).unwrap();
    let mut passages = Passages::new(&grid);
    for (one, other) in [(0, 1), (0, 3), (1, 4), (3, 4), (1, 2), (4, 5)] {
        assert!(passages.set_joined(Cell::new(one), Cell::new(other), true));
    }
    passages
}

fn pairs(maze: &Maze) -> Vec<(u32, u32)> {
    maze.passages().pairs().map(|(one, other)| (one.number(), other.number())).collect()
}

#[test]
fn own_passages_are_played_saved_and_tiled() {
    let builder = Maze::builder(passages(), Cell::new(0), Cell::new(5));
    let maze = builder.with_entrance(0).with_exit(1).with_keys([Cell::new(2)]).build().unwrap();
    assert_eq!(maze.tiles().unwrap().to_string(), "#.#####\n#S...K#\n#...###\n#....G.\n#######\n");
    assert_eq!(maze.recipe().to_string(), "own1:square:3x2:0.0:5.1:keys-2:uo");
    let mut game = MazeGame::new(maze);
    game.solve();
    assert_eq!(game.status(), MazeStatus::Solved);
    assert_eq!(MazeGame::replay(&game.record()), Ok(game));
}

/// Each line was worked out from docs/reference/recipes.md.
#[test]
fn the_form_of_the_recipe_is_frozen() {
    for (recipe, joined) in [
        ("own1:square:1x3:0.0:2:o", &[(0, 1), (1, 2)][..]),
        ("own1:hex:2x2:0:3:p", &[(0, 1), (0, 2), (2, 3)]),
        ("own1:triangle:3x1:0:2.1:o", &[(0, 1), (1, 2)]),
        ("own1:circle:2:0:6.3:vg0", &[(0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (0, 6)]),
        ("own1:square:2x2:0:2:mask-bd:o", &[(0, 2), (1, 2)]),
        ("own1:tiles:3x2:0:3:keys-1:pg", &[(0, 1), (1, 2), (2, 3)]),
        (
            "own1:square:3x3:0:8:crossings-4:rb0",
            &[(0, 1), (0, 3), (1, 4), (2, 5), (3, 5), (3, 6), (4, 7), (5, 8)],
        ),
    ] {
        assert_eq!(pairs(&maze(recipe)), joined, "{recipe}");
        assert_eq!(maze(&recipe.to_uppercase().replace(':', " : ")).recipe().to_string(), recipe);
    }
    assert_eq!(maze("own1:tiles:3x2:0:3:keys-1:pg").tiles().unwrap().to_string(), "SK#\n#.G\n");
}

#[test]
fn a_maze_is_checked_when_it_is_made() {
    let to = |goal| Maze::builder(passages(), Cell::new(0), Cell::new(goal));
    let fault = |builder: meikyuu_core::MazeBuilder| match builder.build() {
        Err(BuildError::Maze(fault)) => fault,
        other => panic!("{other:?}"),
    };
    assert!(matches!(fault(to(6)), MazeError::NoSuchCell { .. }));
    assert!(matches!(fault(to(0)), MazeError::TakenTwice { .. }));
    assert!(matches!(fault(to(5).with_keys([Cell::new(5)])), MazeError::TakenTwice { .. }));
    for side in [0, 4, usize::MAX] {
        assert!(matches!(fault(to(5).with_exit(side)), MazeError::NotADoor { .. }));
    }
    for cell in [1, 99] {
        let crossing = to(5).with_crossings([Cell::new(cell)]);
        assert!(matches!(fault(crossing), MazeError::NotACrossing { .. }));
    }
    assert_eq!(fault(to(5).with_cells_as_tiles(true)), MazeError::NotTiles);
    let mut cut = passages();
    cut.set_joined(Cell::new(1), Cell::new(2), false);
    let cut = fault(Maze::builder(cut, Cell::new(0), Cell::new(5)));
    assert!(matches!(cut, MazeError::Unreached { cell, .. } if cell == Cell::new(2)));
    let few = Limits::DEFAULT.with_maze_cells(5);
    assert!(matches!(to(5).build_within(few), Err(BuildError::TooManyCells { .. })));
}

#[test]
fn a_damaged_or_huge_recipe_is_refused() {
    let error = |text: &str| match text.parse::<MazeRecipe>() {
        Ok(recipe) => Maze::new(&recipe).unwrap_err().to_string(),
        Err(error) => error.to_string(),
    };
    for (recipe, cause) in [
        ("own2:square:3x2:0:5:fg", "unknown version"),
        ("own1:heart:9:0:5:fg", "unknown grid"),
        ("own1:square:3x2:0:5:f", "cut short"),
        ("own1:square:3x2:0:5:fh", "cut short"),
        ("own1:square:3x2:0:5:fz", "does not have the form"),
        ("own1:square:3x2:0:5:00", "cannot be reached"),
        ("own1:square:0x2:0:5:fg", "at least 1"),
        ("own1:tiles:3x1:0:1:k", "in pieces"),
        ("own1:tiles:4000000000x4000000000:0:1:k", "the limit is 40000"),
        ("own1:square:9x9:0:1:keys-2.3.4.5.6.7.8.9.10.11.12:k", "the limit is 10"),
    ] {
        assert!(error(recipe).contains(cause), "{recipe}: {}", error(recipe));
    }
}

#[test]
fn it_has_no_seed_and_no_choices() {
    let recipe: MazeRecipe = "own1:square:3x2:0:5.1:fg".parse().unwrap();
    assert_eq!(recipe.clone().with_seed(7), recipe);
    assert_eq!(recipe.to_builder().build().as_ref(), Ok(&recipe));
    assert!(recipe.to_builder().with_from(End::Top).build().is_err());
    assert_eq!(RatingSearch::new(recipe, RatingRange::FULL).take(3).count(), 1);
}

#[test]
fn points_that_are_no_grid_are_refused() {
    for points in [
        &[][..],
        &[(0.5, 0.5), (0.7, 0.2)],
        &[(1.5, 0.5), (0.5, 0.5)],
        &[(0.5, 0.5), (1e9 + 0.5, 1e9 + 0.5)],
    ] {
        let points: Vec<Point> = points.iter().map(|&(x, y)| Point::new(x, y)).collect();
        assert!(Grid::from_middles(&points, Limits::DEFAULT).is_err(), "{points:?}");
    }
    for width in [0, 3] {
        assert!(Grid::from_cells(Tiling::Square, width, &[true; 4], Limits::DEFAULT).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_maze_comes_back_from_the_recipe_of_its_passages(maze in any_kind_of_maze(12)) {
        let mut copy = Maze::builder(maze.passages().clone(), maze.start(), maze.goal());
        copy = maze.entrance().iter().fold(copy, |copy, door| copy.with_entrance(door.side));
        copy = maze.exit().iter().fold(copy, |copy, door| copy.with_exit(door.side));
        let line = copy.with_keys(maze.keys().to_vec()).build().unwrap().recipe().to_string();
        prop_assert!(line.chars().all(|it| it.is_ascii_alphanumeric() || ":.-".contains(it)));
        let again = crate::maze(&line);
        prop_assert_eq!(pairs(&again), pairs(&maze));
        prop_assert!(again.walls().eq(maze.walls()) && again.steps().eq(maze.passages().pairs()));
        prop_assert_eq!((again.measure(), again.walk(), again.tiles()), (maze.measure(), maze.walk(), maze.tiles()));
    }

    #[test]
    fn a_grid_comes_back_from_its_middles(maze in any_kind_of_maze(12)) {
        let grid = maze.grid();
        let middles: Vec<Point> = grid.cells().filter_map(|cell| grid.middle(cell)).collect();
        let again = Grid::from_middles(&middles, Limits::DEFAULT).unwrap();
        prop_assert!(grid.cells().all(|cell| grid.sides(cell).eq(again.sides(cell))));
    }
}
