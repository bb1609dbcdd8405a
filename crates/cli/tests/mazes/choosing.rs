use meikyuu_core::{MazeRecipe, RatingSearch};
use serde_json::Value;

use crate::MIXED;
use crate::support::{Run, asobi, asobi_fed};

fn recipes_in(run: Run) -> Vec<String> {
    run.json_lines().iter().map(|line| line["recipe"].as_str().unwrap().to_owned()).collect()
}

fn recipes(line: &str) -> Vec<String> {
    recipes_in(asobi(&format!("{line} --format json")))
}

#[test]
fn flags_make_a_recipe_and_each_has_a_default() {
    for (line, recipe) in [
        ("maze new --seed 1", "square:16x12:backtracker:enter-leave:1"),
        (
            "maze new --shape Hex --size 5 --algorithm prim --mode keys --seed 2",
            "hex:5x5:prim:keys-1:2",
        ),
        ("maze new heart:25:prim:keys-3:7 --seed 9", "heart:25:prim:keys-3:9"),
        ("arrows new --shape moon --longest 3 --locks 1 --seed 4", "moon:17:3:4:1"),
        (
            "mixed new --maze-shape circle --seed 5",
            "square:10x10:6:5:1|circle:9:backtracker:to-goal:5",
        ),
    ] {
        assert_eq!(recipes(line), [recipe]);
    }
}

#[test]
fn a_day_has_its_own_seed_for_each_puzzle() {
    for puzzle in ["maze", "arrows", "mixed"] {
        let seed = seeded_rng::fnv1a(&format!("asobi:1:2026-03-01:{puzzle}"));
        let daily = recipes(&format!("{puzzle} measure --daily 2026-03-01"));
        assert_eq!(daily, recipes(&format!("{puzzle} measure --seed {seed}")));
    }
}

#[test]
fn a_drawn_seed_is_shown_also_for_a_picture() {
    let run = asobi("maze new --format svg");
    let seed = run.stderr.trim().strip_prefix("seed ").unwrap();
    assert_eq!(asobi(&format!("maze new --format svg --seed {seed}")).text(), run.stdout);
}

#[test]
fn a_count_goes_upward_and_wraps_whatever_the_threads() {
    let found = recipes("arrows measure ring:9:3:4294967295 --count 2");
    assert_eq!(found, ["ring:9:3:4294967295", "ring:9:3:0"]);
    assert_eq!(recipes(&format!("mixed measure {MIXED} --count 2"))[0], MIXED);
    let on =
        |threads| asobi(&format!("maze new --size 5 --seed 1 --count 200 --threads {threads}"));
    assert_eq!(on(1).text(), on(5).text());
}

#[test]
fn a_rating_keeps_the_seeds_that_the_search_finds() {
    let first: MazeRecipe = "square:6x6:wilson:to-goal:4294967200".parse().unwrap();
    let search = RatingSearch::new(first.clone(), "26-27".parse().unwrap());
    let wanted: Vec<String> = search.take(40).map(|found| found.unwrap().to_string()).collect();
    for threads in [1, 3] {
        let line = format!("maze measure {first} --rating 26-27 --count 40 --threads {threads}");
        assert_eq!(recipes(&line), wanted);
    }
}

#[test]
fn a_rating_out_of_reach_gives_the_range_and_a_size_that_works() {
    let error = asobi("arrows new --size 4 --seed 1 --rating 60-65").error(1);
    assert!(error.contains("this size reaches "), "{error}");
    let size = error.trim().rsplit_once("try the size ").unwrap().1;
    assert_eq!(recipes(&format!("arrows measure --size {size} --seed 1 --rating 60-65")).len(), 1);
}

