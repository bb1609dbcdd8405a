//! The reader and writer that all puzzles share.
#![cfg(all(feature = "yaml", feature = "toon"))]

mod errors;
mod guards;
mod reading;
mod text;

use asobi_formats::{Document, ReadError, Syntax};
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Fleet {
    port_name: String,
    ships: Vec<Ship>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Ship {
    rig: Rig,
    masts: u8,
    afloat: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Rig {
    Brig,
    TopsailSchooner,
}

fn fleet() -> Fleet {
    let ships = vec![
        Ship { rig: Rig::Brig, masts: 2, afloat: true },
        Ship { rig: Rig::TopsailSchooner, masts: 2, afloat: false },
    ];
    Fleet { port_name: "横浜".to_owned(), ships }
}

fn read(file: impl AsRef<[u8]>, syntax: Option<Syntax>) -> Result<Fleet, ReadError> {
    Document::parse(file.as_ref(), syntax)?.read()
}
