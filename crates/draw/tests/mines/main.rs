//! Pictures, labels and hints in words.
#![cfg(feature = "mines")]

mod paper;
mod svg;
mod text;
mod words;

use jirai_core::{Cell, Game, Grid, Layout, Move, Position};

/// A lost game with every kind of face.
fn lost_game(grid: Grid) -> Game {
    let layout = Layout::parse("-...*/....*/*..../*.*..", grid).unwrap();
    let marks = [4, 16, 18, 18].map(Cell::new).map(Move::Mark);
    let moves = marks.into_iter().chain([2, 15].map(Cell::new).map(Move::Reveal));
    moves.fold(Game::from_layout(layout), |game, next| game.after(next).unwrap())
}

fn position(text: &str, total: u32) -> Position {
    text.parse::<Position>().unwrap().with_total(total)
}
