//! The serde forms that cannot be derived: names, degrees, and a board that is checked as it is read.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{Board, Cable, Difficulty, End, Endpoint, Origin, Piece, Rotation, Side, Tile};
use crate::generator::Settings;
use crate::play::Status;

macro_rules! by_name {
    ($($value:ty),*) => {$(
        impl Serialize for $value {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> Deserialize<'de> for $value {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

by_name!(Cable, Difficulty, End, Piece, Side, Status);

impl Serialize for Rotation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        i64::from(self.degrees()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rotation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_degrees(i64::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board", rename_all = "camelCase")]
struct BoardForm<Row> {
    rows: Option<u32>,
    cols: Option<u32>,
    cells: Vec<Row>,
    red_entry: Endpoint,
    red_exit: Endpoint,
    blue_entry: Endpoint,
    blue_exit: Endpoint,
    /// The outer `None` leaves the key out, which binary formats could not read back.
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<Option<Origin>>,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [[red_entry, red_exit], [blue_entry, blue_exit]] = self.endpoints;
        let (rows, cols) = (Some(self.rows()), Some(self.cols()));
        let origin =
            Some(self.origin()).filter(|it| it.is_some() || !serializer.is_human_readable());
        let cells = self.tiles.chunks(self.cols() as usize).collect();
        BoardForm { rows, cols, cells, red_entry, red_exit, blue_entry, blue_exit, origin }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = BoardForm::<Vec<Tile>>::deserialize(deserializer)?;
        let mut board = Self::from_rows(&form.cells).map_err(D::Error::custom)?;
        let (rows, cols) = (board.rows(), board.cols());
        if (form.rows.unwrap_or(rows), form.cols.unwrap_or(cols)) != (rows, cols) {
            let message =
                format_args!("rows and cols disagree with the cells: use {rows} and {cols}");
            return Err(D::Error::custom(message));
        }
        for (cable, end, endpoint) in [
            (Cable::Red, End::Entry, form.red_entry),
            (Cable::Red, End::Exit, form.red_exit),
            (Cable::Blue, End::Entry, form.blue_entry),
            (Cable::Blue, End::Exit, form.blue_exit),
        ] {
            board.set_endpoint(cable, end, endpoint).map_err(D::Error::custom)?;
        }
        Ok(board.with_origin(form.origin.flatten()))
    }
}

#[derive(Deserialize)]
#[serde(rename = "Settings")]
struct SettingsForm {
    rows: u32,
    cols: u32,
    difficulty: Difficulty,
    seed: u32,
}

impl<'de> Deserialize<'de> for Settings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = SettingsForm::deserialize(deserializer)?;
        let sized = Self::new(form.rows, form.cols).map_err(D::Error::custom)?;
        sized.with_seed(form.seed).with_difficulty(form.difficulty).map_err(D::Error::custom)
    }
}
