//! Faults that users of other maze programs have met.

use meikyuu_core::{
    Algorithm, BuildError, Limits, Maze, MazeGame, MazeMove, MazeRecipe, MazeRecord, MazeStatus,
    Mode, Shape,
};

use crate::play::follow_hint;
use crate::{maze, size_of};

#[test]
fn a_long_thin_maze_needs_no_deep_stack() {
    let work = || {
        for algorithm in ["backtracker", "hunt", "growing", "prim", "kruskal", "eller"] {
            for mode in ["enter-leave", "keys-10"] {
                let maze = maze(&format!("square:2x20000:{algorithm}:{mode}:1"));
                assert!(maze.passages().is_perfect() && maze.walk().len() >= 10_000);
                assert!(maze.walls().count() > 60_000);
                let mut game = MazeGame::new(maze.clone());
                while follow_hint(&mut game).is_some() {}
                assert_eq!(game.status(), MazeStatus::Solved);
            }
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn doors_take_two_of_the_sixteen_outer_walls() {
    let outer_walls = |recipe| {
        let middles: Vec<_> = maze(recipe).walls().map(|wall| wall.middle()).collect();
        middles.iter().filter(|point| point.x % 4.0 == 0.0 || point.y % 4.0 == 0.0).count()
    };
    assert_eq!(outer_walls("square:4x4:prim:to-goal:1"), 16);
    assert_eq!(outer_walls("square:4x4:prim:enter-leave:1"), 14);
}

#[test]
fn unequal_and_even_sides_are_perfect_on_every_grid() {
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle] {
        for (width, height) in [(2, 9), (9, 2), (2, 2), (4, 6)] {
            let size = size_of(shape, width, height);
            let recipe = |&algorithm| MazeRecipe::new(shape, size, algorithm, Mode::ToGoal, 1);
            for recipe in Algorithm::ALL.iter().flat_map(recipe) {
                let maze = Maze::new(&recipe).unwrap();
                assert!(maze.passages().is_perfect() && maze.grid().cell_count() == width * height);
            }
        }
    }
}

#[test]
fn wilson_on_a_thin_grid_stops_at_a_limit_that_can_be_raised() {
    let recipe = "square:2x1000:wilson:to-goal:1".parse().unwrap();
    let within = |draws| Maze::new_within(&recipe, Limits::DEFAULT.with_wilson_draws(draws));
    assert!(matches!(within(5), Err(BuildError::WalkTooLong { draws: 400_005, .. })));
    assert!(within(u64::MAX).unwrap().passages().is_perfect());
}

#[test]
fn a_replay_does_not_redraw_a_long_line_for_each_undo() {
    let mut game = MazeGame::new(maze("square:2x20000:backtracker:enter-leave:1"));
    game.solve();
    let (start, way) = (game.maze().start(), game.maze().solution());
    let mut moves = game.moves()[..way.len() - 1].to_vec();
    moves.push(MazeMove::Lift);
    moves.extend([MazeMove::Tap(start), MazeMove::Undo].repeat(500_000));
    let replayed = MazeGame::replay(&MazeRecord::new(game.maze().recipe().clone(), moves)).unwrap();
    assert_eq!(replayed.line(), &way[..way.len() - 1]);
}
