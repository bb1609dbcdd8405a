use meikyuu_core::{ArrowId, ArrowPuzzle, ArrowRecipe, BuildError, Cell, Limits, Point};
use proptest::prelude::*;

use crate::oracle::{Oracle, PlainArrow};
use crate::{any_recipe, puzzle, seeded};

fn plain(puzzle: &ArrowPuzzle) -> Vec<PlainArrow> {
    let arrows = puzzle.arrows().map(|arrow| PlainArrow {
        cells: arrow.cells().map(Cell::number).collect(),
        direction: arrow.direction().number() as usize,
        locked: arrow.is_locked(),
    });
    arrows.collect()
}

fn indexes(ids: impl IntoIterator<Item = ArrowId>) -> Vec<usize> {
    ids.into_iter().map(ArrowId::index).collect()
}

/// The puzzle, once it is checked. `None` if the oracle has none either.
pub(crate) fn as_the_oracle_builds_it(recipe: &ArrowRecipe) -> Option<ArrowPuzzle> {
    let (built, oracle) = (ArrowPuzzle::new(recipe), Oracle::build(recipe));
    assert_eq!(built.is_ok(), oracle.is_some());
    let (puzzle, oracle) = built.ok().zip(oracle)?;
    assert_eq!(plain(&puzzle), oracle.arrows);
    for (id, arrow) in puzzle.arrows().enumerate() {
        let ray: Vec<u32> = arrow.ray().map(Cell::number).collect();
        assert_eq!(ray, oracle.ray(&oracle.arrows[id]));
        assert_eq!(indexes(arrow.blockers()), oracle.blockers(id));
    }
    let rounds = oracle.rounds();
    assert_eq!(puzzle.rounds().into_iter().map(indexes).collect::<Vec<_>>(), rounds);

    let measures = puzzle.measure();
    let lengths = oracle.arrows.iter().map(|arrow| arrow.cells.len() as u32);
    assert_eq!(measures.cells, lengths.clone().sum::<u32>());
    assert_eq!(Some(measures.longest), lengths.max());
    assert_eq!(measures.rounds as usize, rounds.len());
    assert_eq!(measures.free as usize, rounds[0].len());
    assert_eq!((measures.free + measures.blocked) as usize, oracle.arrows.len());
    Some(puzzle)
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn arrows_locks_rays_and_rounds_are_those_of_the_oracle(recipe in any_recipe()) {
        as_the_oracle_builds_it(&recipe);
    }
}

#[test]
fn efforts_are_those_that_meikyuu_published() {
    let rows = include_str!("../../../../fixtures/reference/arrows.tsv").lines().skip(1);
    assert!(rows.clone().count() >= 20);
    for (recipe, effort) in rows.map(|row| row.split_once('\t').unwrap()) {
        assert_eq!(puzzle(recipe).measure().effort.to_string(), effort, "{recipe}");
    }
}

#[test]
fn what_cannot_be_built_is_a_named_error() {
    let error = |recipe: &str| ArrowPuzzle::new(&recipe.parse().unwrap()).unwrap_err();
    assert!(matches!(
        error("heart:64:5:1"),
        BuildError::TooManyArrowCells { cells: 4096, limit: 4000, .. }
    ));
    assert!(matches!(
        error("square:4294967295x4294967295:5:1"),
        BuildError::TooManyArrowCells { cells: 18_446_744_065_119_617_025, limit: 4000, .. }
    ));
    assert!(matches!(error("cross:2:5:1"), BuildError::TooFewCells { cells: 0, .. }));
    assert!(matches!(
        error("square:3x3:4:5007:4294967295"),
        BuildError::TooFewLockable { locks: u32::MAX, lockable: 0..9, .. }
    ));
}

#[test]
fn thin_boards_and_endless_arrows_build_at_a_large_size() {
    for recipe in
        ["square:2x50000:1:1:3", "square:50000x2:4294967295:1:3", "ring:200:4294967295:1:3"]
    {
        let puzzle = ArrowPuzzle::new_within(&recipe.parse().unwrap(), Limits::LARGE).unwrap();
        assert_eq!(puzzle.solution().len(), puzzle.arrows().len(), "{recipe}");
        assert_eq!(puzzle.arrows().filter(|arrow| arrow.is_locked()).count(), 3, "{recipe}");
    }
}

#[test]
fn geometry_finds_each_cell_and_nothing_off_the_board() {
    let puzzle = puzzle("square:7x4:3:1");
    assert_eq!(puzzle.bounds().max, Point::new(7.0, 4.0));
    for cell in puzzle.picture() {
        assert_eq!(puzzle.cell_at(puzzle.middle(cell).unwrap()), Some(cell));
    }
    let corners: Vec<Point> = puzzle.outline(Cell::new(8)).map(|edge| edge.start()).collect();
    assert_eq!(corners, [(1., 1.), (2., 1.), (2., 2.), (1., 2.)].map(|(x, y)| Point::new(x, y)));
    for (x, y) in [(-0.1, 1.0), (7.0, 1.0), (1.0, 4.0), (f64::NAN, 1.0), (1.0, f64::INFINITY)] {
        assert_eq!(puzzle.cell_at(Point::new(x, y)), None);
    }
    let outside = Cell::new(28);
    assert_eq!((puzzle.middle(outside), puzzle.outline(outside).count()), (None, 0));
    assert!(puzzle.arrow_on(outside).is_none() && puzzle.arrow(ArrowId::new(99)).is_none());
}
