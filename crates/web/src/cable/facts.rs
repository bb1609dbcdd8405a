//! The plain data that JavaScript is given.

use cable_core::{Cable, Cell, Change, Game, Measure, Routing, Routings, Status, Turn};
use serde::Serialize;

#[derive(Default, Serialize)]
struct ByCable<T> {
    red: T,
    blue: T,
}

impl<T> ByCable<T> {
    fn new(of: impl Fn(Cable) -> T) -> Self {
        Self { red: of(Cable::Red), blue: of(Cable::Blue) }
    }
}

#[derive(Serialize)]
pub(super) struct State {
    status: Status,
    moves: usize,
    connected: ByCable<bool>,
    lit: ByCable<Vec<Cell>>,
    locked: Vec<Cell>,
}

impl State {
    pub(super) fn of(game: &Game, locked: &[Cell]) -> Self {
        Self {
            status: game.status(),
            moves: game.turns().len(),
            connected: ByCable::new(|cable| game.reachable(cable).is_connected()),
            lit: ByCable::new(|cable| game.reachable(cable).cells().collect()),
            locked: locked.to_vec(),
        }
    }
}

#[derive(Default, Serialize)]
pub(super) struct Changed<'a> {
    turned: &'a [Turn],
    lit: ByCable<&'a [Cell]>,
    darkened: ByCable<&'a [Cell]>,
}

impl<'a> Changed<'a> {
    pub(super) fn of(change: &'a Change) -> Self {
        Self {
            turned: change.turned(),
            lit: ByCable::new(|cable| change.lit(cable)),
            darkened: ByCable::new(|cable| change.darkened(cable)),
        }
    }
}

#[derive(Serialize)]
pub(super) struct Solution<'a> {
    unique: bool,
    paths: ByCable<&'a [Cell]>,
    turns: &'a [Turn],
    measure: Measure,
}

impl<'a> Solution<'a> {
    pub(super) fn of(routings: &'a Routings) -> Option<Self> {
        routings.first().map(|routing: &Routing| Self {
            unique: routings.count() == 1,
            paths: ByCable::new(|cable| routing.path(cable)),
            turns: routing.turns(),
            measure: routing.measure(),
        })
    }
}
