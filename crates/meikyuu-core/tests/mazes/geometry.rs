use meikyuu_core::{Cell, Edge, Grid, Place, Point, Shape, Size};
use proptest::prelude::*;

use crate::{any_maze, seeded, size_of};

/// The point that is `share` of the way from one point to another.
fn between(from: Point, to: Point, share: f64) -> Point {
    Point::new(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
}

fn grids() -> impl Iterator<Item = Grid> {
    let sizes = |&shape: &Shape| {
        [(4, 7), (9, 2), (14, 3)].map(|(w, h)| Grid::new(shape, size_of(shape, w, h)))
    };
    Shape::ALL.iter().flat_map(sizes).map(Result::unwrap)
}

#[test]
fn outlines_close_and_run_clockwise() {
    for grid in grids() {
        for cell in grid.cells() {
            let (outline, middle) =
                (grid.outline(cell).collect::<Vec<_>>(), grid.middle(cell).unwrap());
            assert_eq!(outline.len(), grid.sides(cell).len());
            for (edge, next) in outline.iter().zip(outline.iter().cycle().skip(1)) {
                assert_eq!(edge.end(), next.start(), "{grid:?} {cell}");
                let (from, to) = (edge.start(), edge.middle());
                let turn = |about: Point| {
                    (from.x - about.x) * (to.y - about.y) - (from.y - about.y) * (to.x - about.x)
                };
                assert!(turn(middle) > 0.0, "{grid:?} {cell}");
                if let Edge::Arc { clockwise, .. } = *edge {
                    assert_eq!(clockwise, turn(Point::default()) > 0.0);
                }
            }
        }
    }
}

#[test]
fn just_inside_each_side_is_the_cell_and_just_outside_is_its_neighbour() {
    for grid in grids() {
        for cell in grid.cells() {
            let middle = grid.middle(cell).unwrap();
            let Place { row, column } = grid.place(cell).unwrap();
            assert_eq!(
                (grid.cell_at(middle), grid.cell_in(Place { row, column })),
                (Some(cell), Some(cell))
            );
            for (side, far) in grid.sides(cell).enumerate() {
                let edge = grid.edge(cell, side).unwrap();
                assert_eq!(grid.cell_at(between(middle, edge.start(), 0.99)), Some(cell));
                assert_eq!(grid.cell_at(between(middle, edge.middle(), 0.99)), Some(cell));
                assert_eq!(
                    grid.cell_at(between(middle, edge.middle(), 1.01)),
                    far,
                    "{grid:?} {cell}"
                );
            }
        }
    }
}

#[test]
fn what_is_not_on_the_board_gives_nothing() {
    for grid in grids() {
        for cell in [grid.cell_count(), u32::MAX].map(Cell::new) {
            assert_eq!(
                (grid.middle(cell), grid.place(cell), grid.edge(cell, 0)),
                (None, None, None)
            );
            assert_eq!(
                grid.sides(cell).len() + grid.neighbours(cell).count() + grid.outline(cell).count(),
                0
            );
            assert!(!grid.is_boundary(cell) && !grid.contains(cell));
        }
        assert_eq!((grid.edge(Cell::new(0), 6), grid.edge(Cell::new(0), usize::MAX)), (None, None));
        assert_eq!(
            (
                grid.cell_in(Place { row: 0, column: u32::MAX }),
                grid.cell_in(Place { row: u32::MAX, column: 0 })
            ),
            (None, None)
        );
        for far in
            [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300, -1e300, 4_294_967_296.5, -50.0]
        {
            for point in [Point::new(far, 1.0), Point::new(1.0, far), Point::new(far, far)] {
                assert_eq!(grid.cell_at(point), None, "{grid:?} {point:?}");
            }
        }
    }
}

#[test]
fn a_circle_lays_out_the_sum_of_its_rings() {
    let mut counts = [0; 9];
    let grid = Grid::new(Shape::Circle, Size::Single(9)).unwrap();
    grid.cells().for_each(|cell| counts[grid.place(cell).unwrap().row as usize] += 1);
    assert_eq!(counts, [1, 6, 12, 24, 24, 24, 48, 48, 48]);
    for rings in 2..100 {
        let recipe: meikyuu_core::MazeRecipe =
            format!("circle:{rings}:prim:to-goal:1").parse().unwrap();
        let grid = Grid::new(Shape::Circle, recipe.size()).unwrap();
        assert_eq!(recipe.laid_out_cells(), u64::from(grid.cell_count()));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_side_is_one_wall_or_a_passage_or_a_door(maze in any_maze(9)) {
        let grid = maze.grid();
        let walls: Vec<_> = maze.walls().map(|wall| wall.middle()).collect();
        let doors: Vec<_> = [maze.entrance(), maze.exit()].iter().flatten().map(|door| (door.cell, door.side)).collect();
        for cell in grid.cells() {
            for (side, far) in grid.sides(cell).enumerate() {
                let is_open = far.is_some_and(|far| maze.passages().are_joined(cell, far)) || doors.contains(&(cell, side));
                let middle = grid.edge(cell, side).unwrap().middle();
                prop_assert_eq!(walls.iter().filter(|&&wall| wall == middle).count(), usize::from(!is_open));
            }
        }
        prop_assert_eq!(maze.passages().walls().count(), walls.len() + doors.len());
    }
}
