//! An entry, and what can be done with its metadata alone.

use serde::Serialize;
use serde_json::Value;

use crate::kind::{Puzzle, parsed_fact};
use crate::{Result, Task};

/// The version of the questions' wording, which each entry's metadata has.
pub const VERSION: u32 = 1;

/// One question, as plain data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// The rules, the puzzle and the form of the answer.
    pub question: String,
    /// A right answer. There may be others.
    pub answer: String,
    /// A worked solution, whose last line is `Answer: ` and the answer.
    pub steps: String,
    /// An object with `task`, `version`, `difficulty`, `split` and the puzzle.
    pub metadata: Value,
}

fn puzzle_of(metadata: &Value) -> Result<Box<dyn Puzzle>> {
    (parsed_fact::<Task>(metadata, "task")?.kind().read)(metadata)
}

/// Finds the final answer in a reply, and plays it: 1 if it is right. A list of mines or safe cells
/// that has no mistake but is not whole gets under a half, and anything else 0.
///
/// # Errors
/// If the metadata is not an entry's. No reply is an error.
pub fn score(reply: &str, metadata: &Value) -> Result<f64> {
    Ok(puzzle_of(metadata)?.score(reply))
}

/// The whole question as SVG, with its puzzle drawn.
///
/// # Errors
/// If the metadata is not an entry's.
pub fn picture(metadata: &Value) -> Result<String> {
    let puzzle = puzzle_of(metadata)?;
    Ok(crate::picture::page(&puzzle.question(), puzzle.drawing().as_ref()))
}
