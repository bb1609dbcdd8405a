use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{self, Run, asobi_fed, fixture};

fn script_in(folder: &Path, line: &str, script: &str) -> Run {
    support::run(support::command(line).current_dir(folder).write_stdin(script.to_owned()))
}

/// The levels that the `export`s of a run printed.
fn exports(run: Run) -> Vec<Value> {
    assert_eq!(run.status, i32::from(!run.stderr.is_empty()), "a failed command means status 1");
    let text = run.stdout;
    let starts = text.match_indices("{\n").map(|(start, _)| &text[start..]);
    starts
        .map(|rest| serde_json::Deserializer::from_str(rest).into_iter().next().unwrap().unwrap())
        .collect()
}

#[test]
fn a_scripted_run_of_every_command() {
    let folder = tempfile::tempdir().unwrap();
    let script = "help\npieces\nboard\nhint\nr 3 1\nROTATE 1,1\nrrr 2 2\nhint\nundo\nanalyse\nreset\nanswer
        scramble 1\nresize 1 2\nascii\nset 1 2 rb-cross 90\nep blue exit 1 2 right\nanalyse\npx\nbox\nsolve
        save level.toon\nnew 2 3 easy 5\nimport level.toon\nexport\nexport yaml\nexport toon\nq\nboard";
    let run = script_in(folder.path(), "cable", script);
    assert_eq!(run.stderr, "");
    insta::assert_snapshot!(run.text());
}

#[test]
fn a_bad_command_prints_one_line_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("broken.json"), "{\"cells\": [[").unwrap();
    let long = "x".repeat(100_000);
    let bad = [
        "spin 1 1",
        "\x1b[2J",
        &long,
        "r",
        "r 1",
        "r one 1",
        "r -1 1",
        "r 0 1",
        "r 4 1",
        "r 1 1 1",
        "set 1 1",
        "set 1 1 green-T",
        "set 1 1 red-T 45",
        "set 9 9 red-T",
        "ep green entry 1 1 top",
        "ep red door 1 1 top",
        "ep red exit 1 1 up",
        "ep red exit 1 3 top",
        "resize 0 4",
        "resize 4",
        "new 101 5",
        "new 5",
        "new 5 5 brutal",
        "new 5 9 expert",
        "lock",
        "unlock 1",
        "new 5 5 easy 4294967296",
        "scramble soon",
        "export xml",
        "import",
        "import -",
        "import broken.json",
        "save nowhere/level.json",
        "undo",
        "q now",
    ];
    let run = script_in(folder.path(), "cable", &format!("export\n{}\nexport\n", bad.join("\n")));
    assert_eq!(run.stderr.lines().count(), bad.len());
    insta::assert_snapshot!(run.stderr);
    let levels = exports(run);
    assert_eq!(levels[0], levels[1]);
}

#[test]
fn every_listed_command_is_understood() {
    let help = asobi_fed("cable", "?").text();
    let folder = tempfile::tempdir().unwrap();
    let first_names: Vec<_> =
        help.lines().filter_map(|line| line.split([' ', ',']).next()).collect();
    assert!(first_names.len() > 20);
    let run = script_in(folder.path(), "cable", &first_names.join("\n"));
    assert!(!run.stderr.contains("no command"), "{}", run.stderr);
}

#[test]
fn typing_what_the_hints_say_solves_a_level() {
    let mut script = "new 5 5 hard 2\n".to_owned();
    for _ in 0..25 {
        let text = asobi_fed("cable", format!("{script}hint")).text();
        let Some((_, command)) = text.lines().last().unwrap().split_once('(') else { break };
        script += &command.replace(')', "\n");
    }
    assert!(asobi_fed("cable", script).text().ends_with("Both cables are connected. ★\n"));
}

#[test]
fn edits_keep_other_keys_and_end_the_origin() {
    let script = "export\nanswer\nexport\nset 1 1 blue-T\nexport\nep red exit 2 2 left\nreset\nexport\nundo\nundo\nundo\nexport";
    let levels =
        exports(script_in(&fixture("cable/levels"), "cable play --level hard.toon", script));
    assert!(levels.iter().all(|level| level["name"] == "Behind the rack"));
    let has_origin: Vec<_> = levels.iter().map(|level| level.get("origin").is_some()).collect();
    assert_eq!(has_origin, [true, true, false, false, true]);
    assert_eq!(
        (&levels[3]["cells"], &levels[3]["redExit"]["side"]),
        (&levels[0]["cells"], &"left".into())
    );
    assert_eq!(levels[4], levels[1]);
}

