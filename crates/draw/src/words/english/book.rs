//! A book's own words and its rules, in English.

use super::counted;
use crate::pages::Kind;

pub const USUAL_TITLE: &str = "Pencil Puzzles";
/// The title of the example plan's one large maze.
pub const LABYRINTH: &str = "The Labyrinth";
pub const CONTENTS: &str = "Contents";
pub const ANSWERS: &str = "Answers";
pub const NOTES: &str = "Notes";
pub const EXAMPLE: &str = "Example";
pub const EXAMPLE_ANSWER: &str = "Its answer";
pub const RULES_HEADING: &str = "How to play";
pub const TIPS_HEADING: &str = "Getting started";

/// The word goes first, so that it is still there when a long title is cut short.
pub fn answers_to(title: &str) -> String {
    format!("Answers: {title}")
}

pub fn puzzle_count(count: usize) -> String {
    match count {
        1 => "One puzzle, with its answer".to_owned(),
        _ => format!("{count} puzzles, with answers"),
    }
}

pub fn numbers(first: usize, last: usize) -> String {
    if first == last { format!("Puzzle {first}") } else { format!("Puzzles {first}–{last}") }
}

/// What the program says when the book is written.
pub fn summary(pages: usize, puzzles: usize, spine: &str) -> String {
    format!("{pages} pages, {}; the spine is {spine} on white paper", counted(puzzles, "puzzle"))
}

/// The paragraphs of the rules, and those of the tips.
pub const fn rules(kind: Kind) -> (&'static [&'static str], &'static [&'static str]) {
    match kind {
        Kind::Maze => (
            &[
                "Draw one line through the maze, in at one arrow and out at the other, without crossing a wall.",
            ],
            &[
                "Look ahead at each fork before you draw. The passage that heads straight for the exit is often the one that leads nowhere.",
                "If you are stuck, shade in the dead ends that you have found, or work backwards from the exit until your two lines meet.",
            ],
        ),
        Kind::Arrows => (
            &[
                "Clear the board, one arrow at a time. An arrow leaves the way that its head points, and its body follows like a snake.",
                "It can leave only when no other arrow lies between its head and the edge. Write 1 in the ring of the first to go, 2 in the next, and so on. Any order that clears the board is right; the answer shows one.",
            ],
            &[
                "Begin with the heads at the edge that point outwards. Shade each arrow as it leaves, then look for the heads that were pointing at it.",
            ],
        ),
        Kind::Mixed => (
            &[
                "Clear the board, one arrow at a time. An arrow can leave only when no other lies between its head and the edge. Number the rings in the order that the arrows go.",
                "An arrow with a padlock cannot move until you have drawn a line through the maze to its key.",
            ],
            &["Shade each arrow as it leaves, then look for the heads that were pointing at it."],
        ),
        Kind::Mines => (
            &[
                "Find the mines. Each number tells how many of the cells that touch it, at a side or a corner, hold a mine. A cell with a number never holds one.",
                "A figure under the grid is the number of mines in all. There is only one answer, and you never need to guess.",
            ],
            &[
                "Put a dot in each cell that must be empty: start round any 0. When a number has just as many blank neighbours left as it needs mines, they are all mines.",
                "Then compare numbers that share cells. What one of them needs may leave the other no choice.",
            ],
        ),
        Kind::Cable => (
            &[
                "Lay two cables, one solid and one hollow. Each runs from the arrow of its kind that points in to the one that points out.",
                "The small picture in a cell is the piece that lies there. You may turn it any way, but a cable can only follow a line of its own kind: straight on, round a corner, or along any two arms of a T. Some pieces carry both cables, and many are not needed.",
            ],
            &[
                "Work inwards from all four arrows, and cross out the cells that lead nowhere. Where a piece carries both cables, turning it for one turns it for the other.",
            ],
        ),
    }
}
