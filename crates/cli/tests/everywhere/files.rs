use std::fs;
use std::path::Path;

use crate::support::{asobi, asobi_fed, asobi_in};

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
        ("c.out", "", "text"),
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
fn a_known_type_of_file_never_gets_another_type_s_bytes() {
    let folder = tempfile::tempdir().unwrap();
    for line in ["mines new -o x.NPY", "maze sheet -o x.docx", "mixed new -o x.csv"] {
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
