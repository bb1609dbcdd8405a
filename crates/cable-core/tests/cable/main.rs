//! The cable engine against slow, plain oracles.

mod board;
mod expert;
mod game;
mod generator;
mod golden;
mod oracle;
mod soak;
mod solver;
#[cfg(feature = "serde")]
mod wire;

use cable_core::{
    Board, Cable, Cell, Difficulty, End, Endpoint, Piece, Rotation, Settings, Side, Tile,
};
use seeded_rng::{Mulberry32, Stream};

fn generated(rows: u32, cols: u32, difficulty: Difficulty, seed: u32) -> Board {
    Settings::new(rows, cols)
        .unwrap()
        .with_difficulty(difficulty)
        .unwrap()
        .with_seed(seed)
        .generate()
}

/// Mostly pieces that leave many ways open, with endpoints on any side of any cell.
fn random_board(rows: u32, cols: u32, random: &mut Mulberry32) -> Board {
    let open = [Piece::RedT, Piece::BlueT, Piece::RbCorners, Piece::RbCorners, Piece::RbCross];
    let pieces = if random.below(3) == 0 { Piece::ALL } else { &open };
    let mut board = Board::empty(rows, cols).unwrap();
    for cell in cells(&board) {
        let tile = Tile::new(*random.pick(pieces).unwrap(), *random.pick(Rotation::ALL).unwrap());
        board.set_tile(cell, tile).unwrap();
    }
    for &cable in Cable::ALL {
        for &end in End::ALL {
            let mut places = cells(&board);
            random.shuffle(&mut places);
            places.sort_by_key(|&cell| board.tile(cell).unwrap().ports(cable).is_empty());
            board
                .set_endpoint(
                    cable,
                    end,
                    Endpoint::new(places[0], *random.pick(Side::ALL).unwrap()),
                )
                .unwrap();
        }
    }
    board
}

fn filled(rows: usize, cols: usize, piece: Piece) -> Board {
    Board::from_rows(&vec![vec![Tile::new(piece, Rotation::Zero); cols]; rows]).unwrap()
}

fn cells(board: &Board) -> Vec<Cell> {
    board.tiles().map(|(cell, _)| cell).collect()
}
