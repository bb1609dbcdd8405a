//! Where the cells of a picture lie and what each shows, for a board that is not ours.

use alloc::string::String;
use alloc::vec::Vec;

use asobi_draw::mines::{BoardModel, CellModel};
use jirai_core::{Board, Cell, Face, Position};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Diagram {
    width: u32,
    height: u32,
    grid: &'static str,
    mines: Option<u32>,
    label: String,
    outline: Vec<f64>,
    cells: Vec<Spot>,
}

#[derive(Serialize)]
struct Spot {
    cell: Cell,
    row: u32,
    col: u32,
    x: f64,
    y: f64,
    face: &'static str,
    label: String,
}

impl Diagram {
    pub(super) fn new(position: &Position, model: &BoardModel<'_>) -> Self {
        let board = position.board();
        let spot = |CellModel { cell, row, col, middle, face, label, .. }| {
            let (x, y, face) = (middle.x, middle.y, face_name(face));
            Spot { cell, row, col, x, y, face, label }
        };
        Self {
            width: board.width(),
            height: board.height(),
            grid: board.grid().name(),
            mines: position.total(),
            label: model.label(),
            outline: outline(board),
            cells: model.cells().map(spot).collect(),
        }
    }
}

/// The x and y of each corner of a cell, from its middle.
pub(super) fn outline(board: &Board) -> Vec<f64> {
    let mut corners = Vec::new();
    if let Some((cell, middle)) = board.cells().find_map(|cell| Some((cell, board.middle(cell)?))) {
        for corner in board.outline(cell) {
            corners.extend([corner.x - middle.x, corner.y - middle.y]);
        }
    }
    corners
}

pub(super) fn face_name(face: Face) -> &'static str {
    match face {
        Face::Covered => "covered",
        Face::Flag => "flag",
        Face::Question => "question",
        Face::Open(clue) => ["0", "1", "2", "3", "4", "5", "6", "7", "8"][usize::from(clue)],
        Face::Mine => "mine",
        Face::Exploded => "exploded",
        Face::WrongFlag => "wrong-flag",
    }
}
