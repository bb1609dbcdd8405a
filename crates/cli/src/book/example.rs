//! The plan of the book that needs no file.

use asobi_draw::Language;
use asobi_draw::pages::Words;
use asobi_print::Trim;

use crate::common::LANGUAGE_TAGS;

const PAGES: usize = 60;
const SEED: u32 = 7;

pub(super) fn text(
    title: Option<&str>,
    trim: Option<Trim>,
    pages: Option<usize>,
    seed: Option<u32>,
    language: Language,
) -> String {
    let words = Words::from(language);
    // Text in JSON's quotes is text to YAML too.
    let title = serde_json::Value::from(title.unwrap_or(words.say("title")));
    let (trim, pages, seed) =
        (trim.unwrap_or_default(), pages.unwrap_or(PAGES), seed.unwrap_or(SEED));
    let [mazes, arrows, mines, cables] =
        ["maze", "arrows", "mines", "cable"].map(|key| words.say(key));
    let labyrinth = words.say("labyrinth");
    format!(
        "\
# A plan for: asobi book book.yaml -o book.pdf
title: {title}
# subtitle: For a rainy day
# author: Your name
# copyright: |             # adds a page behind the title page
#   Copyright © Your name. All rights reserved.
trim: {trim:<20} # inches, or a4, a5, letter, 170x240mm
pages: {pages:<19} # the counts below grow or shrink to fill them; leave it out to keep the counts
seed: {seed:<20} # another seed gives other puzzles
language: {language:<16} # {languages}
# colour: true             # coloured headings, arrows and ways through mazes
# bleed: true              # 0.125 in more paper at each cut edge
# first-page: 5            # an odd number
# show-recipes: true       # print what makes each puzzle again
# font: MyFont.ttf         # paths are relative to this file

# A section takes the flags of its puzzle's `new` (for mines, `paper`) as keys, or `recipes`.
# A..B rises through the section, and [A, B] takes turns. A size is columns x rows.
sections:
  - title: {mazes}
    puzzle: maze
    count: 16
    shape: [square, square, hex, square]
    size: 12x17..24x35
    difficulty: easy..hard
  - {{title: {labyrinth}, puzzle: maze, shape: circle, size: 13, difficulty: hard}}
  - title: {arrows}
    puzzle: arrows
    count: 8
    size: 8x12..12x17
    difficulty: easy..hard
  - title: {mines}
    puzzle: mines
    count: 18
    size: 7x7..8x8
    difficulty: easy..expert
    per-page: 2            # without it, as many as leave room for a pencil
  - title: {cables}
    puzzle: cable
    count: 8
    size: 6x8..8x11
    difficulty: easy..expert
  # - {{title: For Emma, puzzle: maze, text: EMMA}}
  # - {{title: Harbour, puzzle: maze, mask: boat.png, size: 30}}
",
        trim = trim.to_string(),
        languages = LANGUAGE_TAGS.replace('|', " or ")
    )
}
