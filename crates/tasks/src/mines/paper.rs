//! The layout of a pencil puzzle.

use asobi_request::Request;
use asobi_request::mines::PaperRequest;

use super::{Moment, SIZED_BY};
use crate::kind::{Facts, Kind, Preset, Puzzle, Source};
use crate::picture::Drawing;
use crate::question::Question;
use crate::reply::{final_answer, spot};
use crate::{Content, Result};

/// So many seeds in a row without a puzzle show that the board lacks the grade.
const MOST_FAILURES: u32 = 20;

pub(crate) const PAPER: Kind = Kind {
    summary: "The layout of a pencil puzzle of mines",
    table: PaperRequest::TABLE,
    keys: "preset size width height mines grid shape grade no-total",
    presets: &[
        Preset("size", ["5", "6", "7", "8"], SIZED_BY),
        Preset("grade", ["easy", "medium", "hard", "expert"], &[]),
    ],
    source: |options, _, host| {
        let (request, mut failures) = (PaperRequest::read(&options, host)?, 0);
        Ok(Source::new(move |seed| {
            let paper = request.paper(seed);
            failures = if paper.is_ok() { 0 } else { failures + 1 };
            if (1..MOST_FAILURES).contains(&failures) {
                return Ok(None);
            }
            Ok(Some(Pencil(Moment::of(paper?.position().clone())?)))
        }))
    },
    read: |metadata| Ok(Box::new(Pencil(Moment::read(metadata)?))),
};

struct Pencil(Moment);

impl Puzzle for Pencil {
    fn fingerprint(&self) -> u64 {
        self.0.position.fingerprint()
    }

    fn question(&self) -> Question {
        self.0.question("There is exactly one layout. List all its mines.".into(), "r1c2 r3c4 r4c1")
    }

    fn solve(&self, steps: &mut String) -> Result<String> {
        self.0.prove(steps).map(|()| self.0.names(&self.0.mines))
    }

    fn facts(&self) -> Facts {
        self.0.facts()
    }

    fn score(&self, reply: &str) -> f64 {
        let claims = final_answer(reply, spot).into_iter().map(|cell| (cell, true));
        self.0.credit(&Vec::from_iter(claims), self.0.mines.len())
    }

    fn drawing(&self) -> Option<Drawing> {
        self.0.drawing()
    }
}
