use cable_core::{
    Board, Budget, Cable, Cell, End, Endpoint, HintError, Piece, Rotation, Routing, Routings, Side,
    SolveError, Tile,
};
use seeded_rng::{Mulberry32, Stream};

use crate::oracle::{self, Paths};
use crate::{cells, filled, random_board};

fn paths(routing: &Routing) -> Paths {
    [Cable::Red, Cable::Blue].map(|cable| routing.path(cable).to_vec())
}

fn found(board: &Board) -> Vec<Routing> {
    match board.routings().unwrap() {
        Routings::None => vec![],
        Routings::One(only) => vec![only],
        Routings::Several(first, second) => {
            assert_ne!(paths(&first), paths(&second));
            vec![first, second]
        }
    }
}

/// Returns the count, up to 2.
fn compare_with_every_rotation(board: &Board) -> usize {
    let (truth, found) = (oracle::routings_by_rotation(board), found(board));
    assert_eq!(found.len(), truth.len().min(2), "{board:?}");
    assert!(oracle::routings_by_path(board).iter().eq(truth.keys()), "{board:?}");
    for routing in &found {
        assert_eq!(truth.get(&paths(routing)), Some(&routing.measure().turns), "{board:?}");
        let mut turned = board.clone();
        routing.turns().iter().for_each(|turn| turned.turn(turn.cell(), turn.by()).unwrap());
        assert_eq!(&turned, routing.solved());
        for &cable in Cable::ALL {
            assert!(oracle::standing_paths(&turned, cable).contains(&routing.path(cable).to_vec()));
        }
    }
    found.len()
}

fn compare_with_every_path(board: &Board) -> usize {
    let (truth, found) = (oracle::routings_by_path(board), found(board));
    assert_eq!(found.len(), truth.len().min(2), "{board:?}");
    assert!(found.iter().all(|routing| truth.contains(&paths(routing))), "{board:?}");
    assert!(found.iter().all(|routing| routing.solved().is_solved()), "{board:?}");
    found.len()
}

#[test]
fn every_board_of_two_cells_agrees_with_brute_force() {
    let ports: Vec<_> =
        (0..8).map(|n| Endpoint::new(Cell::new(1, 1 + n / 4), Side::ALL[n as usize % 4])).collect();
    let mut solvable = 0;
    for pair in 0..64 {
        let row = [pair / 8, pair % 8].map(|piece| Tile::new(Piece::ALL[piece], Rotation::Zero));
        let mut board = Board::from_rows(&[row]).unwrap();
        // By symmetry, red may as well enter the first cell.
        for places in 0..8 * 8 * 8 * 4 {
            for digit in 0..4 {
                let port = ports[(places >> (9 - 3 * digit)) % 8];
                board.set_endpoint(Cable::ALL[digit / 2], End::ALL[digit % 2], port).unwrap();
            }
            solvable += compare_with_every_rotation(&board);
        }
    }
    assert!(solvable > 5000, "{solvable}");
}

#[test]
fn small_random_boards_agree_with_brute_force() {
    let (mut random, mut counts) = (Mulberry32::new(1), [0; 3]);
    for (rows, cols, boards) in
        [(1, 1, 500), (4, 1, 500), (2, 2, 2000), (2, 3, 800), (3, 2, 800), (3, 3, 12)]
    {
        for _ in 0..boards {
            counts[compare_with_every_rotation(&random_board(rows, cols, &mut random))] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 25), "{counts:?}");
}

#[test]
fn larger_random_boards_agree_with_a_plain_search() {
    let (mut random, mut counts) = (Mulberry32::new(2), [0; 3]);
    for side in [3, 4, 5, 6].repeat(600) {
        counts[compare_with_every_path(&random_board(side, side, &mut random))] += 1;
    }
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}

