//! What every recipe promises, checked from the outside.

use std::collections::{BTreeSet, HashSet};

use meikyuu_core::{
    Algorithm, BuildError, Cell, Door, End, Grid, Maze, MazeRecipe, Place, Point, Stencil, Tiling,
};
use proptest::prelude::*;

use crate::oracle::{distances, joins_of};
use crate::{any_with_options, indexes, maze, seeded};

/// The value of an option in the recipe's line.
fn option(maze: &Maze, name: &str) -> Option<String> {
    let line = maze.recipe().to_string();
    line.split(':').find_map(|part| Some(part.strip_prefix(name)?.trim_start_matches('-').into()))
}

fn place(grid: &Grid, cell: Cell) -> (i64, i64) {
    let Place { row, column } = grid.place(cell).unwrap();
    (column.into(), row.into())
}

fn dead_ends_with_a_choice(maze: &Maze) -> usize {
    let is_one = |&cell: &Cell| {
        maze.passages().joined(cell).count() == 1 && maze.grid().neighbours(cell).count() > 1
    };
    maze.grid().cells().filter(is_one).count()
}

/// Whether the place beyond a door is joined to the world, in a margin round the grid.
fn opens_to_the_world(grid: &Grid, door: Door) -> bool {
    let Some(tiling) = grid.tiling() else { return true };
    let is_cell = |Place { row, column }| {
        grid.cell_in(Place { row: row.wrapping_sub(2), column: column.wrapping_sub(2) }).is_some()
    };
    let side = grid.cells().map(|cell| place(grid, cell)).map(|(x, y)| x.max(y)).max().unwrap() + 5;
    let plane = crate::whole_grid(tiling, side as u32, side as u32);
    let (mut world, mut stack) = (HashSet::new(), vec![Cell::new(0)]);
    while let Some(cell) = stack.pop() {
        if !is_cell(plane.place(cell).unwrap()) && world.insert(cell) {
            stack.extend(plane.neighbours(cell));
        }
    }
    let Place { row, column } = grid.place(door.cell).unwrap();
    let beyond = plane
        .sides(plane.cell_in(Place { row: row + 2, column: column + 2 }).unwrap())
        .nth(door.side);
    world.contains(&beyond.flatten().unwrap())
}

fn check_end(maze: &Maze, end: End, cell: Cell, door: Option<Door>) {
    let grid = maze.grid();
    let along: fn(Point) -> f64 = match end {
        End::Left => |point| -point.x,
        End::Right => |point| point.x,
        End::Top => |point| -point.y,
        End::Bottom => |point| point.y,
        End::Cell(place) => {
            return assert_eq!((grid.place(cell), door), (Some(place), None));
        }
        _ => return assert_eq!((cell, door), (grid.centre(), None)),
    };
    let (door, reach) = (door.unwrap(), |cell| along(grid.middle(cell).unwrap()));
    assert!(door.cell == cell && opens_to_the_world(grid, door));
    assert!(along(grid.edge(cell, door.side).unwrap().middle()) > reach(cell) + 0.1);
    let (one, other) = (along(grid.bounds().min), along(grid.bounds().max));
    let is_outermost = grid.cells().all(|other| reach(other) < reach(cell) + 0.3);
    assert!(is_outermost || one.max(other) - reach(cell) < (one - other).abs() / 10.0 + 1e-5);
}

