//! Charter in English.

use charter_core::Seat;

use super::{counted, joined};
use crate::PlainText;

pub(crate) const CHARTER: &str = "The charter. Agree on one setting for each clause.";
pub(crate) const ACCORD: &str = "The accord";
pub(crate) const MISSED: &str = "Missed:";
pub(crate) const DREAD_AVOIDED: &str = "Dread avoided:";
pub(crate) const OPPOSED_AIMS: &str = "Opposed aims";

pub(crate) fn points(points: usize) -> String {
    counted(points, "point")
}

pub(crate) fn list(items: &[String]) -> String {
    joined(items, ", ", " and ")
}

pub(crate) fn origin(players: usize, seed: PlainText<'_>) -> String {
    format!("Dealt for {players} players from the seed \"{seed}\". Keep it from them.")
}

pub(crate) fn charge(seat: Seat, best: i32) -> String {
    format!("The secret charge of seat {seat}, worth {best} points at best.")
}

pub(crate) fn wish(points: &str) -> String {
    format!("You want, for {points}:")
}

pub(crate) fn dread(points: &str) -> String {
    format!("You dread, at a cost of {points}:")
}

pub(crate) fn seat_score(seat: Seat, score: i32, best: i32) -> String {
    format!("Seat {seat} scores {score} of a possible {best}.")
}

pub(crate) fn met(points: &str) -> String {
    format!("Met, for {points}:")
}

pub(crate) fn dread_come_true(points: &str) -> String {
    format!("Dread come true, costing {points}:")
}

pub(crate) fn winner(seat: &str) -> String {
    format!("Seat {seat} wins.")
}

pub(crate) fn winners(seats: &str) -> String {
    format!("Seats {seats} share the win.")
}

pub(crate) fn summary(bests: &str, lines: usize) -> String {
    format!("At best, the seats score {bests}.\nPareto-optimal lines of scores: {lines}.")
}

pub(crate) fn richest(sum: i32) -> String {
    format!("The highest sum is {sum}.")
}

pub(crate) fn fairest(score: i32, best: i32) -> String {
    format!("At the fairest, the worst-off seat gets {score} of its {best}.")
}

pub(crate) fn seat_wish(seat: Seat, points: &str) -> String {
    format!("Seat {seat}, for {points}:")
}

pub(crate) fn scores(scores: &str) -> String {
    format!("Scores of {scores}:")
}

pub(crate) fn more_accords(more: usize) -> String {
    format!("And {more} more.")
}

/// The built-in pool in its order: each clause, and its three settings.
/// The pool is written in English, so only this language has none.
pub(crate) const POOL: Option<&[(&str, [&str; 3]); 12]> = None;
