use meikyuu_core::{
    Algorithm, BuildError, Cell, Grid, Limits, Maze, Mulberry32, Passages, Place, Rating, Shape,
    Size, SizeClass, Stencil, Tiling,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::oracle::placing::Placed;
use crate::oracle::{self, Joins};
use crate::{any_maze, fixture, indexes, maze, seeded, size_of};

fn pairs_of(joins: &Joins) -> Vec<(usize, usize)> {
    let ends =
        joins.iter().enumerate().flat_map(|(cell, far)| far.iter().map(move |&far| (cell, far)));
    let mut pairs: Vec<_> = ends.filter(|(one, other)| one < other).collect();
    pairs.sort_unstable();
    pairs
}

fn assert_same_passages(passages: &Passages, joins: &Joins) {
    let pairs: Vec<_> = passages.pairs().map(|(one, other)| (one.index(), other.index())).collect();
    assert_eq!(pairs, pairs_of(joins));
    assert!(passages.is_perfect());
}

fn assert_same_grid(grid: &Grid, expected: &oracle::grid::Grid) {
    let sides = |cell| grid.sides(cell).map(|far| far.map(Cell::index)).collect::<Vec<_>>();
    assert_eq!(grid.cells().map(sides).collect::<Vec<_>>(), expected.sides);
    assert_eq!(
        grid.cells().map(|cell| indexes(grid.neighbours(cell))).collect::<Joins>(),
        expected.neighbours()
    );
    assert_eq!(indexes(grid.boundary()), expected.boundary());
    assert_eq!(grid.centre().index(), expected.centre);
    let near = |one: f64, other: f64| (one - other).abs() < 1e-12;
    for (cell, &(x, y)) in grid.cells().zip(&expected.middles) {
        let middle = grid.middle(cell).unwrap();
        assert!(near(middle.x, x) && near(middle.y, y), "the middle of {cell}");
    }
    let (min, max) = (grid.bounds().min, grid.bounds().max);
    assert!([min.x, min.y, max.x, max.y].into_iter().zip(expected.bounds).all(|(a, b)| near(a, b)));
}

pub(crate) fn assert_as_the_oracle_builds_it(maze: &Maze) {
    let recipe = maze.recipe();
    let grid = oracle::grid::of_shape(recipe.shape(), recipe.size());
    assert_same_grid(maze.grid(), &grid);
    let stream = &mut Mulberry32::new(recipe.seed());
    let joins = oracle::carving::carve(&grid, recipe.algorithm(), stream);
    assert_same_passages(maze.passages(), &joins);

    let placed = oracle::placing::place(&grid, &joins, recipe.mode(), stream);
    let (start, goal, keys) =
        (maze.start().index(), maze.goal().index(), indexes(maze.keys().to_vec()));
    let doors = [maze.entrance(), maze.exit()].map(|door| door.map(|door| door.side));
    assert_eq!(Placed { start, goal, doors, keys }, placed);
    assert!(maze.entrance().is_none_or(|door| door.cell == maze.start()));
    assert!(maze.exit().is_none_or(|door| door.cell == maze.goal()));
    assert_eq!(indexes(maze.solution().to_vec()), oracle::path(&joins, start, goal));

    let m = maze.measure();
    let figures = [
        m.dead_ends,
        m.junctions,
        m.solution,
        m.decisions,
        m.branches,
        m.longest_branch,
        m.wasted,
        m.detour,
        m.effort as u32,
    ];
    assert_eq!(figures.map(|figure| figure as usize), oracle::placing::figures(&joins, &placed));
    let share =
        |count| joins.iter().filter(|far| far.len() == count).count() as f64 / joins.len() as f64;
    assert_eq!((m.cells as usize, m.dead_end_share, m.river), (joins.len(), share(1), share(2)));
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn small_mazes_are_those_of_the_oracle(maze in any_maze(10)) {
        assert_as_the_oracle_builds_it(&maze);
    }

    #[test]
    fn any_mask_is_cut_and_carved_as_the_oracle_does(
        tiling in select(Tiling::ALL),
        (width, height, density) in (1..12_u32, 1..12_u32, 5..11_u32),
        algorithm in select(Algorithm::ALL),
        seed in any::<u32>(),
    ) {
        let keep = |Place { row, column }| Mulberry32::new(!seed).peek(row * width + column) % 10 < density;
        let Ok(mask) = Stencil::new(tiling).cells(width, height, keep) else { return Ok(()) };
        let inside = |column, row| mask.contains(Place { row: row as u32, column: column as u32 });
        let expected = oracle::grid::masked(tiling, width.into(), height.into(), inside);
        let (cells, grid) = (mask.cell_count(), Grid::from_mask(&mask, Limits::DEFAULT).unwrap());
        assert_same_grid(&grid, &expected);
        let [mut ours, mut theirs] = [seed; 2].map(Mulberry32::new);
        let carved = grid.carve(algorithm, &mut ours);
        if algorithm == Algorithm::Eller && (tiling != Tiling::Square || cells < width * height) {
            prop_assert_eq!(carved.unwrap_err(), BuildError::EllerNeedsSquare);
        } else {
            assert_same_passages(&carved.unwrap(), &oracle::carving::carve(&expected, algorithm, &mut theirs));
            prop_assert_eq!(ours, theirs);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn larger_mazes_are_those_of_the_oracle(maze in any_maze(32)) {
        assert_as_the_oracle_builds_it(&maze);
    }

    #[test]
    fn the_walk_takes_every_key_in_the_fewest_steps(maze in any_maze(20)) {
        let (walk, measure) = (maze.walk(), maze.measure());
        prop_assert_eq!((walk[0], walk[walk.len() - 1]), (maze.start(), maze.goal()));
        prop_assert!(walk.windows(2).all(|step| maze.passages().are_joined(step[0], step[1])));
        prop_assert!(maze.keys().iter().all(|key| walk.contains(key)));
        prop_assert_eq!(walk.len() as u32, measure.solution + measure.detour);
        let mut drawn = maze.solution().to_vec();
        for (near, far) in maze.detours() {
            prop_assert!(drawn.contains(&near) && !drawn.contains(&far) && walk.contains(&far));
            drawn.push(far);
        }
    }
}

#[test]
fn the_rows_that_meikyuu_published_match() {
    let rows = fixture("reference/mazes.tsv");
    assert!(rows.lines().count() > 40);
    for row in rows.lines().skip(1) {
        let recipe = row.split('\t').next().unwrap();
        let measure = maze(recipe).measure();
        assert_eq!(format!("{recipe}\t{}\t{}", measure.effort, measure.cells), row);
    }
}

#[test]
fn a_loop_or_a_gap_is_not_perfect_and_distances_still_hold() {
    let grid = Grid::new(Shape::Square, size_of(Shape::Square, 3, 2)).unwrap();
    let mut passages = grid.carve(Algorithm::Prim, &mut Mulberry32::new(1)).unwrap();
    let mut set = |pairs: &[(u32, u32)], joined| {
        for &(one, other) in pairs {
            assert!(passages.set_joined(Cell::new(one), Cell::new(other), joined));
        }
        (passages.is_perfect(), passages.distances(Cell::new(0)))
    };
    let every_pair = [(0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)];
    assert_eq!(set(&every_pair, true), (false, [0, 1, 2, 1, 2, 3].map(Some).to_vec()));
    // As many passages as a perfect maze has, but a loop on the left and a piece cut off.
    assert_eq!(
        set(&[(2, 1), (5, 4)], false),
        (false, vec![Some(0), Some(1), None, Some(1), Some(2), None])
    );
    set(&[(0, 1)], false);
    assert_eq!(set(&[(1, 2)], true), (true, [0, 3, 4, 1, 2, 5].map(Some).to_vec()));
    assert!(!passages.set_joined(Cell::new(2), Cell::new(3), true));
    assert!(!passages.set_joined(Cell::new(9), Cell::new(8), true));
    assert_eq!(passages.distances(Cell::new(6)), [None; 6]);
}

#[test]
fn ratings_and_size_classes_change_where_they_should() {
    use meikyuu_core::Kind::{Arrows, Maze, Mixed};
    let cases = [
        (Maze, 0, 1),
        (Maze, 9, 1),
        (Maze, 10, 3),
        (Maze, 220, 50),
        (Maze, 221, 51),
        (Maze, 5400, 100),
    ];
    let others = [
        (Maze, u64::MAX, 100),
        (Arrows, 8, 1),
        (Arrows, 427, 87),
        (Mixed, 30, 1),
        (Mixed, 591, 85),
    ];
    for (kind, effort, rating) in cases.into_iter().chain(others) {
        assert_eq!(Rating::of(kind, effort).get(), rating, "{kind} {effort}");
    }
    let classes = [149, 150, 799, 800, 3999, 4000].map(|cells| SizeClass::of(cells).name());
    assert_eq!(classes, ["small", "medium", "medium", "large", "large", "huge"]);
}

#[test]
fn rectangles_of_any_proportions_are_carved_as_the_oracle_carves_them() {
    let algorithms = [Algorithm::Growing, Algorithm::Prim, Algorithm::Kruskal, Algorithm::Wilson];
    for (width, height) in [(1, 2), (2, 1), (1, 40), (40, 1), (2, 33), (32, 2), (8, 4), (61, 47)] {
        let grid = crate::whole_grid(Tiling::Square, width, height);
        let plain = oracle::grid::of_shape(Shape::Square, Size::Rectangle { width, height });
        for (seed, algorithm) in (0..12).zip(algorithms.into_iter().cycle()) {
            let (mut ours, mut theirs) = (Mulberry32::new(seed), Mulberry32::new(seed));
            let joins = oracle::carving::carve(&plain, algorithm, &mut theirs);
            assert_same_passages(&grid.carve(algorithm, &mut ours).unwrap(), &joins);
            assert_eq!(ours, theirs, "the draws of {algorithm} on {width}x{height}");
        }
    }
}
