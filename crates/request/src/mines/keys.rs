//! The keys of mines, in the groups that its tables are made of.

use jirai_core::{Effort, Grade, Grid, Limits, Opening, Preset, Shape};

pub(super) use crate::key::LARGE;
use crate::key::names;
use crate::{Given, Group, Key, Kind};

pub(super) const PRESET: &Key = &Key::new(
    "preset",
    Kind::Name(|| names(Preset::ALL, Preset::name)),
    "9x9 with 10 mines, 16x16/40, 30x16/99, 21x9/24 or 9x21/24; other keys override it",
)
.with_default("beginner");
pub(super) const SIZE: &Key = &Key::new(
    "size",
    Kind::Size,
    "Columns x rows, or one number: the side of a square, or the columns of a mask",
);
pub(super) const WIDTH: &Key =
    &Key::new("width", Kind::Number, "Columns, of a mask too: 3 to 60, or to 4096 with `large`");
pub(super) const HEIGHT: &Key = &Key::new(
    "height",
    Kind::Number,
    "Rows: 3 to 60 and 2400 cells in all, or to 4096 with `large`",
);
pub(super) const MINES: &Key = &Key::new("mines", Kind::Number, "The number of mines");
pub(super) const GRID: &Key =
    &Key::new("grid", Kind::Name(|| names(Grid::ALL, Grid::name)), "Which cells are neighbours")
        .with_default("square");
pub(super) const SHAPE: &Key = &Key::new(
    "shape",
    Kind::Name(|| names(Shape::ALL, Shape::name)),
    "The outline; all but the rectangle need 9 cells a side",
)
.with_default("rectangle");

pub(super) const BOARD: Group = Group {
    title: Some("Settings"),
    keys: &[PRESET, SIZE, WIDTH, HEIGHT, MINES, GRID, SHAPE, LARGE],
};

pub(super) const OPENING: &Key = &Key::new(
    "opening",
    Kind::Name(|| names(Opening::ALL, Opening::name)),
    "Keep mines off the first cell, or off its neighbours too",
)
.with_default("clear");
pub(super) const ALLOW_GUESS: &Key =
    &Key::new("allow-guess", Kind::Switch, "Take a field even if it needs a guess")
        .with_opposite("no-guess");
pub(super) const GRADE: &Key =
    &Key::new("grade", Kind::Name(|| names(Grade::ALL, Grade::name)), "Deal exactly this grade")
        .with_alias("difficulty");
pub(super) const ATTEMPTS: &Key =
    &Key::new("attempts", Kind::Number, "Candidates for the classic dealer, 1 to 10000")
        .with_default("128");
pub(super) const NO_REPAIR: &Key =
    &Key::new("no-repair", Kind::Switch, "Give up where the classic dealer does")
        .with_opposite("repair");
pub(super) const NO_ENUMERATION: &Key = &Key::new(
    "no-enumeration",
    Kind::Switch,
    "Make the classic dealer turn down fields that need enumeration",
)
.with_opposite("enumeration");

pub(super) const DEALING: Group = Group {
    title: Some("Dealing"),
    keys: &[OPENING, ALLOW_GUESS, GRADE, ATTEMPTS, NO_REPAIR, NO_ENUMERATION],
};

pub(super) const FIRST: &Key = &Key::new(
    "first",
    Kind::Cell,
    "The first cell opened: its number from 0, ROW,COL from 1, or centre",
);
pub(super) const BBBV: &Key = &Key::new(
    "bbbv",
    Kind::Span,
    "Take seeds upward whose field has this 3BV: a number, or a range such as 30-40",
);
pub(super) const CRUXES: &Key = &Key::new(
    "cruxes",
    Kind::Number,
    "Take seeds upward whose field needs its grade's rule at so many moments or more",
);

pub(super) const CHOOSING: Group = Group { title: Some("Dealing"), keys: &[FIRST, BBBV, CRUXES] };

pub(super) const EFFORT: &Key = &Key::new(
    "effort",
    Kind::Name(|| names(Effort::ALL, Effort::name)),
    "How hard to think about a guess",
)
.with_default("normal");

pub(super) const GUESSING: Group = Group { title: Some("Playing"), keys: &[EFFORT] };

pub(super) const PAPER_GRADE: &Key = &Key::new(
    "grade",
    Kind::Name(|| names(&[Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert], Grade::name)),
    "Exactly this grade",
)
.with_alias("difficulty")
.with_default("medium");
pub(super) const NO_TOTAL: &Key = &Key::new(
    "no-total",
    Kind::Switch,
    "Make one that needs no mine total, and do not print it; up to hard",
)
.with_opposite("total");

pub(super) const PAPER: Group = Group { title: Some("Settings"), keys: &[PAPER_GRADE, NO_TOTAL] };

/// Whole settings have these, and must be a request. They change no puzzle on paper.
pub(super) const IDLE_ON_PAPER: Group = Group { title: None, keys: &[OPENING, ALLOW_GUESS] };

pub(super) fn limits(given: &Given<'_>) -> Limits {
    if given.is_on(LARGE) { Limits::LARGE } else { Limits::DEFAULT }
}
