use std::fs;
use std::path::Path;

use crate::support::{asobi, asobi_fed, asobi_in, fixture};

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn the_extension_implies_the_format_unless_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for (file, flag, format) in [
        ("a.SVG", "", "svg"),
        ("b.json", "", "json"),
        ("c", "", "text"),
        ("d.svg", "--format json", "json"),
    ] {
        assert_eq!(
            asobi_in(folder.path(), &format!("mines new --seed 1 -o {file} {flag}")).text(),
            ""
        );
        let expected = asobi(&format!("mines new --seed 1 --format {format}")).text();
        assert_eq!(fs::read_to_string(folder.path().join(file)).unwrap(), expected);
    }
}

#[test]
fn a_failure_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.json"), "precious").unwrap();
    // The first of these seeds deals, and a later one does not.
    let fails_midway = "mines new --seed 1 --count 200 --attempts 1 --no-repair --format json";
    assert!(asobi(fails_midway).stdout.contains("mines"));
    asobi_in(folder.path(), &format!("{fails_midway} -o old.json")).error(1);
    assert_eq!(fs::read_to_string(folder.path().join("old.json")).unwrap(), "precious");
    assert_eq!(names_in(folder.path()), ["old.json"]);
}

#[test]
fn a_missing_folder_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let error = asobi_in(folder.path(), "mines new -o nowhere/field.svg").error(1);
    assert!(error.contains("nowhere/field.svg: its folder does not exist"), "{error}");
}

#[test]
fn a_folder_gets_a_file_for_each_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    asobi_in(folder.path(), "mines new --seed 5 --count 2 --format svg -o pack/").text();
    let pack = folder.path().join("pack");
    assert_eq!(names_in(&pack), ["mines-0001.svg", "mines-0002.svg"]);
    let second = asobi("mines new --seed 6 --format svg").text();
    assert_eq!(fs::read_to_string(pack.join("mines-0002.svg")).unwrap(), second);
}

#[test]
fn an_empty_line_parts_puzzles_in_a_stream_and_is_in_no_file_of_a_folder() {
    for maker in
        ["mines new", "mines paper", "maze new", "cable new --size 3", "charter deal --players 4"]
    {
        let folder = tempfile::tempdir().unwrap();
        let alone = [5, 6].map(|seed| asobi(&format!("{maker} --seed {seed}")).text());
        assert_eq!(asobi(&format!("{maker} --seed 5 --count 2")).text(), alone.join("\n"));
        asobi_in(folder.path(), &format!("{maker} --seed 5 --count 2 -o ./")).text();
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(Vec::from_iter(names_in(folder.path()).into_iter().map(read)), alone);
    }
}

#[cfg(unix)]
#[test]
fn a_link_and_the_permissions_outlive_a_write() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (folder.path().join("real.json"), folder.path().join("link.json"));
    fs::write(&real, "old").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&real, &link).unwrap();
    asobi_in(folder.path(), "mines new -o link.json").text();
    assert!(link.is_symlink() && fs::read_to_string(&real).unwrap().contains("mines"));
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o600);
}

#[cfg(unix)]
#[test]
fn an_interrupted_write_leaves_the_old_file_and_nothing_else() {
    interrupt_a_write("TERM");
    // Under `nohup`, the program rightly inherits deafness to a hangup.
    let hangs_up = std::process::Command::new("sh").args(["-c", "kill -HUP $$"]).status();
    if !hangs_up.unwrap().success() {
        interrupt_a_write("HUP");
    }
}

