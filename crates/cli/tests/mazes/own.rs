//! Mazes and arrows of the user's own.

use std::fs;

use serde_json::json;

use crate::support::{asobi, asobi_fed, asobi_in};

const DUNGEON: &str = "########\n#S.##.K#\n#..##..#\n#.....G#\n########\n";

#[test]
fn a_map_is_solved_in_any_format_and_its_recipe_builds_it() {
    let mut solved = asobi_fed("maze solve - --format json", DUNGEON).json();
    let way = solved.as_object_mut().unwrap().remove("way").unwrap();
    assert_eq!((&way[0], &way[7]), (&json!([1, 1]), &json!([3, 6])));
    let recipe = solved["recipe"].as_str().unwrap();
    assert_eq!(asobi(&format!("maze new {recipe} --format json")).json(), solved);
    assert_eq!(asobi_fed("maze solve - --format tiles", DUNGEON).text(), DUNGEON);
    assert!(asobi_fed("maze solve - --format svg", DUNGEON).text().contains("meikyuu-solution"));
    assert!(asobi_fed("maze solve -", "S#G").error(1).contains("no way through"));
    assert!(
        asobi_fed("maze solve -", "SG#.").stderr.contains("1 square of floor cannot be reached")
    );
}

#[test]
fn measure_and_a_book_take_the_same_files() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| asobi_in(folder.path(), line);
    fs::write(folder.path().join("map.csv"), "0,0,0\n1,1,1\n1,0,1\n").unwrap();
    let read =
        run("maze measure map.csv --legend 0=wall,1=floor --from 3,1 --to 3,3 --format json");
    assert_eq!(read.json()["solution"], 5);

    let recipe = "square:6x5:prim:keys-1:3";
    for name in ["a.tmj", "a.tmx", "a.png", "a.txt", "a.json"] {
        run(&format!("maze new {recipe} -o {name}")).text();
    }
    let measured = run("maze measure a.tmj a.tmx a.png a.txt a.json --format json").json_lines();
    let effort = asobi(&format!("maze measure {recipe} --format json")).json()["effort"].clone();
    assert_eq!(measured.iter().map(|it| &it["effort"]).collect::<Vec<_>>(), [&effort; 5]);

    let plan = "title: Own\nsections:\n  - {puzzle: maze, file: [a.tmx, map.csv], from: '3,1', to: '3,3', legend: '0=wall,1=floor'}\n";
    fs::write(folder.path().join("plan.yaml"), plan.replace("a.tmx", "b.csv")).unwrap();
    fs::write(folder.path().join("b.csv"), "0,0,0\n0,0,0\n1,1,1\n").unwrap();
    let puzzles = run("book plan.yaml --format json").json_lines();
    assert_eq!(puzzles.iter().map(|it| &it["data"]["cells"]).collect::<Vec<_>>(), [3, 5]);
}

#[test]
fn edited_arrows_are_checked_and_measured_as_they_are() {
    let mut board = asobi("arrows new packed1:square:5x5:easy:1 --format json").json();
    board["arrows"] = json!([{"cells": [0], "dir": 1}, {"cells": [1], "dir": 0}]);
    assert_eq!(
        asobi_fed("arrows solve - --format json", board.to_string()).json()["solution"],
        json!([1, 0])
    );
    assert_eq!(asobi_fed("arrows measure - --format json", board.to_string()).json()["arrows"], 2);
    board["arrows"][1]["dir"] = json!(3);
    for verb in ["solve", "measure"] {
        let error = asobi_fed(&format!("arrows {verb} -"), board.to_string()).error(1);
        assert!(error.contains("arrows 0 and 1 block each other"), "{error}");
    }
}

#[test]
fn geometry_and_a_ladder_are_given_when_asked_for() {
    let maze = asobi("maze new circle:3:prim:to-goal:1 --geometry --format json").json();
    assert_eq!(maze["outline"].as_array().unwrap().len(), maze["cells"]);
    assert!(asobi("maze new circle:3:prim:to-goal:1 --format json").json().get("walls").is_none());
    assert_eq!(asobi("arrows levels --count 3 --format json").json_lines().len(), 3);
    asobi("arrows levels --count 3 --edition 2").error(2);
}
