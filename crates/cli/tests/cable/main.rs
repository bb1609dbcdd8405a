//! `asobi cable`, run as a user would.

mod prompt;
#[path = "../support/mod.rs"]
mod support;

use std::fs;

use serde_json::json;
use support::{Run, asobi, asobi_fed, asobi_in, fixture};

fn on_example(line: &str) -> Run {
    asobi_in(&fixture("cable/levels"), line)
}

/// The level that these prompt commands build.
fn built(commands: &str) -> String {
    let text = asobi_fed("cable", format!("{commands}\nexport")).text();
    text[text.find("{\n").unwrap()..].to_owned()
}

#[test]
fn new_gives_the_example_of_its_seed_with_keys_in_order() {
    let made =
        asobi("cable new --rows 8 --cols 8 --difficulty HARD --seed 11 --format yaml").text();
    let example = fs::read_to_string(fixture("cable/levels/hard.yaml")).unwrap();
    assert_eq!(made + "name: Behind the rack\n", example);
}

#[test]
fn a_drawn_seed_is_shown_in_every_format() {
    let level = asobi("cable new --rows 5 --cols 6 --format json").json();
    let again =
        format!("cable new --rows 5 --cols 6 --format json --seed {}", level["origin"]["seed"]);
    assert_eq!(asobi(&again).json(), level);
    for format in ["text", "yaml", "toon", "svg", "ascii", "box", "pixel"] {
        let text =
            asobi(&format!("cable new --rows 2 --cols 2 --daily 2026-03-14 --format {format}"))
                .text();
        assert!(
            text.contains(&seeded_rng::fnv1a("asobi:1:2026-03-14:cable").to_string()),
            "{text}"
        );
    }
}

#[test]
fn count_wraps_the_seed_and_ignores_threads() {
    let line = "cable new --rows 6 --cols 6 --seed 4294967294 --count 40 --format json --threads";
    let levels = asobi(&format!("{line} 1")).json_lines();
    assert_eq!(levels, asobi(&format!("{line} 3")).json_lines());
    assert_eq!((levels.len(), &levels[2]["origin"]["seed"]), (40, &json!(0)));
}

#[test]
fn show_converts_and_keeps_other_keys() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(fixture("cable/toon-reference/level.json"), folder.path().join("first")).unwrap();
    for step in ["first -o second.YML", "second.YML -o third.toon"] {
        asobi_in(folder.path(), &format!("cable show {step}")).text();
    }
    let json = |file| asobi_in(folder.path(), &format!("cable show {file} --format json")).text();
    assert_eq!(json("third.toon"), json("first"));
}

#[test]
fn check_lists_the_reachable_cells() {
    assert_eq!(
        on_example("cable check demo.toon --format json").text(),
        "{\"red\":false,\"blue\":false,\"solved\":false,\"reachable\":{\"red\":[],\"blue\":[[3,2]]}}\n"
    );
}

#[test]
fn solve_gives_a_solved_level_that_keeps_its_name() {
    let answer = on_example("cable solve hard.yaml --format json").json();
    assert_eq!(
        (&answer["routings"], &answer["board"]["name"]),
        (&json!(1), &json!("Behind the rack"))
    );
    let solved = answer["board"].to_string();
    assert_eq!(asobi_fed("cable check - --format json", solved.clone()).json()["solved"], true);
    assert_eq!(asobi_fed("cable solve - --format json", solved).json()["turns"], 0);
}

#[test]
fn solve_tells_none_and_several() {
    let none = built("resize 2 2");
    let answer = asobi_fed("cable solve - --format json", none.clone()).json();
    assert_eq!(
        [&answer["routings"], &answer["turns"], &answer["board"]],
        [&json!(0), &json!(null), &json!(null)]
    );
    assert!(asobi_fed("cable solve - --format svg", none).error(1).contains("no turning"));

    let several = built(
        "resize 2 3\nset 1 1 red-T\nset 1 2 red-T\nset 2 1 red-T\nset 2 2 red-T\nset 1 3 blue-T\nset 2 3 blue-T",
    );
    assert_eq!(asobi_fed("cable solve - --format json", several.clone()).json()["routings"], 2);
    insta::assert_snapshot!(asobi_fed("cable solve -", several).text());
}

#[test]
fn text_for_people() {
    insta::assert_snapshot!(
        on_example("cable solve easy.json").text()
            + &on_example("cable check demo.yaml --lang ja").text()
    );
}

#[test]
fn a_level_s_name_cannot_steer_the_terminal() {
    let level = fs::read_to_string(fixture("cable/levels/demo.json"))
        .unwrap()
        .replace("First", "\\u001b[2J");
    assert!(asobi_fed("cable show -", level).text().starts_with("\\u{1b}[2J lesson"));
}

#[test]
fn refusals_name_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let demo = fs::read_to_string(fixture("cable/levels/demo.yaml")).unwrap();
    fs::write(folder.path().join("bent.yaml"), demo.replacen("90", "45", 1)).unwrap();
    fs::write(folder.path().join("deep.yaml"), format!("x: {}", "[".repeat(64_000))).unwrap();
    fs::write(folder.path().join("huge.json"), vec![b' '; (16 << 20) + 1]).unwrap();
    let told = [
        (1, "cable new --rows 1 --cols 5"),
        (1, "cable --rows 300 --cols 5"),
        (1, "cable show bent.yaml"),
        (1, "cable check deep.yaml"),
        (1, "cable solve huge.json"),
        (2, "cable new --rows 5 --cols 5 --difficulty brutal"),
        (2, "cable new --rows 5 --cols 5 --count 2 --format toon"),
        (2, "cable play --rows 5"),
        (2, "cable --level bent.yaml show bent.yaml"),
        (2, "cable -o out.json"),
    ]
    .map(|(status, line)| format!("$ {line}\n{}", asobi_in(folder.path(), line).error(status)));
    insta::assert_snapshot!(told.concat());
}

#[test]
fn expert_levels_are_of_generator_2_and_need_room() {
    let level = asobi("cable new --rows 6 --cols 7 --difficulty expert --seed 3 --format json");
    assert_eq!(level.json()["origin"], json!({"generator": 2, "seed": 3, "difficulty": "expert"}));
    let refused = asobi("cable new --rows 5 --cols 9 --difficulty expert");
    assert!(refused.stderr.contains("at least 6 rows and 6 columns"), "{}", refused.stderr);
}

#[test]
fn the_ink_look_is_for_picture_files() {
    for verb in ["new --rows 5 --cols 5", "show hard.json", "solve hard.json"] {
        let svg = |look| on_example(&format!("cable {verb} --format svg --board {look}")).text();
        assert!(svg("paper").contains("cable-tile") && !svg("ink").contains("cable-tile"));
        assert!(on_example(&format!("cable {verb} --board ink")).stderr.contains("picture files"));
    }
}