pub(crate) fn assert_promises(maze: &Maze) {
    let (recipe, grid, joins) = (maze.recipe(), maze.grid(), joins_of(maze));
    let from_start = distances(&joins, &[maze.start().index()]);
    assert!(!from_start.contains(&usize::MAX), "a cell is not reached");
    assert_eq!(maze.solution().len(), from_start[maze.goal().index()] + 1);
    for route in [indexes(maze.solution().to_vec()), indexes(maze.walk())] {
        assert_eq!((route[0], route[route.len() - 1]), (maze.start().index(), maze.goal().index()));
        assert!(route.windows(2).all(|step| joins[step[0]].contains(&step[1])));
    }
    assert!(maze.start() != maze.goal() && maze.keys().iter().all(|key| maze.walk().contains(key)));
    if option(maze, "loops").or(option(maze, "rooms")).is_none() {
        assert!(maze.passages().is_perfect());
    }
    if option(maze, "loops").as_deref() == Some("100") {
        assert_eq!(dead_ends_with_a_choice(maze), 0);
    }

    let line = recipe.to_string();
    assert!(line.bytes().all(|sign| sign.is_ascii_alphanumeric() || b":-.".contains(&sign)));
    let again = crate::maze(&line);
    assert_eq!(joins_of(&again), joins.clone());
    assert_eq!((again.walk(), again.exit()), (maze.walk(), maze.exit()));
    assert_eq!(&recipe.to_builder().build().unwrap(), recipe);

    let mut steps: Vec<_> = maze.steps().collect();
    steps.sort_unstable();
    assert_eq!(steps, maze.passages().pairs().collect::<Vec<_>>());

    let ends = [("from-", maze.start(), maze.entrance()), ("to-", maze.goal(), maze.exit())];
    for (name, cell, door) in ends {
        let end = line
            .rsplit(':')
            .filter_map(|part| part.strip_prefix(name))
            .find_map(|end| end.parse().ok());
        end.into_iter().for_each(|end| check_end(maze, end, cell, door));
        assert!(!maze.passages().is_crossing(cell));
    }
    if let (Some(mask), None) = (recipe.mask(), option(maze, "paint")) {
        assert_eq!(grid.cell_count(), mask.cell_count());
        assert!(grid.cells().filter_map(|cell| grid.place(cell)).all(|place| mask.contains(place)));
        assert!(
            [maze.entrance(), maze.exit()]
                .into_iter()
                .flatten()
                .all(|door| opens_to_the_world(grid, door))
        );
    }
    check_rooms(maze);
    check_crossings(maze);
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn every_design_keeps_its_promises(maze in any_with_options(22)) {
        assert_promises(&maze);
    }
}

fn check_rooms(maze: &Maze) {
    let grid = maze.grid();
    assert_eq!(maze.rooms().len(), option(maze, "rooms").map_or(0, |it| it.parse().unwrap()));
    let mut corners = BTreeSet::new();
    for room in maze.rooms() {
        let (first, last) = (place(grid, room[0]), place(grid, room[room.len() - 1]));
        let (width, height) = (last.0 - first.0 + 1, last.1 - first.1 + 1);
        assert!(width >= 3 && height >= 3 && width * height == room.len() as i64);
        for &cell in room {
            let mut within = grid.neighbours(cell).filter(|far| room.contains(far));
            assert!(within.all(|far| maze.passages().are_joined(cell, far)));
        }
        let edges = room.iter().flat_map(|&cell| grid.outline(cell));
        let own: BTreeSet<_> =
            edges.map(|it| (it.end().x.to_bits(), it.end().y.to_bits())).collect();
        assert!(corners.is_disjoint(&own), "two rooms touch");
        corners.extend(own);
    }
}

fn check_crossings(maze: &Maze) {
    let (grid, passages) = (maze.grid(), maze.passages());
    let apart = |&(one, other): &(Cell, Cell)| !grid.neighbours(one).any(|far| far == other);
    let tunnels: BTreeSet<_> = passages.pairs().filter(apart).collect();
    assert_eq!(tunnels, passages.crossings().map(|it| it.ends.into()).collect());
    assert_eq!(tunnels.is_empty(), option(maze, "weave").is_none());
    for crossing in passages.crossings() {
        let [one, other] = crossing.ends.map(|end| place(grid, end));
        let (x, y) = place(grid, crossing.over);
        assert_eq!((one.0 + other.0, one.1 + other.1), (2 * x, 2 * y));
        let above = grid.neighbours(crossing.over).filter(|far| !crossing.ends.contains(far));
        assert!(passages.joined(crossing.over).eq(above));
    }
    let sides: usize = grid.cells().map(|cell| grid.sides(cell).len()).sum();
    let shared = grid.cells().flat_map(|cell| grid.neighbours(cell)).count() / 2;
    let open = passages.pairs().count() - tunnels.len();
    assert_eq!(passages.walls().count(), sides - shared - open);
}

#[test]
fn loops_and_crossings_come_in_the_share_that_is_asked_for() {
    for &algorithm in Algorithm::ALL {
        let with = |option| maze(&format!("square:40x40:{algorithm}:enter-leave:v1:{option}:3"));
        let (all, left) = (with("loops-0"), with("loops-30"));
        let joined = dead_ends_with_a_choice(&all) - dead_ends_with_a_choice(&left);
        assert!(joined.abs_diff(dead_ends_with_a_choice(&all) * 3 / 10) <= 2);
        let [some, all] = ["weave-25", "weave-100"].map(|it| with(it).passages().crossings().len());
        assert!(all > 38 * 38 / 4 && some == all.div_ceil(4), "{some} of {all}");
    }
}

