//! `best`, `autoplay`, `review` and `--at`.

use serde_json::json;

use crate::support::{Run, asobi, asobi_fed, asobi_in, fixture};
use crate::transcript;

/// One mine by the 1 in the corner, and one far off. The second move is the first of those.
const LOST: &str = r#"{"version":3,"layout":{"grid":"square","rows":[".*..","....","....","...*"]},"moves":[{"kind":"reveal","cell":0},{"kind":"reveal","cell":1}],"helped":false}"#;

#[test]
fn guesses_and_reviews_are_told_so() {
    let runs = [
        ("best - --mines 2", "1#1/###/###"),
        ("best - --mines 1 --format json", "##/11"),
        ("best - --mines 1 --lang ja", "1##/###/###"),
        ("best - --mines 1 --format json", "#1/11"),
        ("hint - --mines 2", "1#1/###/###"),
        ("hint -", "#1/11"),
        ("hint -", LOST),
        ("odds -", LOST),
        ("best - --at 0", LOST),
        ("replay - --at 1", LOST),
        ("review -", LOST),
        ("review - --lang ja", LOST),
        ("review - --format json", LOST),
    ];
    insta::assert_snapshot!(transcript(&runs, Run::text));
}

#[test]
fn what_has_no_best_guess_says_why() {
    let runs = [
        ("best -", "1##/###/###"),
        ("best - --mines 9", "1##/###/###"),
        ("best - --mines 2 --at 1", "1##/###/###"),
        ("odds - --at 3", LOST),
        ("review -", "1##/###/###"),
    ];
    insta::assert_snapshot!(transcript(&runs, |run| run.error(1)));
}

#[test]
fn autoplay_plays_the_fields_of_new_and_sums_them_up() {
    let flags = "--preset intermediate --opening safe --first 0 --seed 5 --count 40";
    let lines = |verb: &str| asobi(&format!("mines {verb} {flags} --format json")).json_lines();
    let (games, fields) = (lines("autoplay --threads 2"), lines("new --allow-guess"));
    assert_eq!((fields.len(), games.len(), &games), (40, 40, &lines("autoplay --threads 1")));
    for (game, field) in games.iter().zip(&fields) {
        let mines = field["mines"].as_array().unwrap();
        let hit = game["guesses"].as_array().unwrap().iter().any(|guess| mines.contains(guess));
        assert_eq!((&game["seed"], &game["won"]), (&field["settings"]["seed"], &json!(!hit)));
    }
    let won = games.iter().filter(|game| game["won"] == true).count();
    assert!((20..40).contains(&won));
    assert!(asobi(&format!("mines autoplay {flags}")).text().contains(&format!("Won {won} of 40")));

    // Wilson's interval for 10 of 10 begins at 10 / (10 + 1.96²).
    let certain = asobi("mines autoplay --width 9 --height 9 --mines 1 --seed 1 --count 10");
    assert!(certain.text().contains("100.00% (95% interval 72.25% to 100.00%)"));
}

#[test]
fn a_search_that_runs_out_hides_no_safe_cell_and_says_so() {
    let brought = |verb: &str| {
        let line = format!("mines {verb} best-misses-safe.txt --mines 254 --format json");
        asobi_in(&fixture("mines/brought"), &line).json()
    };
    let (best, hint) = (brought("best"), brought("hint"));
    assert!(hint["safe"].as_array().unwrap().contains(&best["cell"]), "{best}");
    assert_eq!((&best["reason"], &best["outOfBudget"]), (&json!("safe"), &json!(true)));

    let free = asobi_fed("mines best - --mines 2 --budget 0 --format json", "#F#/121/000").json();
    assert_eq!((&free["cell"], &free["safety"]), (&json!(1), &json!(1.0)));
    let guess = asobi_fed("mines best - --mines 2 --budget 0", "1#1/###/###").text();
    assert!(guess.contains("ran out of its budget") && !guess.contains("No cell"), "{guess}");
}

#[test]
fn a_hint_for_a_cleared_field_says_that_no_safe_cell_is_left() {
    let hint = asobi_fed("mines hint - --mines 1", "#1/11").text();
    assert!(hint.contains("No safe cell is left.") && !hint.contains("No cell can"), "{hint}");
}

#[test]
fn a_replay_is_read_wherever_a_save_is() {
    let replay = "Width: 4\nHeight: 2\nMines: 2\nBoard:\n*00*\n0000\nEvents:\n0.00 lc (8 24)\n\
        0.05 lr (8 24)\n1.00 rc (8 8)\n1.10 rr (8 8)\n2.00 mr (8 24)\n2.50 mr (8 24)\n4.00 mr (24 8)\n\
        4.50 lc (56 8)\n4.55 lr (56 8)";
    let verbs = [
        "review -",
        "review - --lang ja",
        "review - --format json",
        "replay - --at 3",
        "hint - --at 3",
        "odds -",
        "best -",
        "check -",
    ];
    insta::assert_snapshot!(transcript(&verbs.map(|verb| (verb, replay)), Run::text));
}
