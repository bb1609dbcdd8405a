//! Pictures, labels and hints in words.
#![cfg(feature = "mines")]

mod svg;
mod text;
mod words;

use jirai_core::{Cell, Game, Grid, Layout, Move, Position};

/// A lost game with every kind of face.
fn lost_game(grid: Grid) -> Game {
    let layout = Layout::parse("-...*/....*/*..../*.*..", grid).unwrap();
    let (reveal, mark) = (Move::Reveal as fn(Cell) -> Move, Move::Mark);
    let moves = [(mark, 4), (mark, 16), (mark, 18), (mark, 18), (reveal, 2), (reveal, 15)];
    let play = |game: Game, (kind, cell): (fn(Cell) -> Move, u32)| game.after(kind(Cell::new(cell))).unwrap();
    moves.into_iter().fold(Game::from_layout(layout), play)
}

fn position(text: &str, total: u32) -> Position {
    text.parse::<Position>().unwrap().with_total(total)
}