#[cfg(unix)]
fn interrupt_a_write(signal: &str) {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("old.json");
    fs::write(&old, "precious").unwrap();
    let mut child = crate::spawn(&format!("mines new --count 4000000000 -o {}", old.display()));
    let is_being_written = |name: &String| {
        name != "old.json" && fs::metadata(folder.path().join(name)).unwrap().len() > 0
    };
    while !names_in(folder.path()).iter().any(is_being_written) {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    let kill = format!("kill -{signal} {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert!(!child.wait().unwrap().success());
    assert_eq!(fs::read_to_string(&old).unwrap(), "precious");
    assert_eq!(names_in(folder.path()), ["old.json"]);
}

#[test]
fn an_extension_that_we_do_not_write_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for line in [
        "mines new -o x.NPY",
        "maze sheet -o x.docx",
        "mixed new -o x.csv",
        "maze new -o m.stl",
        "maze new -o m.tscn",
    ] {
        let error = asobi_in(folder.path(), line).error(2);
        assert!(error.contains("does not write") && error.contains("its formats are"), "{error}");
    }
    assert!(names_in(folder.path()).is_empty());
    asobi_in(folder.path(), "mines new -o x.npy --format json").text();
}

#[test]
fn csv_has_the_figures_of_json_under_one_heading() {
    for line in ["mixed measure --seed 1 --count 3", "arrows levels", "maze levels"] {
        let (table, objects) = (format!("{line} --format csv"), format!("{line} --format json"));
        let (table, objects) = (asobi(&table).text(), asobi(&objects).json_lines());
        let mut table = csv::Reader::from_reader(table.as_bytes());
        let keys = table.headers().unwrap().clone();
        let rows: Vec<_> = table.records().map(Result::unwrap).collect();
        assert!(rows.len() >= 3 && rows.len() == objects.len() && keys.len() >= 4, "{line}");
        for (row, object) in rows.iter().zip(objects) {
            for (key, field) in keys.iter().zip(row) {
                let value = key.split('.').fold(&object, |value, key| &value[key]);
                assert_eq!(value.to_string().trim_matches('"'), field, "{line}: {key}");
            }
        }
    }
}

#[test]
fn a_report_and_a_seat_s_view_open_again() {
    for syntax in ["json", "yaml", "toon"] {
        let level = asobi("cable new --rows 4 --cols 4 --seed 1 --format json").text();
        let report = asobi_fed(&format!("cable solve - --format {syntax}"), level).text();
        assert_eq!(asobi_fed("cable check - --format json", report).json()["solved"], true);

        let deal = "charter deal --players 4 --seed gale --seat 2";
        let view = asobi(&format!("{deal} --format {syntax}")).text();
        assert_eq!(asobi_fed("charter show -", view.clone()).text(), asobi(deal).text());
        assert!(asobi_fed("charter show - --seat 3", view).error(1).contains("of seat 2"));
    }
}

#[test]
fn a_folder_tells_of_an_earlier_run() {
    let folder = tempfile::tempdir().unwrap();
    let told = |count| {
        asobi_in(folder.path(), &format!("mines new --seed 1 --count {count} -o d/")).stderr
    };
    assert_eq!(told(3), "");
    assert!(told(2).contains("earlier run, 3 in all"));
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_written_through() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("real.json", folder.path().join("link.json")).unwrap();
    asobi_in(folder.path(), "mines new -o link.json").text();
    assert!(folder.path().join("link.json").is_symlink());
    assert_eq!(names_in(folder.path()), ["link.json", "real.json"]);
}

/// A folder with one file of each kind that a command reads.
fn inputs() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for line in [
        "cable new --rows 4 --cols 4 -o level.json",
        "charter deal --players 4 -o deal.json",
        "charter pool -o pool.yaml",
        "maze new --size 4x4 -o maze.json",
    ] {
        asobi_in(folder.path(), line).text();
    }
    for sample in ["cat.svg", "lost.json"] {
        fs::copy(fixture("../docs/samples").join(sample), folder.path().join(sample)).unwrap();
    }
    let plan = r#"{"sections": [{"puzzle": "maze", "count": 1, "mask": "mask.txt"}]}"#;
    fs::write(folder.path().join("plan.json"), plan).unwrap();
    fs::write(folder.path().join("mask.txt"), "######\n".repeat(6)).unwrap();
    folder
}

fn contents(folder: &Path) -> Vec<(Vec<u8>, String)> {
    let with_bytes = |name| (fs::read(folder.join(&name)).unwrap(), name);
    names_in(folder).into_iter().map(with_bytes).collect()
}

#[cfg(unix)]
#[test]
fn no_command_replaces_a_file_that_it_reads() {
    let folder = inputs();
    let folder = folder.path();
    std::os::unix::fs::symlink("lost.json", folder.join("soft.json")).unwrap();
    fs::hard_link(folder.join("lost.json"), folder.join("hard.json")).unwrap();
    fs::copy(folder.join("mask.txt"), folder.join("maze-0002.txt")).unwrap();
    let before = contents(folder);
    for line in [
        "maze new --mask cat.svg -o ./cat.svg",
        "mines review lost.json -o lost.json",
        "mines review lost.json -o soft.json",
        "mines review soft.json -o hard.json",
        "book plan.json -o plan.json",
        "book plan.json --format json -o mask.txt",
        "maze sheet --font cat.svg --format pdf -o cat.svg",
        "cable solve level.json -o level.json",
        "charter show deal.json --seat 1 -o deal.json",
        "charter deal --players 4 --pool pool.yaml -o pool.yaml",
        "maze new --mask maze-0002.txt --count 2 -o ./",
    ] {
        let error = asobi_in(folder, line).error(1);
        assert!(error.contains("which this command reads"), "{line}: {error}");
    }
    let mut redirected = std::process::Command::new(env!("CARGO_BIN_EXE_asobi"));
    redirected.args(["maze", "measure", "-", "-o", "maze.json"]).current_dir(folder);
    let run = redirected.stdin(fs::File::open(folder.join("maze.json")).unwrap()).output().unwrap();
    assert!(String::from_utf8_lossy(&run.stderr).contains("would replace standard input"));
    assert!(contents(folder) == before);
}

