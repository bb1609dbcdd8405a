use std::fs;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::MIXED;
use crate::support::{asobi, asobi_fed, asobi_in};

fn transcript(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("$ asobi {line}\n{}\n", asobi(line).text())).collect()
}

#[test]
fn text() {
    assert_snapshot!(transcript(&[
        "maze new square:6x4:wilson:keys-1:4 --solution",
        "maze measure heart:25:prim:keys-3:7",
        "arrows new square:5x4:4:13225 --lang ja",
        &format!("mixed new {MIXED}"),
        &format!("mixed measure {MIXED} --lang ja"),
    ]));
}

#[test]
fn json() {
    assert_snapshot!(transcript(&[
        "maze new square:3x2:prim:enter-leave:1 --format json",
        "maze measure heart:25:prim:keys-3:7 --format json",
        "arrows new square:3x3:4:5007 --format json",
        &format!("mixed measure {MIXED} --format json"),
    ]));
}

#[test]
fn two_processes_draw_the_same_maze() {
    let draw = || asobi("maze new square:20x20:eller:keys-3:0 --format svg").text();
    assert_eq!(draw(), draw());
}

#[test]
fn looks_reach_the_picture() {
    let looks = "--board #123 --trail gold --wall 0.2 --line 0.5 --wall-colour ivory --label <Hi>";
    let svg = asobi(&format!("maze new --seed 1 --solution --format svg {looks}")).text();
    for part in
        [r##"fill="#123""##, r#""gold""#, r#""ivory" stroke-width="0.2""#, "\"0.5\"", "&lt;Hi&gt;"]
    {
        assert!(svg.contains(part), "{part}");
    }
    let svg = asobi("arrows new --seed 1 --format svg --css --arrow-colour teal").text();
    assert!(svg.contains("var(--meikyuu-arrow-1,teal)") && !svg.contains("arrow-2"));
}

#[test]
fn a_folder_gets_a_file_for_each_puzzle_and_a_failure_keeps_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    asobi_in(folder.path(), "maze new --seed 5 --count 3 --format svg -o out/").text();
    assert_eq!(fs::read_dir(folder.path().join("out")).unwrap().count(), 3);
    let third = asobi("maze new --seed 7 --format svg").text();
    assert_eq!(read("out/maze-0003.svg"), third);
    asobi_in(folder.path(), "maze new cross:2:prim:keys:1 -o out/maze-0003.svg").error(1);
    assert_eq!(read("out/maze-0003.svg"), third);
}

#[test]
fn a_sheet_has_each_puzzle_of_the_rating_twice() {
    let puzzles = "--size 8x8 --seed 1 --rating 30-33 --count 30";
    let html = asobi(&format!("maze sheet {puzzles} --per-page 4 --paper letter")).text();
    assert_eq!(html.matches("<section>").count(), 16);
    let measured = asobi(&format!("maze measure {puzzles} --format json")).json_lines();
    assert_eq!(measured.len(), 30);
    for puzzle in measured {
        let caption =
            format!("{} · <code>{}<", puzzle["rating"], puzzle["recipe"].as_str().unwrap());
        assert_eq!(html.matches(&caption).count(), 2);
    }
}

#[test]
fn the_solutions_in_json_win_when_replayed() {
    let puzzle = asobi(&format!("mixed new {MIXED} --format json")).json();
    let list = |value: &Value| value.as_array().unwrap().clone();
    let walk = list(&puzzle["maze"]["walk"]);
    let mut moves = vec![json!({"maze": {"press": walk[0]}})];
    moves.extend(walk[1..].iter().map(|cell| json!({"maze": {"drag": cell}})));
    moves.extend(
        list(&puzzle["arrows"]["solution"]).iter().map(|id| json!({"arrows": {"tap": id}})),
    );
    let save =
        |moves: &[Value]| json!({"version": 1, "recipe": MIXED, "hearts": 3, "moves": moves});
    let replay = |line: &str, moves: &[Value]| asobi_fed(line, save(moves).to_string());

    let won = replay("mixed replay - --format json", &moves).json();
    assert_eq!(
        [&won["recipe"], &won["solved"], &won["moves"]],
        [&json!(MIXED), &json!(true), &json!(moves.len())]
    );
    assert!(replay("mixed replay -", &moves[..3]).text().contains("not solved after 3 moves"));
    assert!(
        replay("mixed replay - --format svg --hint", &moves[..3]).text().contains("meikyuu-hint")
    );
    assert!(replay("mixed replay -", &moves[walk.len()..]).error(1).contains("is locked"));
    assert!(replay("maze replay -", &moves).error(1).contains("use asobi mixed replay"));
}
