use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Grid, Layout, Position};

/// A text field, serialized as the list of its rows.
struct Rows(String);

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.lines().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(String::new()))
    }
}

impl<'de> Visitor<'de> for Rows {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        for _ in 0..=Board::LONGEST_SIDE {
            let Some(row) = rows.next_element::<String>()? else { return Ok(self) };
            self.0.push_str(&row);
            self.0.push('\n');
        }
        Err(A::Error::custom(format_args!("a field has at most {} rows", Board::LONGEST_SIDE)))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a layout: its grid and rows")]
struct PlainLayout {
    grid: Grid,
    rows: Rows,
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PlainLayout { grid: self.board().grid(), rows: Rows(self.to_string()) }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Layout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PlainLayout { grid, rows } = PlainLayout::deserialize(deserializer)?;
        Self::parse(&rows.0, grid).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a position: its grid, rows and total")]
struct PlainPosition {
    grid: Grid,
    rows: Rows,
    total: Option<u32>,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (grid, total) = (self.board().grid(), self.total());
        PlainPosition { grid, rows: Rows(self.to_string()), total }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PlainPosition { grid, rows, total } = PlainPosition::deserialize(deserializer)?;
        let position = Self::parse(&rows.0, grid).map_err(D::Error::custom)?;
        Ok(total.into_iter().fold(position, Self::with_total))
    }
}
