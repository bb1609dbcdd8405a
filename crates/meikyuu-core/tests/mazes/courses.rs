//! Courses of a caller's own passages, their tiles, and the order of carving.

use meikyuu_core::{
    Cell, Course, CourseError, CourseGame, Grid, MazeStatus, Passages, Shape, Size, Tile, Tiling,
};
use proptest::prelude::*;

use crate::{any_course, any_maze, course, seeded};

/// Three columns and two rows, with a loop on the left.
fn passages() -> Passages {
    let grid = Grid::new(Shape::Square, Size::Rectangle { width: 3, height: 2 }).unwrap();
    let mut passages = Passages::new(&grid);
    for (one, other) in [(0, 1), (0, 3), (1, 4), (3, 4), (1, 2), (4, 5)] {
        assert!(passages.set_joined(Cell::new(one), Cell::new(other), true));
    }
    passages
}

#[test]
fn own_passages_are_played_and_tiled() {
    let builder = Course::builder(passages(), Cell::new(0), Cell::new(5));
    let course = builder.with_entrance(0).with_exit(1).with_keys([Cell::new(2)]).build().unwrap();
    let tiles = "#.#####\n#S...K#\n#...###\n#....G.\n#######\n";
    assert_eq!(course.tiles().unwrap().to_string(), tiles);
    let mut game = CourseGame::new(course.clone());
    game.solve();
    assert_eq!((game.status(), game.record()), (MazeStatus::Solved, None));
    assert_eq!(CourseGame::from_moves(course, game.moves()), Ok(game));
}

#[test]
fn a_course_is_checked_when_it_is_made() {
    let to = |goal| Course::builder(passages(), Cell::new(0), Cell::new(goal));
    assert!(matches!(to(6).build(), Err(CourseError::NoSuchCell { .. })));
    assert!(matches!(to(0).build(), Err(CourseError::TakenTwice { .. })));
    assert!(matches!(to(5).with_keys([Cell::new(5)]).build(), Err(CourseError::TakenTwice { .. })));
    for side in [0, 4, usize::MAX] {
        assert!(matches!(to(5).with_exit(side).build(), Err(CourseError::NotADoor { .. })));
    }
    let mut cut = passages();
    cut.set_joined(Cell::new(1), Cell::new(2), false);
    let error = Course::builder(cut, Cell::new(0), Cell::new(5)).build().unwrap_err();
    assert!(matches!(error, CourseError::Unreached { cell, .. } if cell == Cell::new(2)));
}

#[test]
fn a_growing_algorithm_takes_each_step_from_what_it_has_carved() {
    for algorithm in ["backtracker", "hunt", "growing", "prim"] {
        let mut steps = course(&format!("hex:9x9:{algorithm}:to-goal:5")).steps();
        let mut reached = Vec::from(<[Cell; 2]>::from(steps.next().unwrap()));
        for (one, other) in steps {
            assert_ne!(reached.contains(&one), reached.contains(&other), "{algorithm}");
            reached.extend([one, other]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_copy_of_a_maze_measures_the_same(maze in any_maze(12)) {
        let mut passages = Passages::new(maze.grid());
        maze.passages().pairs().for_each(|(one, other)| _ = passages.set_joined(one, other, true));
        let copy = Course::builder(passages, maze.start(), maze.goal()).with_keys(maze.keys().to_vec());
        prop_assert_eq!(copy.build().unwrap().measure(), maze.measure());
    }

    #[test]
    fn tiles_show_the_passages_and_no_pillar_in_a_room(course in any_course(16)) {
        let is_flat = course.grid().tiling() == Some(Tiling::Square) && course.passages().crossings().len() == 0;
        prop_assert_eq!(course.tiles().is_some(), is_flat);
        let Some(tiles) = course.tiles() else { return Ok(()) };
        let (grid, rows) = (course.grid(), tiles.rows().collect::<Vec<_>>());
        let spot = |cell| grid.place(cell).map(|(x, y)| (2 * x as usize + 1, 2 * y as usize + 1)).unwrap();
        let mut walked = std::collections::HashSet::new();
        for cell in grid.cells() {
            let (x, y) = spot(cell);
            walked.extend((0..9).map(|near| (x + near % 3 - 1, y + near / 3 - 1)));
            for ((side, far), tile) in grid.sides(cell).enumerate().zip([rows[y - 1][x], rows[y][x + 1], rows[y + 1][x], rows[y][x - 1]]) {
                let is_door = [course.entrance(), course.exit()].iter().flatten().any(|door| (door.cell, door.side) == (cell, side));
                let is_open = is_door || far.is_some_and(|far| course.passages().are_joined(cell, far));
                prop_assert_eq!(tile, if is_open { Tile::Floor } else { Tile::Wall });
            }
        }
        let all = || (0..tiles.height()).flat_map(|y| (0..tiles.width()).map(move |x| (x, y)));
        prop_assert!(all().all(|(x, y)| (rows[y][x] == Tile::Outside) != walked.contains(&(x, y))));
        for room in course.rooms() {
            let ((left, top), (right, foot)) = (spot(room[0]), spot(room[room.len() - 1]));
            prop_assert!(rows[top..=foot].iter().all(|row| !row[left..=right].contains(&Tile::Wall)));
        }
        let count = |tile| all().filter(|&(x, y)| rows[y][x] == tile).count();
        prop_assert_eq!([Tile::Start, Tile::Goal, Tile::Key].map(count), [1, 1, course.keys().len()]);
    }
}
