//! Packed arrows, and the second edition of the levels.

use serde_json::{Value, json};

use crate::support::{asobi, asobi_fed};

fn made(line: &str) -> Value {
    asobi(&format!("{line} --format json")).json()
}

#[test]
fn flags_make_a_recipe_that_builds_the_same_puzzle() {
    for (verb, flags, recipe) in [
        ("arrows new", "--difficulty Hard", "packed1:square:20x20:hard:3"),
        ("arrows new", "--difficulty easy --shape leaf --locks 2", "packed1:leaf:20:easy:3:2"),
        (
            "mixed new",
            "--difficulty easy --size 8",
            "packed1:square:8x8:easy:3:1~square:9x9:backtracker:to-goal:v1:easy:3",
        ),
    ] {
        let puzzle = made(&format!("{verb} {flags} --seed 3"));
        assert_eq!(puzzle["recipe"], recipe);
        assert_eq!(made(&format!("{verb} {recipe}")), puzzle);
        let listed =
            asobi_fed(&format!("{verb} - --format json"), format!("No.,Recipe\r\n1,{recipe}\r\n"));
        assert_eq!(listed.json(), puzzle);
    }
}

#[test]
fn a_mask_is_covered_cell_for_cell_without_bridges() {
    let puzzle = asobi_fed("arrows new --mask - --seed 1 --format json", "##..##\n##..##\n").json();
    let arrows = puzzle["arrows"].as_array().unwrap().iter();
    let cells = arrows.flat_map(|arrow| arrow["cells"].as_array().unwrap());
    let mut cells: Vec<_> = cells.filter_map(Value::as_u64).collect();
    cells.sort_unstable();
    assert_eq!(cells, [0, 1, 4, 5, 6, 7, 10, 11]);
    assert_eq!(puzzle["recipe"], "packed1:mask:6x2-accecc:medium:1");
    assert_eq!(made("mixed new --text HI --size 24")["arrows"]["width"], 24);
}

#[test]
fn what_cannot_be_had_is_told() {
    for (line, status, told) in [
        ("arrows new --difficulty hard --longest 4", 2, "their own lengths"),
        ("arrows new --text A --shape heart", 2, "the mask is the outline"),
        ("arrows new --text A --size 9x9", 1, "one number"),
        ("arrows new --text A --size 90", 1, "--large"),
        ("arrows new heart:15:6:77 --difficulty hard", 2, "--difficulty"),
        ("maze new packed1:heart:20:hard:1", 1, "asobi arrows"),
        ("maze new --edition 2", 2, "add --level"),
        ("maze new --edition 3 --level 1", 2, "1, 2"),
        ("mixed new --edition 2 --level 61", 1, "1 to 60"),
    ] {
        let error = asobi(line).error(status);
        assert!(error.contains(told), "{line}: {error}");
    }
}

#[test]
fn each_edition_has_its_own_numbers() {
    for (puzzle, count) in [("maze", 500), ("arrows", 200), ("mixed", 60)] {
        let levels = asobi(&format!("{puzzle} levels --edition 2 --format json")).json_lines();
        let seventh = |flags| made(&format!("{puzzle} measure --level 7 {flags}"))["recipe"].take();
        assert_eq!((levels.len(), &levels[6]["recipe"]), (count, &seventh("--edition 2")));
        assert_eq!(seventh("--edition 1"), seventh(""));
        assert_ne!(seventh("--edition 2"), seventh(""));
    }
}

#[test]
fn a_save_of_a_design_replays_under_its_rule() {
    let recipe = "packed1:square:6x6:hard:1:1~square:4x4:prim:to-goal:1";
    // The last arrow of a hard puzzle waits for its lock.
    let mut save =
        json!({"version": 1, "recipe": recipe, "hearts": 3, "moves": [{"arrows": {"tap": 0}}]});
    let strict = asobi_fed("mixed replay - --format json", save.to_string()).json();
    assert_eq!((&strict["hearts"], &strict["rule"]), (&json!(2), &json!("strict")));
    save["rule"] = json!("lenient");
    assert!(asobi_fed("mixed replay -", save.to_string()).error(1).contains("which is locked"));
}
