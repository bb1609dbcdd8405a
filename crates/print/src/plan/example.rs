//! The plan of the book that needs no file.

use asobi_draw::pages::Words;

use super::{Plan, PlanError};
use crate::{Book, Trim, check_title};

const PAGES: usize = 60;
const SEED: u32 = 7;

impl Plan {
    /// The plan of a mixed book, without a seed.
    ///
    /// # Errors
    /// Only if a replaced line of the words is too long for a plan.
    pub fn example(words: &Words) -> Result<Self, PlanError> {
        let mut plan =
            Self::read(Self::example_text(words, None, None, None, None)?.as_bytes(), None)?;
        (plan.settings.seed, plan.is_example) = (None, true);
        Ok(plan)
    }

    /// The same as YAML to edit, with comments and with these values.
    ///
    /// # Errors
    /// If no book can have that title or so many pages.
    pub fn example_text(
        words: &Words,
        title: Option<&str>,
        trim: Option<Trim>,
        pages: Option<usize>,
        seed: Option<u32>,
    ) -> Result<String, PlanError> {
        title.map_or(Ok(()), check_title)?;
        pages.map_or(Ok(()), |pages| Book::new("").check_pages(pages))?;
        // Text in JSON's quotes is text to YAML too.
        let title = serde_json::Value::from(title.unwrap_or(words.say("title")));
        let (trim, pages, seed) =
            (trim.unwrap_or_default(), pages.unwrap_or(PAGES), seed.unwrap_or(SEED));
        let [mazes, labyrinth, mines, cables] =
            ["maze", "labyrinth", "mines", "cable"].map(|key| words.say(key));
        Ok(format!(
            "\
# A plan for: asobi book book.yaml -o book.pdf --cover cover.pdf
title: {title}
# subtitle: For a rainy day
# author: Your name
# copyright: |             # adds a page behind the title page
#   Copyright © Your name. All rights reserved.
# cover: {{colour: teal, back: Words for the back of the book.}}
trim: {trim:<20} # inches, or a4, a5, letter, 170x240mm
pages: {pages:<19} # the counts below grow or shrink to fill them; leave it out to keep the counts
seed: {seed:<20} # another seed gives other puzzles
language: {words:<16} # {languages}
# printer: kdp             # or lulu, home
# paper: cream             # or white, standard-colour, premium-colour
# large-print: true        # no text under 16 pt
# show-recipes: true       # print what makes each puzzle again
# font: MyFont.ttf         # paths are relative to this file
# exclude: [volume1.jsonl] # the manifests of books whose puzzles must not return

# A section takes the flags of its puzzle's `new` (for mines, `paper`) as keys, or `recipes`.
# A..B rises through the section, and [A, B] takes turns. A size is columns x rows.
sections:
  # - page: belongs-to
  # - {{page: text, title: Welcome, text: Take your time.}}
  - title: {mazes}
    puzzle: maze
    count: 20
    shape: [square, square, hex, square]
    size: 12x17..24x35
    difficulty: easy..hard
  - {{title: {labyrinth}, puzzle: maze, shape: circle, size: 13, difficulty: hard}}
  - title: {mines}
    puzzle: mines
    count: 24
    size: 7x7..8x8
    difficulty: easy..expert
    per-page: 2            # without it, as many as leave room for a pencil
  - title: {cables}
    puzzle: cable
    count: 10
    size: 6x8..8x11
    difficulty: easy..expert
  # - {{title: For Emma, puzzle: maze, text: EMMA}}
  # - {{title: Animals, puzzle: maze, mask: animals/, cells: 80..400}}
",
            trim = trim.to_string(),
            languages = Vec::from_iter(Words::tags()).join(", ")
        ))
    }
}
