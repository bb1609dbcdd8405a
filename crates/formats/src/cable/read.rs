use std::collections::HashSet;

use cable_core::{
    Board, BoardError, Cable, Cell, End, Endpoint, Origin, Piece, Rotation, Side, Tile,
};
use serde::Deserialize;

use crate::path::{self, Step, same_name};
use crate::quoting::quoted;
use crate::{Document, Map, ReadError, Value};

/// The keys that describe the board; `origin` is the last.
pub(super) const KEYS: [&str; 8] =
    ["rows", "cols", "cells", "redEntry", "redExit", "blueEntry", "blueExit", "origin"];

#[derive(Deserialize)]
struct Grid<Cells> {
    rows: Option<u32>,
    cols: Option<u32>,
    cells: Cells,
}

// Unknown keys are refused, since a misspelt `rotation` would otherwise read as 0.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct RowCell {
    piece_type: Piece,
    rotation: Option<Rotation>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct TableCell {
    row: u32,
    col: u32,
    piece_type: Piece,
    rotation: Option<Rotation>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Endpoints {
    red_entry: Port,
    red_exit: Port,
    blue_entry: Port,
    blue_exit: Port,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Port {
    row: u32,
    col: u32,
    side: Side,
}

#[derive(Deserialize)]
struct Generated {
    origin: Origin,
}

/// The level itself, or the solved one inside a report of its routings.
pub(super) fn unwrapped(document: Document) -> Result<Document, ReadError> {
    match ["cells", "routings", "board"].map(|key| document.root().get(key)) {
        [None, Some(_), Some(Value::Null)] => {
            Err(document.error_at("board", "this report holds no level, as there was no routing"))
        }
        [None, Some(_), Some(_)] => Ok(document.under("board")),
        _ => Ok(document),
    }
}

/// The board, and the other keys.
pub(super) fn level(document: &Document) -> Result<(Board, Map), ReadError> {
    let is_table = match document.root().get("cells") {
        Some(Value::List(items)) => items.first().is_some_and(|first| first.get("row").is_some()),
        _ => false,
    };
    let mut board = if is_table { from_table(document) } else { from_rows(document) }?;
    place_endpoints(document, &mut board)?;
    let origin = document.read().ok().map(|Generated { origin }| origin);
    let known = &KEYS[..KEYS.len() - usize::from(origin.is_none())];
    Ok((board.with_origin(origin), other_keys(document, known)?))
}

/// A key that stands twice, at any depth, is an error, since writing them back would lose one.
fn other_keys(document: &Document, known: &[&str]) -> Result<Map, ReadError> {
    let Value::Map(Map(entries)) = document.root() else { return Ok(Map::new()) };
    let is_other = |key: &str| !known.iter().any(|name| same_name(name, key));
    let others = Map(entries.iter().filter(|(key, _)| is_other(key)).cloned().collect());
    match repeated_key(&others).map(quoted) {
        Some(key) => Err(document.error_at("", format!("the key {key} is given twice; keep one"))),
        None => Ok(others),
    }
}

fn repeated_key(map: &Map) -> Option<&str> {
    let mut seen = HashSet::new();
    map.iter()
        .find_map(|(key, value)| if seen.insert(key) { repeated_in(value) } else { Some(key) })
}

fn repeated_in(value: &Value) -> Option<&str> {
    match value {
        Value::List(items) => items.iter().find_map(repeated_in),
        Value::Map(map) => repeated_key(map),
        _ => None,
    }
}

fn from_rows(document: &Document) -> Result<Board, ReadError> {
    let grid: Grid<Vec<Vec<RowCell>>> = document.read().map_err(naming_the_cell)?;
    let tile = |cell: &RowCell| Tile::new(cell.piece_type, cell.rotation.unwrap_or_default());
    let rows: Vec<Vec<Tile>> =
        grid.cells.iter().map(|row| row.iter().map(tile).collect()).collect();
    let board = Board::from_rows(&rows).map_err(|error| match error {
        BoardError::Ragged { row, .. } => document.error_at(&format!("cells[{}]", row - 1), error),
        _ => document.error_at("cells", error),
    })?;
    for (key, given, found) in
        [("rows", grid.rows, board.rows()), ("cols", grid.cols, board.cols())]
    {
        if let Some(given) = given.filter(|&given| given != found) {
            let message = format!(
                "{key} is {given}, but the cells have {found}; use {found}, or leave it out"
            );
            return Err(document.error_at(key, message));
        }
    }
    Ok(board)
}

/// Paths count from 0, so an error inside a cell also gets the row and column that players see.
fn naming_the_cell(mut error: ReadError) -> ReadError {
    if let ReadError::Invalid { path, message, .. } = &mut error
        && let [_, Step::Index(row), Step::Index(col), ..] =
            path::parse(path.trim_start_matches("board."))[..]
    {
        *message = format!("in row {}, col {}, {message}", row + 1, col + 1);
    }
    error
}

fn from_table(document: &Document) -> Result<Board, ReadError> {
    let Grid::<Vec<TableCell>> { rows, cols, cells } = document.read()?;
    // A number past the limit is blamed on its own line below, not on the size that it implies.
    let last = |part: fn(&TableCell) -> u32| {
        cells.iter().map(part).max().unwrap_or(1).clamp(1, Board::MAX_SIDE)
    };
    let rows = rows.unwrap_or_else(|| last(|cell| cell.row));
    let cols = cols.unwrap_or_else(|| last(|cell| cell.col));
    let size_key = if (1..=Board::MAX_SIDE).contains(&rows) { "cols" } else { "rows" };
    let mut board = Board::empty(rows, cols).map_err(|error| document.error_at(size_key, error))?;

    let mut is_given = vec![false; board.tiles().len()];
    for (line, entry) in cells.iter().enumerate() {
        let cell = Cell::new(entry.row, entry.col);
        let fault = |message: String| document.error_at(&format!("cells[{line}]"), message);
        let tile = Tile::new(entry.piece_type, entry.rotation.unwrap_or_default());
        board.set_tile(cell, tile).map_err(|error| fault(error.to_string()))?;
        let index = ((entry.row - 1) * cols + entry.col - 1) as usize;
        if std::mem::replace(&mut is_given[index], true) {
            return Err(fault(format!("{cell} is given twice; keep one")));
        }
    }
    if let Some(((cell, _), _)) = board.tiles().zip(is_given).find(|&(_, is_given)| !is_given) {
        let message = format!("{cell} is missing; give each cell of the {rows}×{cols} board once");
        return Err(document.error_at("cells", message));
    }
    Ok(board)
}

fn place_endpoints(document: &Document, board: &mut Board) -> Result<(), ReadError> {
    let ports: Endpoints = document.read()?;
    [
        ("redEntry", Cable::Red, End::Entry, ports.red_entry),
        ("redExit", Cable::Red, End::Exit, ports.red_exit),
        ("blueEntry", Cable::Blue, End::Entry, ports.blue_entry),
        ("blueExit", Cable::Blue, End::Exit, ports.blue_exit),
    ]
    .into_iter()
    .try_for_each(|(key, cable, end, Port { row, col, side })| {
        let endpoint = Endpoint::new(Cell::new(row, col), side);
        board.set_endpoint(cable, end, endpoint).map_err(|error| document.error_at(key, error))
    })
}
