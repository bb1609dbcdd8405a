use cable_core::{
    Board, BoardError, Cable, Cell, Difficulty, End, Endpoint, Piece, Point, Rotation,
    ScrambleError, Side, Tile, daily_seed,
};
use seeded_rng::{Mulberry32, fnv1a};

use crate::{cells, filled, generated, oracle, random_board};

fn ports(tile: Tile) -> String {
    Side::ALL
        .iter()
        .map(|&side| tile.cable_at(side).map_or("-", |cable| &cable.name()[..1]))
        .collect()
}

#[test]
fn pieces_have_their_ports_and_turn_clockwise() {
    let at = |by| {
        Piece::ALL.iter().map(|&piece| ports(Tile::new(piece, by))).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(at(Rotation::Zero), "r-r- b-b- rr-- bb-- r-rr b-bb rrbb rbrb");
    assert_eq!(at(Rotation::Quarter), "-r-r -b-b -rr- -bb- rr-r bb-b brrb brbr");
}

#[test]
fn names_and_degrees_read_as_people_type_them() {
    assert_eq!(" RED-t ".parse(), Ok(Piece::RedT));
    assert_eq!(
        ["-90", " 630°", "+270"].map(str::parse),
        [const { Ok(Rotation::ThreeQuarters) }; 3]
    );
    assert!(
        ["45", "", "ninety", "9".repeat(30).as_str()]
            .iter()
            .all(|text| text.parse::<Rotation>().is_err())
    );
    let error = "up".parse::<Side>().unwrap_err().to_string();
    assert_eq!(error, r#""up" is no side: use one of top, right, bottom, left"#);
}

#[test]
fn reachable_and_connected_follow_the_rules() {
    let (mut random, mut connected) = (Mulberry32::new(4), 0);
    for _ in 0..5000 {
        let board = random_board(3, 4, &mut random);
        for &cable in Cable::ALL {
            assert!(board.reachable(cable).cells().eq(oracle::reachable(&board, cable)));
            assert_eq!(
                board.is_connected(cable),
                !oracle::standing_paths(&board, cable).is_empty()
            );
            connected += u32::from(board.is_connected(cable));
        }
    }
    assert!(connected > 500, "{connected}");
}

#[test]
fn the_empty_board_and_the_demo() {
    let (empty, demo) = (Board::empty(3, 2).unwrap(), Board::demo());
    assert_eq!(
        empty.endpoint(Cable::Red, End::Entry),
        Endpoint::new(Cell::new(3, 1), Side::Bottom)
    );
    assert_eq!(empty.endpoint(Cable::Blue, End::Exit), Endpoint::new(Cell::new(1, 2), Side::Top));
    assert!(empty.is_connected(Cable::Red) && !empty.is_connected(Cable::Blue));
    assert!(!demo.is_connected(Cable::Red) && !demo.is_connected(Cable::Blue));
    assert_eq!(oracle::routings_by_rotation(&demo).into_values().collect::<Vec<_>>(), [3]);
}

#[test]
fn bad_sizes_and_cells_are_refused() {
    for (rows, cols) in [(0, 1), (1, 257), (u32::MAX, u32::MAX)] {
        assert!(matches!(Board::empty(rows, cols), Err(BoardError::Size { .. })));
    }
    let tile = Tile::new(Piece::RedT, Rotation::Zero);
    let ragged = Board::from_rows(&[vec![tile; 2], vec![tile; 3]]);
    assert!(matches!(ragged, Err(BoardError::Ragged { row: 2, found: 3, expected: 2, .. })));

    let mut board = Board::demo();
    for cell in
        [(0, 1), (1, 0), (4, 1), (1, 3), (u32::MAX, u32::MAX)].map(|(row, col)| Cell::new(row, col))
    {
        assert!(board.turn(cell, Rotation::Half).is_err() && board.set_tile(cell, tile).is_err());
        assert!(board.set_endpoint(Cable::Red, End::Exit, Endpoint::new(cell, Side::Top)).is_err());
        assert_eq!(
            (board.tile(cell), board.middle(cell), board.outline(cell).count()),
            (None, None, 0)
        );
        assert!(
            board.adjacent(cell, Side::Top).is_none()
                && !board.reachable(Cable::Blue).contains(cell)
        );
    }
    assert_eq!(board, Board::demo());
}

#[test]
fn the_origin_lasts_until_a_piece_or_endpoint_changes() {
    let mut level = generated(5, 5, Difficulty::Easy, 7).scrambled(1).unwrap();
    let (cell, tile) = level.tiles().find(|(_, tile)| tile.piece() != Piece::RedT).unwrap();
    level.set_tile(cell, tile.turned(Rotation::Half)).unwrap();
    level.set_endpoint(Cable::Red, End::Exit, level.endpoint(Cable::Red, End::Exit)).unwrap();
    assert_eq!(level.origin().map(|origin| (origin.generator(), origin.seed())), Some((1, 7)));

    let mut moved = level.clone();
    moved.set_endpoint(Cable::Red, End::Exit, Endpoint::new(cell, Side::Left)).unwrap();
    level.set_tile(cell, Tile::new(Piece::RedT, Rotation::Zero)).unwrap();
    assert_eq!((level.origin(), moved.origin()), (None, None));
}

#[test]
fn scrambling_fails_only_if_no_rotation_parts_both_cables() {
    let (mut random, mut failures) = (Mulberry32::new(5), 0);
    let is_apart =
        |board: &Board| !board.is_connected(Cable::Red) && !board.is_connected(Cable::Blue);
    for (seed, cols) in (0..20_000).zip([1, 2].into_iter().cycle()) {
        let mut board = random_board(1, cols, &mut random);
        match board.scrambled(seed) {
            Ok(scrambled) => assert!(is_apart(&scrambled)),
            Err(error) => {
                assert_eq!(error, ScrambleError::AlwaysConnected);
                failures += 1;
                for count in 1..=16 {
                    assert!(!is_apart(&board));
                    board
                        .turn(
                            Cell::new(1, if count % 4 == 0 { cols } else { 1 }),
                            Rotation::Quarter,
                        )
                        .unwrap();
                }
            }
        }
    }
    assert!(failures > 10, "{failures}");
}

#[test]
fn geometry_finds_each_cell_again() {
    let board = filled(3, 5, Piece::RbCross);
    assert_eq!((board.bounds().width(), board.bounds().height()), (5.0, 3.0));
    for cell in cells(&board) {
        assert_eq!(board.cell_at(board.middle(cell).unwrap()), Some(cell));
        assert_eq!(board.cell_at(board.outline(cell).next().unwrap()), Some(cell));
    }
    for (x, y) in [(-0.1, 1.0), (5.0, 1.0), (1.0, 3.0), (f64::NAN, 1.0)] {
        assert_eq!(board.cell_at(Point { x, y }), None);
    }
}

#[test]
fn the_daily_seed_hashes_the_date() {
    assert_eq!(daily_seed("2026-3-4".parse().unwrap()), fnv1a("asobi:1:2026-03-04:cable"));
}
