//! A game server that never leaks the answer: a move a line in, the player's view a line out.
//!
//! ```text
//! cargo run -p jirai-core --features serde --example game_server
//! {"kind":"reveal","cell":0}
//! ```
//!
//! The game stays here, and only its `View` is sent. The mines are not dealt from a seed, because a
//! player could try all 2³² seeds against the opening and so learn the whole field.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io;

use jirai_core::{Board, BoardError, Cell, Game, Grade, Grid, Layout, Move};
use serde_json::json;

const SIDE: u32 = 9;
const MINES: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let board = Board::new(SIDE, SIDE, Grid::Square)?;
    let mut game = Game::from_layout(secret_layout(&board, board.centre())?);
    game.play(Move::Reveal(board.centre()))?;
    println!("{}", json!({ "view": game.view() }));

    let mut requests = io::stdin().lines();
    while !game.status().is_over()
        && let Some(request) = requests.next()
    {
        match serve(&mut game, &request?) {
            Ok(changed) => println!("{}", json!({ "changed": changed, "view": game.view() })),
            Err(refusal) => println!("{}", json!({ "error": refusal.to_string() })),
        }
    }
    // The record holds the layout, so it goes to the server's own log.
    eprintln!("{}", serde_json::to_string(&game.record())?);
    Ok(())
}

fn serve(game: &mut Game, request: &str) -> Result<Vec<Cell>, Box<dyn Error>> {
    Ok(game.play(serde_json::from_str(request)?)?.cells().to_vec())
}

/// Shuffles by a hash that the system keys at random, until the field needs no guess.
fn secret_layout(board: &Board, first: Cell) -> Result<Layout, BoardError> {
    let is_far = |&cell: &Cell| cell != first && board.neighbours(first).all(|near| near != cell);
    let mut cells: Vec<Cell> = board.cells().filter(is_far).collect();
    loop {
        let key = RandomState::new();
        cells.sort_by_cached_key(|cell| key.hash_one(cell));
        let layout = Layout::new(board.clone(), cells[..MINES].iter().copied())?;
        if layout.grade(first).is_ok_and(|grade| grade < Grade::Guess) {
            return Ok(layout);
        }
    }
}
