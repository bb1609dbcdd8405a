//! Layouts, positions and settings as data.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Board, Grid, Layout, Limits, Opening, Position, Settings, Shape};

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

/// Settings as a saved game holds them, in its order.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, expecting = "the settings of a field")]
struct PlainSettings {
    width: u32,
    height: u32,
    mines: u32,
    grid: Grid,
    no_guess: bool,
    opening: Opening,
    seed: u32,
    #[serde(default, skip_serializing_if = "is_rectangle")]
    shape: Shape,
    /// The position before the first move: `#` for a cell, and `-` outside.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mask: Option<Rows>,
}

fn is_rectangle(shape: &Shape) -> bool {
    *shape == Shape::Rectangle
}

impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self { shape, mines, opening, no_guess, seed, .. } = self;
        let (width, height, grid) = (self.width(), self.height(), self.grid());
        let mask = self.mask().map(|board| Rows(Position::new(board.clone()).to_string()));
        PlainSettings { width, height, mines, grid, no_guess, opening, seed, shape, mask }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Settings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PlainSettings { width, height, mines, grid, no_guess, opening, seed, shape, mask } =
            PlainSettings::deserialize(deserializer)?;
        let builder = Self::builder().with_mines(mines).with_opening(opening);
        let builder = builder.with_no_guess(no_guess).with_seed(seed);
        let Some(Rows(rows)) = mask else {
            let builder = builder.with_width(width).with_height(height).with_grid(grid);
            return builder.with_shape(shape).build_within(Limits::LARGE).map_err(D::Error::custom);
        };
        let fits = |board: &Board| (board.width(), board.height()) == (width, height);
        match Board::from_rows(&rows, grid).ok().filter(fits) {
            Some(mask) if is_rectangle(&shape) => {
                builder.with_mask(mask).build_within(Limits::LARGE).map_err(D::Error::custom)
            }
            _ => Err(D::Error::custom(
                "\"mask\" is rows of # and - that fill the width and height, with no \"shape\"",
            )),
        }
    }
}
