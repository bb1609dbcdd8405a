//! The keys of a puzzle that comes in a file. This crate reads no file: a front end does.

use core::marker::PhantomData;

use super::keys::{FILE, limits};
use super::{OwnFile, Requested};
use crate::key::LARGE;
use crate::outline::LEGEND;
use crate::{Given, Group, Key, Kind, Request, RequestError, Result, Table};

const FROM: &Key = &Key::new(
    "from",
    Kind::Text("END"),
    "The start: ROW,COL from 1; the opening at the left, right, top or bottom; or centre",
)
.with_default("as it is marked, or an opening");
const TO: &Key = &Key::new("to", Kind::Text("END"), "The goal, likewise");

impl OwnFile {
    pub(super) fn of(kind: meikyuu_core::Kind, given: &Given<'_>) -> Result<Option<Self>> {
        let Some(content) = given.read(FILE, Some)?.cloned() else { return Ok(None) };
        let (legend, limits) = (given.text(LEGEND)?.map(Into::into), limits(given));
        let (from, to) = (given.parsed(FROM)?, given.parsed(TO)?);
        Ok(Some(Self { kind, content, legend, from, to, limits }))
    }
}

/// A request to read and solve a file.
#[derive(Clone, Debug)]
pub struct SolveRequest<R>(OwnFile, PhantomData<fn() -> R>);

impl<R> SolveRequest<R> {
    /// The file.
    pub const fn file(&self) -> &OwnFile {
        &self.0
    }
}

/// Every front end takes the file as an argument, so its key is not listed.
const THE_FILE: Group = Group { title: None, keys: &[FILE] };
const OF_MAZES: Table = Table {
    name: "maze solve",
    groups: &[THE_FILE, Group { title: Some("How to read it"), keys: &[LEGEND, FROM, TO, LARGE] }],
};
const OF_ARROWS: Table = Table {
    name: "arrows solve",
    groups: &[THE_FILE, Group { title: Some("How to read it"), keys: &[LARGE] }],
};

impl<R: Requested> Request for SolveRequest<R> {
    const TABLE: &'static Table = match R::KIND {
        meikyuu_core::Kind::Maze => &OF_MAZES,
        meikyuu_core::Kind::Arrows => &OF_ARROWS,
        meikyuu_core::Kind::Mixed => &Table { name: "mixed solve", ..OF_ARROWS },
    };

    fn of(given: &Given<'_>) -> Result<Self> {
        let file =
            OwnFile::of(R::KIND, given)?.ok_or_else(|| RequestError::clash("`file` must be given"));
        Ok(Self(file?, PhantomData))
    }
}
