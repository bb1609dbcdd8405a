//! `asobi mines`, run as a user would.

#[path = "../support/mod.rs"]
mod support;

mod choosing;
mod guessing;
mod paper;
mod reading;

use std::fs;

use serde_json::{Value, json};
use support::{asobi, asobi_fed, asobi_in, fixture};

const ID: &str = "9x9:7,8,mc0d6254bc6da9d1f40490";
const SAVE: &str = r#"{"version":1,"settings":{"width":9,"height":9,"mines":10,"grid":"square","noGuess":true,"opening":"clear","seed":1},"moves":[{"kind":"reveal","cell":40},{"kind":"mark","cell":0},{"kind":"reveal","cell":22}],"helped":true}"#;

fn transcript(runs: &[(&str, &str)], outcome: impl Fn(support::Run) -> String) -> String {
    let told = |(line, stdin): &(&str, &str)| {
        format!("$ asobi mines {line}\n{}", outcome(asobi_fed(&format!("mines {line}"), *stdin)))
    };
    runs.iter().map(told).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_verb_prints_for_people_and_for_scripts() {
    let runs = [
        ("new --seed 1", ""),
        ("new --seed 1 --format json", ""),
        ("new --seed 4 --grid hex --shape hexagon --first 4,6 --answer --lang ja", ""),
        ("new --daily 2026-03-04 --format tatham", ""),
        ("replay -", SAVE),
        ("replay - --preset beginner --seed 1 --first 5,5 --format json", SAVE),
        ("hint - --mines 1", "1##/###/###"),
        ("hint - --mines 1 --format json", "1##/###/###"),
        ("hint - --format json", "1##/###/###"),
        ("odds - --mines 2 --lang ja", "1#1/###/###"),
        ("odds - --format json", "3x1x1\nH1H"),
        ("check -", ID),
        ("check - --first 0 --grid wrap --format json", ".../.*./..."),
    ];
    insta::assert_snapshot!(transcript(&runs, support::Run::text));
}

#[test]
fn what_cannot_be_served_says_what_to_change() {
    let runs = [
        ("new --width 100 --height 100", ""),
        ("new --width 5000 --large", ""),
        ("new --width 5 --height 5 --mines 17 --seed 1", ""),
        ("new --width 30 --height 16 --mines 170 --no-repair --attempts 1 --seed 1", ""),
        ("new --width 3 --height 3 --mines 1 --seed 1", ""),
        ("new --attempts 0", ""),
        ("new --shape star --mines 3 --first 1,1", ""),
        ("new --first 0,3", ""),
        ("new --daily 2026-02-30", ""),
        ("new --grid hex --format mbf", ""),
        ("replay - --seed 2", SAVE),
        ("replay - --first 0", SAVE),
        ("replay - --daily 2026-03-04", SAVE),
        ("replay -", &SAVE.replace("mark", "chord")),
        ("replay - --attempts 0", SAVE),
        ("replay -", ID),
        ("replay -", "hello"),
        ("hint - --mines 2", "3x1x1\nH1H"),
        ("hint -", "1*#/###"),
        ("check -", "x../..."),
        ("hint -", "1#3/###"),
        ("hint -", "x x x/1 2 1/0 0 0"),
        ("hint -", "*../..."),
        ("hint - --mines 11", SAVE),
        ("odds -", "1#1/###/###"),
        ("odds - --mines 9", "1#1/###/###"),
        ("odds - --mines 2 --budget 0", "1#1/###/###"),
        ("check -", "*../..."),
        ("check - --first 0", "*../..."),
        ("check -", "1#/##"),
        ("check -", "9x9#123"),
        ("play", ""),
    ];
    insta::assert_snapshot!(transcript(&runs, |run| run.error(1)));
}

#[test]
fn wrong_usage_is_status_2() {
    let lines = ["new --grid cube", "hint - --legend x", "new --first a1", "hint", "play --save -"];
    for line in lines {
        asobi(&format!("mines {line}")).error(2);
    }
}

#[test]
fn a_printed_field_can_be_read_back() {
    let new = |more: &str| asobi(&format!("mines new --seed 9 --preset intermediate {more}"));
    let dealt = new("--format json").json();
    let graded = json!({ "grade": dealt["grade"], "bbbv": dealt["bbbv"] });
    for form in ["--format json", "--format tatham", "--answer", "--answer --lang ja"] {
        let checked = asobi_fed("mines check - --format json", new(form).text()).json();
        let (grade, bbbv) = (&checked["grade"], &checked["bbbv"]);
        assert_eq!(json!({ "grade": grade, "bbbv": bbbv }), graded, "{form}");
    }
    let odds = |form| asobi_fed("mines odds - --format json", new(form).text()).json();
    assert_eq!(
        odds("--grid hex --shape heart --lang ja"),
        odds("--grid hex --shape heart --format json")
    );
}

#[test]
fn a_file_s_extension_decides_its_form() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line| asobi_in(folder.path(), line);
    run("mines new --seed 1 -o field.mbf").text();
    let written = fs::read(folder.path().join("field.mbf")).unwrap();
    assert_eq!(written, fs::read(fixture("mines/fields/beginner.mbf")).unwrap());
    run("mines check field.mbf --material slate -o field.svg").text();
    assert!(fs::read_to_string(folder.path().join("field.svg")).unwrap().starts_with("<svg"));
}

#[test]
fn a_drawn_seed_is_shown_even_beside_a_picture() {
    let drawn = asobi("mines new --format svg");
    let seed = drawn.stderr.trim().strip_prefix("seed ").unwrap();
    assert_eq!(asobi(&format!("mines new --format svg --seed {seed}")).text(), drawn.stdout);
}

#[test]
fn many_fields_come_in_order_on_any_number_of_threads() {
    let batch = |threads| {
        asobi(&format!("mines new --seed 4294967295 --count 99 --format json --threads {threads}"))
    };
    let fields = batch(3).json_lines();
    assert_eq!(fields, batch(1).json_lines());
    let seeds: Vec<&Value> = fields.iter().map(|field| &field["settings"]["seed"]).collect();
    assert_eq!(seeds[..3], [&json!(u32::MAX), &json!(0), &json!(1)]);
}

#[test]
fn a_stored_layout_is_held_to_the_settings_given() {
    let save = fs::read_to_string(fixture("mines/saves/version-3-graded.json")).unwrap();
    assert_eq!(
        asobi_fed("mines replay - --seed 5 --format json", save.clone()).json()["status"],
        "won"
    );
    let claimed = save.replace(r#""seed":5"#, r#""seed":6"#);
    assert!(asobi_fed("mines replay - --seed 6", claimed).error(1).contains("not the one"));
}

#[test]
fn play_will_not_save_over_what_would_be_lost() {
    let folder = tempfile::tempdir().unwrap();
    let unfinished = SAVE.replace(r#",{"kind":"reveal","cell":22}"#, "");
    for (old, why) in [(unfinished.as_str(), "not finished"), ("my notes", "not a saved game")] {
        fs::write(folder.path().join("old.json"), old).unwrap();
        assert!(asobi_in(folder.path(), "mines play --save old.json").error(1).contains(why));
        assert_eq!(fs::read_to_string(folder.path().join("old.json")).unwrap(), old);
    }
    assert!(
        asobi_in(folder.path(), "mines play --save no/such.json").error(1).contains("cannot write")
    );
}
