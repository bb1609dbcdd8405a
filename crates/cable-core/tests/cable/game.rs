use std::collections::BTreeSet;

use cable_core::{
    Board, Budget, Cable, Cell, Difficulty, Game, Move, Piece, Record, ReplayError, Rotation,
    Status, Turn, Unavailable,
};
use seeded_rng::{Mulberry32, Stream};

use crate::{cells, filled, generated, oracle, random_board};

#[test]
fn each_change_tells_exactly_what_changed() {
    let (mut random, mut lit, mut darkened) = (Mulberry32::new(6), 0, 0);
    for _ in 0..150 {
        let mut game = Game::new(random_board(4, 4, &mut random));
        for _ in 0..100 {
            let cell = *random.pick(&cells(game.board())).unwrap();
            let action = match random.below(20) {
                0 => Move::Reset,
                1..5 => Move::Undo,
                _ => Move::Turn(Turn::new(cell, *random.pick(Rotation::ALL).unwrap())),
            };
            let (before, record) = (game.board().clone(), game.record());
            let Ok(change) = game.play(action) else {
                assert_eq!((game.board(), game.record()), (&before, record));
                continue;
            };
            let mut turned = before.clone();
            change.turned().iter().for_each(|turn| turned.turn(turn.cell(), turn.by()).unwrap());
            assert_eq!(&turned, game.board());
            for &cable in Cable::ALL {
                let [was, is] = [&before, &turned].map(|board| oracle::reachable(board, cable));
                assert!(game.reachable(cable).cells().eq(is.iter().copied()));
                assert_eq!(BTreeSet::from_iter(change.lit(cable).to_vec()), &is - &was);
                assert_eq!(BTreeSet::from_iter(change.darkened(cable).to_vec()), &was - &is);
                lit += change.lit(cable).len();
                darkened += change.darkened(cable).len();
            }
            assert_eq!(game.status() == Status::Solved, turned.is_solved());
        }
        assert_eq!(Game::replay(&game.record()).unwrap().board(), game.board());
    }
    assert!(lit > 500 && darkened > 500, "{lit} cells were lit, and {darkened} put out");
}

#[test]
fn hints_win_and_a_won_game_can_only_go_back() {
    let level = generated(12, 12, Difficulty::Hard, 1);
    let mut game = Game::new(level.clone());
    assert_eq!(game.play(Move::Undo), Err(Unavailable::NothingToUndo));
    while let Ok(Some(hint)) = game.hint() {
        game.play(Move::Turn(hint)).unwrap();
    }
    assert_eq!((game.status(), game.hint()), (Status::Solved, Ok(None)));
    assert_eq!(game.play(Move::tap(Cell::new(1, 1))), Err(Unavailable::Solved));
    assert_eq!(game.after(Move::Undo).unwrap().status(), Status::Playing);
    assert_eq!(game.after(Move::Reset).unwrap().record(), Record::new(level, vec![]));
}

#[test]
fn replay_names_the_first_bad_turn() {
    let turns = [1, 9, 10].map(|row| Turn::new(Cell::new(row, 1), Rotation::Quarter));
    let mut record = Record::new(Board::demo(), turns.to_vec());
    assert_eq!(
        Game::replay(&record).unwrap_err().to_string(),
        "turn 2 cannot be played: row 9, col 1 is off the board: rows are 1 to 3 and columns 1 to 2"
    );
    record.version = 2;
    assert!(matches!(Game::replay(&record), Err(ReplayError::Version { found: 2, .. })));
}

#[test]
fn a_record_that_floods_the_board_again_and_again_runs_out_of_budget() {
    let mut board = filled(200, 1, Piece::RedStraight);
    board.turn(Cell::new(1, 1), Rotation::Quarter).unwrap();
    let record = Record::new(board, vec![Turn::new(Cell::new(200, 1), Rotation::Quarter); 1000]);
    assert!(Game::replay(&record).is_ok());
    let error = Game::replay_within(&record, Budget::new(10_000)).unwrap_err();
    assert!(matches!(error, ReplayError::OutOfBudget { number: 20..30, .. }), "{error}");
}
