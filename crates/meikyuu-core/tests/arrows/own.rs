//! Boards of a caller's own arrows, and the recipe that holds one.

use meikyuu_core::Direction::{self, Down, Left, Right, Up};
use meikyuu_core::{
    ArrowError, ArrowGame, ArrowId, ArrowMove, ArrowPuzzle, ArrowRecipe, ArrowStatus, BuildError,
    Cell, MixedGame, MixedPuzzle,
};
use proptest::prelude::*;

use crate::{any_puzzle, puzzle, seeded};

fn board(arrows: &[(&[u32], Direction)]) -> Result<ArrowPuzzle, BuildError> {
    let add = |board: meikyuu_core::ArrowBuilder, (cells, direction): &(&[u32], Direction)| {
        board.with_arrow(cells.iter().copied().map(Cell::new), *direction, false)
    };
    arrows.iter().fold(ArrowPuzzle::builder(3, 3), add).build()
}

#[test]
fn an_error_names_the_arrow() {
    for (arrows, message) in [
        (&[][..], "the board has no arrow"),
        (&[(&[0][..], Up), (&[], Up)], "arrow 1 has no cell"),
        (
            &[(&[8, 11], Down)],
            "arrow 0 is off the board: it has cell 11, and the board has 9, from 0",
        ),
        (&[(&[0], Up), (&[2, 3], Right)], "arrow 1 is broken: cell 3 is not beside cell 2"),
        (&[(&[0, 1], Up), (&[4, 1], Up)], "arrow 1 overlaps arrow 0 at cell 1"),
        (&[(&[0, 1, 0], Left)], "arrow 0 overlaps itself at cell 0"),
        (&[(&[0, 1], Left)], "the board cannot be cleared: arrow 0 points at itself"),
        (
            &[(&[1], Right), (&[2], Down), (&[8], Left), (&[6], Up), (&[3], Right), (&[5], Down)],
            "the board cannot be cleared: arrows 5, 2, 3 and 4 block each other",
        ),
    ] {
        assert_eq!(board(arrows).unwrap_err().to_string(), message);
    }
    let huge = ArrowPuzzle::builder(u32::MAX, u32::MAX).with_arrow([Cell::new(0)], Up, false);
    assert!(matches!(huge.build(), Err(BuildError::TooManyArrowCells { .. })));
}

#[test]
fn the_form_of_the_recipe_is_frozen() {
    let own = puzzle(" OWN1 : Arrows : 3x2 : 2DD3urrK ");
    let arrows = own
        .arrows()
        .map(|it| (it.cells().map(Cell::number).collect(), it.direction(), it.is_locked()));
    assert_eq!(
        arrows.collect::<Vec<_>>(),
        [(vec![2, 5], Down, false), (vec![3, 0, 1], Right, true)]
    );
    assert_eq!(own.recipe().to_string(), "own1:arrows:3x2:2dd3urrk");
    for damaged in ["2rr", "6u", "2", "u", "2x", "2kd", "", "2é"] {
        assert!(format!("own1:arrows:3x2:{damaged}").parse::<ArrowRecipe>().is_err(), "{damaged}");
    }
}

#[test]
fn own_halves_make_a_mixed_puzzle() {
    let recipe = "own1:arrows:3x2:2dd3urrk~own1:square:3x2:0:5:fg".parse().unwrap();
    let mut game = MixedGame::new(MixedPuzzle::new(&recipe).unwrap());
    game.solve();
    assert_eq!(MixedGame::replay(&game.record()).unwrap().arrows().arrows_left(), 0);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_order_of_the_ids_changes_nothing(puzzle in any_puzzle(), salt: u32) {
        let mut arrows: Vec<_> = puzzle.arrows().collect();
        arrows.sort_by_key(|arrow| (arrow.id().number() ^ salt).wrapping_mul(0x9e37_79b9));
        let empty = ArrowPuzzle::builder(puzzle.width(), puzzle.height());
        let own = arrows.iter().fold(empty, |board, it| board.with_arrow(it.cells(), it.direction(), it.is_locked()));
        let own = crate::puzzle(&own.build().unwrap().recipe().to_string());
        prop_assert_eq!(own.measure(), puzzle.measure());
        prop_assert!(own.arrows().zip(&arrows).all(|(own, it)| own.held_by().is_some() == it.held_by().is_some()));

        let (mut game, mut original) = (ArrowGame::new(own.clone()), ArrowGame::new(puzzle.clone()));
        prop_assert_eq!(game.solve().len(), original.solve().len());
        let mut game = ArrowGame::new(own.clone());
        _ = game.play(ArrowMove::Unlock);
        own.solution().into_iter().for_each(|arrow| _ = game.play(ArrowMove::Tap(arrow)));
        prop_assert_eq!((game.status(), game.mistakes()), (ArrowStatus::Cleared, 0));
        prop_assert_eq!(ArrowGame::replay(&game.record()).unwrap(), game);
    }

    #[test]
    fn a_board_is_refused_just_when_taking_free_arrows_gets_stuck(cells in prop::collection::btree_map(0..9_u32, 0..4_usize, 1..8)) {
        let arrows: Vec<(u32, Direction)> = cells.into_iter().map(|(cell, way)| (cell, Direction::ALL[way])).collect();
        let blocks = |(cell, direction): (u32, Direction), other: u32| match direction {
            Up => other % 3 == cell % 3 && other < cell,
            Down => other % 3 == cell % 3 && other > cell,
            Left => other / 3 == cell / 3 && other < cell,
            Right => other / 3 == cell / 3 && other > cell,
        };
        let mut left = arrows.clone();
        while let Some(free) = left.iter().position(|&it| !left.iter().any(|other| blocks(it, other.0))) {
            left.remove(free);
        }
        let given: Vec<_> = arrows.iter().map(|(cell, direction)| (std::slice::from_ref(cell), *direction)).collect();
        match board(&given) {
            Err(BuildError::Arrows(ArrowError::Blocked { arrows: ring, .. })) => {
                let of = |id: &ArrowId| arrows[id.index()];
                prop_assert!(ring.iter().zip(ring.iter().cycle().skip(1)).all(|(one, next)| blocks(of(one), of(next).0)));
                prop_assert!(!ring.is_empty() && !left.is_empty());
            }
            built => prop_assert!(built.is_ok() && left.is_empty()),
        }
    }
}
