use cable_core::{Board, Cable, End, Endpoint, Origin, Piece, Rotation};
use serde::Serialize;

use crate::quoting::quoted;
use crate::value::is_merge;
use crate::{Map, Syntax, Value, WriteError};

/// Refuses what the syntax would write without complaint, and read back as something else.
pub(super) fn check_other_keys(keys: &Map, syntax: Syntax) -> Result<(), WriteError> {
    let Some((key, _)) = keys.iter().find(|(key, value)| is_lost(key, value, syntax)) else {
        return Ok(());
    };
    let fault = match syntax {
        Syntax::Yaml => "has a map named <<, which would be merged; rename it, or use JSON",
        _ => "has a number that is not finite; put it in quotes, or use YAML",
    };
    Err(WriteError::unrepresentable(syntax, &format_args!("{} {fault}", quoted(key))))
}

fn is_lost(key: &str, value: &Value, syntax: Syntax) -> bool {
    match value {
        _ if syntax == Syntax::Yaml && is_merge(key, value) => true,
        Value::Float(number) => syntax != Syntax::Yaml && !number.is_finite(),
        Value::List(items) => items.iter().any(|item| is_lost("", item, syntax)),
        Value::Map(map) => map.iter().any(|(key, value)| is_lost(key, value, syntax)),
        _ => false,
    }
}

#[derive(Serialize)]
pub(super) struct LevelFile<'a> {
    #[serde(flatten)]
    board: BoardKeys<'a>,
    #[serde(flatten)]
    other_keys: &'a Map,
}

impl<'a> LevelFile<'a> {
    pub(super) fn new(board: &'a Board, other_keys: &'a Map, syntax: Syntax) -> Self {
        let board = match syntax {
            Syntax::Toon => BoardKeys::Table(Table::new(board)),
            _ => BoardKeys::Rows(board),
        };
        Self { board, other_keys }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum BoardKeys<'a> {
    Rows(&'a Board),
    Table(Table),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Table {
    rows: u32,
    cols: u32,
    cells: Vec<TableLine>,
    red_entry: Endpoint,
    red_exit: Endpoint,
    blue_entry: Endpoint,
    blue_exit: Endpoint,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<Origin>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TableLine {
    row: u32,
    col: u32,
    piece_type: Piece,
    rotation: Rotation,
}

impl Table {
    fn new(board: &Board) -> Self {
        let lines = board.tiles().map(|(cell, tile)| TableLine {
            row: cell.row(),
            col: cell.col(),
            piece_type: tile.piece(),
            rotation: tile.rotation(),
        });
        Self {
            rows: board.rows(),
            cols: board.cols(),
            cells: lines.collect(),
            red_entry: board.endpoint(Cable::Red, End::Entry),
            red_exit: board.endpoint(Cable::Red, End::Exit),
            blue_entry: board.endpoint(Cable::Blue, End::Entry),
            blue_exit: board.endpoint(Cable::Blue, End::Exit),
            origin: board.origin(),
        }
    }
}