#[test]
fn undo_goes_back_a_thousand_changes() {
    let run = asobi_fed(
        "cable --rows 1 --cols 1",
        "r 1 1\n".repeat(1001) + &"undo\n".repeat(1001) + "export",
    );
    assert_eq!(run.stderr, "error: there is no change to undo\n");
    assert_eq!(exports(run)[0]["cells"][0][0]["rotation"], 90);
}

#[test]
fn scripts_read_the_same_however_they_were_saved() {
    let clean = "r 3 1\nset 1 1 red-T 90\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let retyped = [
        "\u{feff}# mend it\r\n\r\n  R\t3, 1  # red\r\nSet 1 1 RED-t 450",
        "ｒ　３　１\rset 1 1 red-T 90°\r",
    ];
    for script in retyped.map(Vec::from).into_iter().chain([utf16]) {
        assert_eq!(asobi_fed("cable", script).text(), asobi_fed("cable", clean).text());
    }
}

#[test]
fn a_file_name_may_have_spaces_and_quotes() {
    let folder = tempfile::tempdir().unwrap();
    let script = "export\nsave my level, #1.YML\nresize 1 1\nimport \"my level, #1.YML\"\nexport";
    let levels = exports(script_in(folder.path(), "cable", script));
    assert_eq!(levels[0], levels[1]);
    assert!(
        fs::read_to_string(folder.path().join("my level, #1.YML")).unwrap().starts_with("rows: 3")
    );
}

#[test]
fn save_takes_no_comment_for_a_name_and_writes_no_level_as_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let script = "save a.json # the first\nsave 'b # c.json' #second\nsave # none\nsave d.SVG";
    let run = script_in(folder.path(), "cable", script);
    assert_eq!(run.stderr.lines().count(), 2, "{}", run.stderr);
    let mut names: Vec<_> =
        fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["a.json", "b # c.json"]);
}

#[test]
fn save_replaces_a_level_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.txt"), "precious").unwrap();
    let run = script_in(folder.path(), "cable", "save a.txt\nsave a.txt\nsave notes.txt\nsummary");
    assert!(run.error(1).contains("notes.txt: saving would replace a file that is no level"));
    assert_eq!(fs::read_to_string(folder.path().join("notes.txt")).unwrap(), "precious");
}

#[test]
fn a_locked_tile_stays_until_it_is_unlocked() {
    let script =
        "export\nlock 3 1\nr 3 1\nset 3 1 red-T\nlock 4 1\nexport\nhint\nunlock 3 1\nr 3 1\nexport";
    let run = asobi_fed("cable", script);
    let refusal = "error: row 3, col 1 is locked: type unlock 3 1";
    let errors: Vec<_> = run.stderr.lines().collect();
    assert!(
        matches!(errors[..], [a, b, c] if a == refusal && b == a && c.contains("off the board"))
    );
    assert!(run.stdout.contains("(unlock 3 1 → r 3 1)"), "{}", run.stdout);
    let levels = exports(run);
    assert!(levels[0] == levels[1] && levels[1] != levels[2]);
}

#[test]
fn locks_are_drawn_undone_and_dropped_with_their_tiles() {
    for (commands, marks) in [
        ("board", 2),
        ("lock 1 2", 2),
        ("undo", 1),
        ("unlock", 0),
        ("unlock\nundo", 2),
        ("answer", 1),
        ("reset", 0),
        ("scramble 1", 0),
        ("resize 1 1", 0),
    ] {
        let text =
            asobi_fed("cable", format!("lock 3 1\nlock 1 2\n{commands}\nhelp\nascii")).text();
        let picture = text.rsplit("quit, exit").next().unwrap();
        assert_eq!(picture.matches("|x").count(), marks, "{commands}:{picture}");
    }
}