#[test]
fn a_level_is_saved_where_it_was_loaded_from() {
    let folder = inputs();
    let mut prompt = crate::support::command("cable play --level level.json");
    prompt.current_dir(&folder).write_stdin("answer\nsave level.json").assert().success();
    assert_eq!(
        asobi_in(folder.path(), "cable check level.json --format json").json()["solved"],
        true
    );
}

#[test]
fn saving_a_level_loses_no_comment() {
    let folder = tempfile::tempdir().unwrap();
    let level = asobi("cable new --rows 4 --cols 4 --format yaml").text();
    let commented = format!("name: 'Level #1' # my notes\n{level}");
    fs::write(folder.path().join("a.yaml"), &commented).unwrap();
    let mut prompt = crate::support::command("cable play --level a.yaml");
    prompt.current_dir(&folder).write_stdin("save a.yaml\nsave a.yaml").assert().success();
    assert_eq!(names_in(folder.path()), ["a.yaml", "a.yaml.old"]);
    assert_eq!(fs::read_to_string(folder.path().join("a.yaml.old")).unwrap(), commented);
}

#[test]
fn a_file_to_start_from_does_not_replace_an_edited_one() {
    for line in ["book --example -o mine.yaml", "charter pool -o mine.yaml"] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("mine.yaml");
        asobi_in(folder.path(), line).text();
        asobi_in(folder.path(), line).text();
        let edited = fs::read_to_string(&file).unwrap().replace('e', "E");
        fs::write(&file, &edited).unwrap();
        assert!(asobi_in(folder.path(), line).error(1).contains("may hold your edits"));
        assert_eq!(contents(folder.path()), [(edited.into_bytes(), "mine.yaml".to_owned())]);
    }
}

#[test]
fn several_in_a_json_file_are_an_array_that_we_read() {
    let folder = tempfile::tempdir().unwrap();
    for (maker, reader) in [
        ("arrows new --level 1-3", Some("arrows measure")),
        ("maze levels --rating 1-2", Some("maze measure")),
        ("mixed new --seed 1 --count 3", Some("mixed measure")),
        ("mines new --seed 1 --count 3", Some("mines check")),
        ("mines paper --seed 1 --count 3", Some("mines hint")),
        ("cable new --rows 4 --cols 4 --seed 1 --count 3", Some("cable solve")),
        ("charter deal --players 4 --seed 1 --count 3", Some("charter show")),
        ("mines autoplay --seed 1 --count 3", None),
    ] {
        let written = |name: &str| {
            asobi_in(folder.path(), &format!("{maker} -o {name}")).text();
            fs::read_to_string(folder.path().join(name)).unwrap()
        };
        let (array, lines) = (written("a.JSON"), written("a.jsonl"));
        let items: Vec<serde_json::Value> = serde_json::from_str(&array).unwrap();
        assert_eq!(items, asobi(&format!("{maker} --format json")).json_lines(), "{maker}");
        let Some(reader) = reader else { continue };
        let read = |file| asobi_fed(&format!("{reader} - --format json"), file).json_lines();
        let answers = read(lines);
        assert_eq!(answers.len(), items.len(), "{reader}");
        assert_eq!(read(array), answers, "{reader}");
        assert_eq!(read(serde_json::to_string(&items).unwrap()), answers, "{reader}");
    }
}

#[test]
fn a_bad_item_of_an_array_is_placed_in_the_file() {
    let level = asobi("cable new --rows 4 --cols 4 --seed 1 --format json").text();
    let array = format!("[\n{level}, {{\"cells\": 5}}]");
    let error = asobi_fed("cable show -", array).error(1);
    assert!(error.contains("line 3, column 13 (cells)"), "{error}");
    let error = asobi_fed("cable play --level -", format!("[{level}, {level}]")).error(1);
    assert!(error.contains("a list of 2; give one level"), "{error}");
}

#[cfg(unix)]
#[test]
fn a_map_that_is_written_through_a_link_has_its_tile_set() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("maps")).unwrap();
    std::os::unix::fs::symlink("maps/real.tmx", folder.path().join("link.tmx")).unwrap();
    asobi_in(folder.path(), "maze new --size 4x4 -o link.tmx").text();
    assert_eq!(names_in(folder.path()), ["asobi-tiles.png", "link.tmx", "maps"]);
    assert_eq!(names_in(&folder.path().join("maps")), ["asobi-tiles.png", "real.tmx"]);
}

#[test]
fn a_title_past_the_limit_is_refused() {
    let longest = "é".repeat(200);
    assert!(asobi(&format!("mines sheet --title {longest}")).text().contains(&longest));
    for line in ["maze sheet", "mines sheet --format pdf", "book", "book --example"] {
        let error = asobi(&format!("{line} --title {longest}x")).error(1);
        assert!(
            error.contains("201 letters in a title") && error.contains("limit of 200"),
            "{error}"
        );
    }
}
