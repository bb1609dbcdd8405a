//! Tiles, and the order of carving.

use meikyuu_core::{Cell, Place, Tile, Tiling};
use proptest::prelude::*;

use crate::{any_kind_of_maze, maze, seeded};

#[test]
fn a_growing_algorithm_takes_each_step_from_what_it_has_carved() {
    for algorithm in ["backtracker", "hunt", "growing", "prim"] {
        let mut steps = maze(&format!("hex:9x9:{algorithm}:to-goal:5")).steps();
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
    fn tiles_show_the_passages_and_no_pillar_in_a_room(maze in any_kind_of_maze(16)) {
        let is_flat = maze.grid().tiling() == Some(Tiling::Square) && maze.passages().crossings().len() == 0;
        prop_assert_eq!(maze.tiles().is_some(), is_flat);
        let Some(tiles) = maze.tiles() else { return Ok(()) };
        let (grid, rows) = (maze.grid(), tiles.rows().collect::<Vec<_>>());
        let spot = |cell| grid.place(cell).map(|Place { row: y, column: x }| (2 * x as usize + 1, 2 * y as usize + 1)).unwrap();
        let mut walked = std::collections::HashSet::new();
        for cell in grid.cells() {
            let (x, y) = spot(cell);
            walked.extend((0..9).map(|near| (x + near % 3 - 1, y + near / 3 - 1)));
            for ((side, far), tile) in grid.sides(cell).enumerate().zip([rows[y - 1][x], rows[y][x + 1], rows[y + 1][x], rows[y][x - 1]]) {
                let is_door = [maze.entrance(), maze.exit()].iter().flatten().any(|door| (door.cell, door.side) == (cell, side));
                let is_open = is_door || far.is_some_and(|far| maze.passages().are_joined(cell, far));
                prop_assert_eq!(tile, if is_open { Tile::Floor } else { Tile::Wall });
            }
        }
        let all = || (0..tiles.height()).flat_map(|y| (0..tiles.width()).map(move |x| (x, y)));
        prop_assert!(all().all(|(x, y)| (rows[y][x] == Tile::Outside) != walked.contains(&(x, y))));
        for room in maze.rooms() {
            let ((left, top), (right, foot)) = (spot(room[0]), spot(room[room.len() - 1]));
            prop_assert!(rows[top..=foot].iter().all(|row| !row[left..=right].contains(&Tile::Wall)));
        }
        let count = |tile| all().filter(|&(x, y)| rows[y][x] == tile).count();
        prop_assert_eq!([Tile::Start, Tile::Goal, Tile::Key].map(count), [1, 1, maze.keys().len()]);
    }
}