#[test]
fn a_painted_solution_is_the_picture_and_a_stalk_to_the_rim() {
    let ring = |x: f64, y: f64| (0.2..0.4).contains(&(x - 0.5).hypot(y - 0.5));
    let mask = Stencil::new(Tiling::Square).with_columns(30).picture(1.0, 1.0, ring).unwrap();
    for &algorithm in Algorithm::ALL {
        let recipe = MazeRecipe::builder().with_mask(mask.clone()).with_algorithm(algorithm);
        let maze = Maze::new(&recipe.with_paint(true).build().unwrap()).unwrap();
        let grid = maze.grid();
        let is_picture = |cell: &Cell| {
            grid.place(*cell)
                .is_some_and(|at| mask.contains(Place { row: at.row / 2, column: at.column / 2 }))
        };
        let painted = maze.solution().iter().copied().filter(is_picture).count() as u32;
        assert_eq!((grid.cell_count(), painted), (60 * 60, 4 * mask.cell_count()));
        assert_eq!(maze.solution().len() as u32, painted + 4 * 3);
        assert!(grid.neighbours(maze.start()).any(|far| far == maze.goal()));
        // Corridors fill the picture, so they must fill the background too.
        let background: Vec<_> = grid.cells().filter(|cell| !is_picture(cell)).collect();
        let corridors =
            background.iter().filter(|&&cell| maze.passages().joined(cell).count() == 2);
        assert!(corridors.count() * 10 > background.len() * 9, "{algorithm}");
    }
}

#[test]
fn one_end_alone_puts_the_other_opposite() {
    let ends = |options| {
        let maze = maze(&format!("square:9x7:prim:enter-leave:{options}:1"));
        let doors = [maze.entrance(), maze.exit()].map(|door| door.map(|door| door.side));
        (doors, maze.grid().place(maze.goal()).unwrap())
    };
    assert_eq!(ends("from-top").0, [Some(0), Some(2)]);
    assert_eq!(ends("to-left").0, [Some(1), Some(3)]);
    assert_eq!(ends("from-centre").0, [None, Some(1)]);
    assert_eq!(ends("from-2.3"), ([None, None], Place { row: 5, column: 6 }));
    assert_eq!(ends("hard").0, [Some(3), Some(1)]);
}

#[test]
fn a_line_is_read_as_people_type_it_and_its_faults_are_named() {
    let typed: MazeRecipe =
        " Square:9×9:prim:keys:7 : LOOPS-20:from-center:To-3,4".parse().unwrap();
    assert_eq!(typed.to_string(), "square:9x9:prim:keys-1:v1:from-centre:to-3.4:loops-20:7");
    for (options, reason) in [
        ("v2:1", "unknown option \"v2\""),
        ("loops-5:loops-6:1", "once each"),
        ("v1:loops-5", "before the seed"),
        ("loops-101:1", "from 0 to 100, not 101"),
        ("from-0.4:1", "at least 1"),
        ("from-up:1", "unknown end"),
        ("paint:1", "needs a mask"),
        ("paint:loops-5:mask-a3d:1", "short cut"),
        ("mask-a3c:1", "cut short"),
    ] {
        let error =
            format!("square:9x9:prim:enter-leave:{options}").parse::<MazeRecipe>().unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn what_a_grid_cannot_have_is_refused() {
    let error = |line: &str| Maze::new(&line.parse().unwrap()).unwrap_err();
    let of = |options| error(&format!("square:9x9:prim:enter-leave:{options}:1"));
    assert!(matches!(of("rooms-4294967295"), BuildError::TooManyRooms { fit: 4, .. }));
    assert!(matches!(
        of("to-10.1"),
        BuildError::NoSuchEnd { place: Place { row: 9, column: 0 }, .. }
    ));
    assert_eq!(of("from-centre:to-5.5"), BuildError::EndsMeet);
    assert_eq!(of("rooms-4:weave-50"), BuildError::NoPlaceToCross);
    assert_eq!([of("mask-aj2lj"), of("paint:mask-aj2lj")], [const { BuildError::MaskInPieces }; 2]);
    let huge = error("square:60000x60000:prim:enter-leave:mask-a138461538m:1");
    assert!(matches!(huge, BuildError::TooManyCells { .. }));
}