#[test]
fn the_routing_ignores_rotations_and_hints_solve_the_board() {
    let (mut random, mut solvable, mut hints) = (Mulberry32::new(3), 0, 0);
    for seed in 0..1500 {
        let mut board = random_board(4, 5, &mut random);
        let Some(routing) = board.routing().unwrap() else {
            assert_eq!(board.hint(), Err(HintError::NoRouting));
            continue;
        };
        board = board.scrambled(seed).unwrap();
        assert!(!board.is_solved());
        solvable += 1;
        assert_eq!(paths(&found(&board)[0]), paths(&routing));
        for _ in 0..routing.measure().length {
            let Some(hint) = board.hint().unwrap() else { break };
            board.turn(hint.cell(), hint.by()).unwrap();
            hints += 1;
        }
        assert!(board.is_solved());
        assert_eq!(board.hint(), Ok(None));
    }
    assert!(solvable > 50 && hints > 4 * solvable, "{solvable} boards took {hints} hints");
}

#[test]
fn decoys_are_the_cells_off_the_routing_that_the_graph_reaches() {
    let tile = |piece| Tile::new(piece, Rotation::Zero);
    let mut board = Board::from_rows(&[
        [Piece::RedStraight, Piece::RedStraight, Piece::RedT, Piece::BlueStraight].map(tile),
        [Piece::RedT, Piece::RedStraight, Piece::RedStraight, Piece::BlueT].map(tile),
    ])
    .unwrap();
    board.turn(Cell::new(1, 1), Rotation::Quarter).unwrap();
    let measure = found(&board)[0].measure();
    assert_eq!([measure.length, measure.turns, measure.shared, measure.decoys], [4, 1, 0, 2]);
}

/// Two-colour corners let the cables touch but never cross, which only a long search finds out.
#[test]
fn a_search_that_runs_out_says_so() {
    let mut board = filled(15, 15, Piece::RbCorners);
    for (cable, end, row, col, side) in [
        (Cable::Red, End::Entry, 15, 7, Side::Bottom),
        (Cable::Red, End::Exit, 1, 8, Side::Top),
        (Cable::Blue, End::Entry, 8, 1, Side::Left),
        (Cable::Blue, End::Exit, 9, 15, Side::Right),
    ] {
        board.set_endpoint(cable, end, Endpoint::new(Cell::new(row, col), side)).unwrap();
    }
    let error = board.routings_within(Budget::new(10_000)).unwrap_err();
    assert!(matches!(error, SolveError::OutOfBudget { budget, .. } if budget.units() == 10_000));
    assert_eq!(board.hint_within(Budget::new(10_000)), Err(HintError::Solve(error)));
}

#[test]
fn the_largest_board_is_solved_on_a_small_stack() {
    let mut board = filled(256, 256, Piece::RedT);
    for row in 1..=256 {
        board.set_tile(Cell::new(row, 256), Tile::new(Piece::BlueT, Rotation::Quarter)).unwrap();
    }
    let solve = move || {
        let routings = found(&board);
        (routings.len(), routings[1].solved().is_solved(), routings[0].measure().decoys)
    };
    let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(solve).unwrap();
    assert_eq!(thread.join().unwrap(), (2, true, 256 * 254));
}

/// Each cable alone has countless ways to the port that both want.
#[test]
fn a_clash_at_the_exits_is_found_at_once() {
    let mut board = filled(40, 40, Piece::RbCorners);
    let corner = Endpoint::new(Cell::new(1, 1), Side::Top);
    board.set_endpoint(Cable::Blue, End::Exit, corner).unwrap();
    board
        .set_endpoint(Cable::Blue, End::Entry, Endpoint::new(Cell::new(40, 39), Side::Bottom))
        .unwrap();
    assert!(Cable::ALL.iter().all(|&cable| {
        let entry = board.endpoint(cable, End::Entry);
        oracle::graph_reach(&board, cable, vec![(entry.cell(), entry.side())])
            .iter()
            .any(|at| at.0 == corner.cell())
    }));
    assert_eq!(board.routings_within(Budget::new(500_000)), Ok(Routings::None));
}

/// Boards of two-colour tiles alone outlast the first search, so the others get their turns.
#[test]
fn boards_of_two_colour_tiles_agree_with_a_plain_search() {
    let (mut random, mut counts) = (Mulberry32::new(7), [0; 3]);
    for _ in 0..200 {
        let mut board = random_board(6, 6, &mut random);
        for cell in cells(&board) {
            let piece = if random.below(3) == 0 { Piece::RbCross } else { Piece::RbCorners };
            board.set_tile(cell, Tile::new(piece, Rotation::Zero)).unwrap();
        }
        counts[compare_with_every_path(&board)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 2), "{counts:?}");
}