#[test]
fn levels_are_listed_filtered_and_fed_back() {
    for (puzzle, count) in [("maze", 1000), ("arrows", 300), ("mixed", 100)] {
        let all = recipes(&format!("{puzzle} levels"));
        assert_eq!(all.len(), count);
        assert_eq!(recipes(&format!("{puzzle} measure --level 7-9")), all[6..9]);
        assert_eq!(recipes(&format!("{puzzle} measure --level 7 --count 3")), all[6..9]);
    }
    let list = "maze levels --shape heart --mode keys --size medium --rating 30-70";
    let levels = asobi(&format!("{list} --format json")).json_lines();
    let measured = asobi_fed("maze measure - --format json", asobi(list).text()).json_lines();
    assert!(!levels.is_empty() && levels.len() == measured.len());
    for (level, measure) in levels.iter().zip(&measured) {
        let figures =
            |of: &Value| ["recipe", "effort", "rating", "cells"].map(|key| of[key].clone());
        assert_eq!(figures(level), figures(measure));
        assert!(
            level["recipe"].as_str().unwrap().starts_with("heart") && measure["size"] == "medium"
        );
    }
}

#[test]
fn what_cannot_be_served_says_what_would_do() {
    for (line, status, message) in [
        ("maze new hex:5x5:eller:to-goal:1", 1, "eller needs the shape square"),
        ("maze new --shape blob", 1, "use one of square, hex"),
        ("maze new heart:15:6:77", 1, "this recipe is one for asobi arrows"),
        ("maze new --size 201x200", 1, "add --large"),
        ("maze new --size 99999x99999 --large", 1, "the limit is 100000000"),
        ("arrows new --shape blob", 1, "use one of square, heart"),
        ("arrows levels --shape hex", 1, "use one of square, heart"),
        ("arrows new --size 64", 1, "add --large"),
        ("arrows new square:3x3:4:1:9", 1, "9 locks"),
        ("mixed new --locks 0", 1, "at least 1 lock"),
        ("arrows new square:63x63:4:1:999 --rating 1-100", 1, "no later seed"),
        ("maze new circle:4294967295:prim:to-goal:1", 1, "lays out at least 1"),
        ("maze new --level 1001", 1, "use 1 to 1000"),
        ("maze new --level 9-3", 1, "a rising range"),
        ("maze new --rating 0-5", 1, "from 1 to 100"),
        ("maze new --board \"><script>", 1, "unknown board"),
        ("maze new --wall-colour url(#a)", 1, "is not a colour"),
        ("maze new --wall NaN", 1, "use 0.01 to 0.9"),
        ("maze sheet --seed 1 --count 2001", 1, "at most 2000 puzzles"),
        ("maze new -", 1, "standard input"),
        ("maze new heart:25:prim:keys-3:7 --size 9", 2, "cannot go with"),
        ("mixed new --level 3 --longest 9", 2, "cannot go with"),
        ("maze new --seed 1 --count 2 --format svg", 2, "-o DIR/"),
        ("maze measure --format svg", 2, "does not write svg"),
    ] {
        let error = asobi(line).error(status);
        assert!(error.contains(message), "{line}: {error}");
    }
}

#[test]
fn a_batch_by_flags_passes_over_a_seed_that_cannot_take_its_locks() {
    let run = asobi("arrows measure --size 6x6 --locks 2 --seed 11 --count 2 --format json");
    assert!(run.stderr.contains("seed 12 has too few arrows"), "{}", run.stderr);
    let recipes: Vec<_> = run.json_lines().iter().map(|line| line["recipe"].clone()).collect();
    assert_eq!(recipes, ["square:6x6:6:11:2", "square:6x6:6:13:2"]);
    asobi("arrows measure square:6x6:6:11:2 --count 2").error(1);
}

#[test]
fn levels_in_a_row_take_a_picture_as_a_range_does() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| crate::support::asobi_in(folder.path(), line).text();
    run("maze new --size 2 --seed 1 -o start.png");
    let sheet = |levels| run(&format!("maze sheet --level {levels} --start-picture start.png"));
    assert_eq!(sheet("3 --count 2"), sheet("3-4"));
    assert_ne!(sheet("3-4"), run("maze sheet --level 3-4"));
}
