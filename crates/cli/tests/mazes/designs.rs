use std::fs;

use serde_json::{Value, json};

use crate::support::{asobi, asobi_fed, asobi_in};

const TWO_PIECES: &str = "####..####.#\n####..####..\n####..####..\n";

#[test]
fn the_line_of_a_design_is_taken_wherever_a_recipe_is() {
    let flags = "--text AB --size 40 --from top --loops 20 --weave 50 --difficulty hard --seed 3";
    let maze = asobi(&format!("maze new {flags} --format json")).json();
    let line = maze["recipe"].as_str().unwrap();
    assert!(line.contains(":v1:hard:from-top:loops-20:weave-50:mask-"), "{line}");
    assert_eq!(asobi(&format!("maze new {line} --format json")).json(), maze);
    let table = asobi(&format!("maze measure {flags} --format csv")).text();
    assert_eq!(asobi_fed("maze new - --format json", table).json(), maze);
    assert!(asobi(&format!("maze sheet {line}")).text().contains(line));

    let walk = maze["walk"].as_array().unwrap();
    let drags = walk[1..].iter().map(|cell| json!({"drag": cell}));
    let moves: Vec<Value> = [json!({"press": walk[0]})].into_iter().chain(drags).collect();
    let save = json!({"version": 1, "recipe": line, "moves": moves}).to_string();
    assert_eq!(asobi_fed("maze replay - --format json", save).json()["solved"], true);

    let crossing = &maze["crossings"][0];
    assert!(maze["passages"].as_array().unwrap().contains(&json!([crossing[0], crossing[2]])));
}

#[test]
fn a_text_mask_is_cell_for_cell_with_its_pieces_bridged() {
    let tiles = asobi_fed("maze new --mask - --seed 1 --format tiles", TWO_PIECES).text();
    let lines: Vec<_> = tiles.lines().collect();
    assert!(lines.len() == 7 && lines.iter().all(|line| line.len() == 25));
    assert!(lines[5][8..13] == *"....." && lines[1][9..12] == *"   " && lines[1].ends_with("    "));
    assert!(lines.iter().any(|line| line.starts_with(".S")) && tiles.contains("G. "));
}

#[test]
fn a_text_mask_past_the_limit_is_told_the_limit() {
    let error = asobi_fed("maze new --mask -", "#".repeat(17 << 20)).error(1);
    assert!(error.contains("16 MiB"), "{error}");
}

#[test]
fn options_are_added_to_a_recipe_and_steps_to_its_json() {
    let maze = asobi("maze new square:9x9:prim:keys-1:7 --rooms 2 --steps --format json").json();
    assert_eq!(maze["recipe"], "square:9x9:prim:keys-1:v1:rooms-2:7");
    assert_eq!(maze["rooms"].as_array().unwrap().len(), 2);
    let pairs = |key: &str| serde_json::from_value::<Vec<(u32, u32)>>(maze[key].clone()).unwrap();
    let mut steps = pairs("steps");
    assert_ne!(steps, pairs("passages"));
    steps.sort_unstable();
    assert_eq!(steps, pairs("passages"));
}

#[test]
fn a_map_gets_a_tile_set_beside_it_and_never_replaces_one() {
    let folder = tempfile::tempdir().unwrap();
    let tile_set = folder.path().join("asobi-tiles.png");
    let write = || asobi_in(folder.path(), "maze new --seed 1 --rooms 2 -o dungeon.tmx").text();
    write();
    assert!(fs::read_to_string(folder.path().join("dungeon.tmx")).unwrap().contains("<tileset"));
    assert!(fs::read(&tile_set).unwrap().starts_with(b"\x89PNG"));
    fs::write(&tile_set, "repainted").unwrap();
    write();
    assert_eq!(fs::read_to_string(&tile_set).unwrap(), "repainted");
}

#[test]
fn flags_that_cannot_go_together_say_why() {
    for (flags, status, reason) in [
        ("--text A --paint --to top", 1, "side by side"),
        ("--text A --shape heart", 1, "square, hex or triangle"),
        ("--text A --size 9x9", 1, "one number"),
        ("--text A --size 300", 1, "--large"),
        ("--shape hex --weave 9", 1, "square cells"),
        ("--weave 50 --format tmx", 1, "tunnels"),
        ("--steps", 2, "--format json"),
        ("--level 1 --text A", 2, "cannot go with"),
    ] {
        let error = asobi(&format!("maze new {flags}")).error(status);
        assert!(error.contains(reason), "{error}");
    }
}
