//! Mazes, arrows and mixed puzzles in English.

use meikyuu_core::Shape;

use super::counted;

pub(crate) const THROUGH_THE_DOORS: &str = "Go from the entrance to the exit.";
pub(crate) const FROM_THE_CENTRE: &str = "Go from the centre to the exit.";
pub(crate) const TO_THE_GOAL: &str = "Go from the start to the goal.";
pub(crate) const ARROW_TASK: &str =
    "Remove every arrow: each can leave when nothing lies ahead of it.";
pub(crate) const MIXED_TASK: &str = "Solve the maze to open the locks, and remove every arrow.";
pub(crate) const WOVEN: &str = "Passages cross over and under each other.";
pub(crate) const SOLUTION_SHOWN: &str = "The solution is shown.";
pub(crate) const SOLVED: &str = "Solved.";
pub(crate) const CLEARED: &str = "Cleared.";
pub(crate) const NO_HEARTS: &str = "No hearts left.";

// These stand where the name of a shape would.
pub(crate) const MASKED_MAZE: &str = "Picture-shaped";
pub(crate) const CUSTOM_MAZE: &str = "Custom";
pub(crate) const MASKED_ARROWS: &str = "Picture";

pub(crate) const fn shape(shape: Shape) -> &'static str {
    match shape {
        Shape::Square => "Rectangular",
        Shape::Hex => "Honeycomb",
        Shape::Triangle => "Triangle-grid",
        Shape::Circle => "Round",
        Shape::Hexagon => "Hexagonal",
        Shape::Pyramid => "Pyramid",
        Shape::Heart => "Heart-shaped",
        Shape::Leaf => "Leaf-shaped",
        Shape::Star => "Star-shaped",
        Shape::Ring => "Ring-shaped",
        Shape::Diamond => "Diamond-shaped",
        Shape::Cross => "Cross-shaped",
        Shape::Moon => "Moon-shaped",
        other => other.name(),
    }
}

pub(crate) fn maze(shape: &str, cells: u32) -> String {
    format!("{shape} maze of {cells} cells.")
}

pub(crate) fn key_task(keys: usize, has_exit: bool) -> String {
    let end = if has_exit { "exit" } else { "goal" };
    format!("Collect {}, then go to the {end}.", counted(keys, "key"))
}

pub(crate) fn line(cells: usize, found: usize, keys: usize) -> String {
    let cells = counted(cells, "cell");
    match keys {
        0 => format!("{cells} drawn."),
        _ => format!("{cells} drawn, {found} of {} found.", counted(keys, "key")),
    }
}

pub(crate) fn arrows(shape: &str, arrows: usize, locks: u32) -> String {
    match locks {
        0 => format!("{shape} puzzle of {}.", counted(arrows, "arrow")),
        _ => format!("{shape} puzzle of {}, {locks} locked.", counted(arrows, "arrow")),
    }
}

pub(crate) fn arrows_left(arrows: usize, hearts: usize) -> String {
    format!("{} and {} left.", counted(arrows, "arrow"), counted(hearts, "heart"))
}

// The program's headings and legends.

pub const RATING: &str = "rating";
/// The first three columns are six wide. The reader of recipe lists must know the last word.
pub const LEVEL_HEADING: &str = " level  rating  effort  recipe";
pub const ENDS_LEGEND: &str = "S start  G goal";
pub const KEY_LEGEND: &str = "K key";
pub const TUNNEL_LEGEND: &str = "╌ ╎ tunnel";
pub const ORDER: &str = "Tap in this order, counting the file's arrows from 0:";
pub const LOCK_LEGEND: &str = "═▷ locked";

pub fn replayed(moves: usize, is_solved: bool) -> String {
    let not = if is_solved { "" } else { "not " };
    format!("{not}solved after {}", counted(moves, "move"))
}

// The names of measured figures.

pub const EFFORT: &str = "effort";
pub const CELLS: &str = "cells";
pub const SIZE: &str = "size";
pub const SOLUTION: &str = "solution";
pub const DECISIONS: &str = "decisions";
pub const DETOUR: &str = "detour";
pub const BRANCHES: &str = "branches";
pub const LONGEST_BRANCH: &str = "longest branch";
pub const WASTED: &str = "wasted";
pub const DEAD_ENDS: &str = "dead ends";
pub const DEAD_END_SHARE: &str = "dead-end share";
pub const JUNCTIONS: &str = "junctions";
pub const RIVER: &str = "river";
pub const MISLED: &str = "misled";
pub const TRAPS: &str = "traps";
pub const ARROWS: &str = "arrows";
pub const ROUNDS: &str = "rounds";
pub const FREE: &str = "free";
pub const BLOCKED: &str = "blocked";
pub const LONGEST: &str = "longest";
pub const LOCKS: &str = "locks";
pub const ARROWS_EFFORT: &str = "arrows' effort";
pub const MAZE_EFFORT: &str = "maze's effort";
