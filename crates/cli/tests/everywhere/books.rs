//! `book`, sheets as PDF, and pictures as PNG and PDF.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{asobi, asobi_fed, asobi_in, command, fixture, run};

fn manifest(plan: &str, flags: &str) -> Vec<Value> {
    asobi_fed(&format!("book - --format json {flags}"), plan).json_lines()
}

fn recipes(lines: &[Value]) -> Vec<&str> {
    lines.iter().filter_map(|line| line["data"]["recipe"].as_str()).collect()
}

#[test]
fn the_example_is_the_plan_of_the_default_book() {
    let made = asobi("book --pages 24 --seed 7 --format json");
    assert!(made.stderr.starts_with("24 pages, ") && made.stderr.contains("0.054 in"), "{made:?}");
    let lines = made.json_lines();
    assert_eq!(lines, manifest(&asobi("book --example --pages 24").text(), "--threads 1"));
    let kinds: HashSet<_> = lines.iter().map(|line| line["puzzle"].as_str().unwrap()).collect();
    assert_eq!(kinds, HashSet::from(["maze", "mines", "cable"]));
    for (line, number) in lines.iter().zip(1..) {
        assert_eq!(line["number"], number);
        let [page, answer] = ["page", "answerPage"].map(|key| line[key].as_u64().unwrap());
        assert!(page < lines[0]["answerPage"].as_u64().unwrap() && answer <= 24);
    }
    let again = asobi(&format!("maze new {} --format json", recipes(&lines)[0])).json();
    assert_eq!(lines[0]["data"], again);
}

#[test]
fn the_language_of_the_flag_replaces_that_of_the_plan() {
    let plan = "{language: ja, seed: 1, sections: [{puzzle: maze, size: 4x4}]}";
    let is_english = |flag| {
        let file = asobi_fed(&format!("book - --format pdf {flag}"), plan);
        (file.status, file.stdout.contains("/Lang(en)") || file.stdout.contains("/Lang (en)"))
    };
    assert_eq!(is_english("--lang en"), (0, true));
    assert!(!is_english("").1);
}

#[test]
fn a_section_takes_the_flags_of_its_puzzle() {
    let plan = "seed: 1\nSections:
        - {puzzle: Mazes, count: 3, size: 6x8..10x12, shape: [square, hex], Per_Page: 2}
        - {puzzle: maze, recipes: ['heart:12:prim:keys-1:7']}
        - {puzzle: mines, size: 5x7, difficulty: easy, no-total: yes, seed: 4}
        - {puzzle: cable, size: 4x6}";
    let lines = manifest(plan, "");
    assert_eq!(lines.len(), 6);
    let starts = ["square:6x8:", "hex:8x10:", "square:10x12:", "heart:12:prim:keys-1:7"];
    assert!(
        recipes(&lines).iter().zip(starts).all(|(recipe, start)| recipe.starts_with(start)),
        "{lines:?}"
    );
    assert!(recipes(&lines)[..3].iter().all(|recipe| recipe.contains("from-top")));
    assert_eq!([0, 1, 2, 3].map(|index| lines[index]["page"].as_u64().unwrap()), [4, 4, 5, 6]);
    let paper =
        asobi("mines paper --width 5 --height 7 --grade easy --no-total --seed 4 --format json");
    assert_eq!(lines[4]["data"], paper.json());
    assert_eq!([&lines[5]["data"]["cols"], &lines[5]["data"]["rows"]], [4, 6]);
    assert_ne!(recipes(&lines)[0], recipes(&manifest(plan, "--seed 2"))[0]);
}

#[test]
fn a_name_is_sized_and_turned_to_leave_room_for_a_pencil() {
    let warned = |keys| {
        let plan = format!("sections: [{{puzzle: maze, text: EMMA, seed: 1{keys}}}]");
        let made = asobi_fed("book - --format json", plan);
        assert_eq!(made.status, 0, "{made:?}");
        made.stderr.contains("under the 3 mm")
    };
    assert_eq!(["", ", size: 70"].map(warned), [false, true]);
}

#[test]
fn no_puzzle_comes_twice() {
    let plan = |count| {
        format!(
            r#"{{"seed": 1, "sections": [{{"puzzle": "maze", "size": "3x2", "count": {count}}}]}}"#
        )
    };
    let lines = manifest(&plan(12), "");
    let drawn =
        |line: &Value| ["passages", "entrance", "exit"].map(|key| line["data"][key].to_string());
    assert_eq!(lines.iter().map(drawn).collect::<HashSet<_>>().len(), 12);
    assert!(asobi_fed("book - --format json", plan(400)).error(1).contains("different puzzles"));
}

#[test]
fn paths_are_relative_to_the_plan() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("plans")).unwrap();
    fs::copy(fixture("pictures/photo.jpg"), folder.path().join("plans/f.jpg")).unwrap();
    fs::write(
        folder.path().join("plans/a.toon"),
        "seed: 1\nsections[1]{puzzle,mask,size}:\n  maze,f.jpg,12",
    )
    .unwrap();
    let lines = asobi_in(folder.path(), "book plans/a.toon --format json").json_lines();
    let alone = asobi_in(folder.path(), "maze new --mask plans/f.jpg --size 12 --format json");
    assert_eq!(lines[0]["data"]["centres"], alone.json_lines()[0]["centres"]);
    assert_eq!(lines[0]["data"]["cells"], 88);
}

#[test]
fn a_bad_plan_is_told_and_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("book.pdf"), "old").unwrap();
    let plans = [
        "titel: A\nsections: [{puzzle: maze}]",
        "title: A",
        "trim: 6by9\nsections: [{puzzle: maze}]",
        "pages: 61\nsections: [{puzzle: maze}]",
        "sections: [{count: 2}]",
        "sections: [{puzzle: sudoku}]",
        "sections: [{puzzle: maze, dificulty: hard}]",
        "sections: [{puzzle: maze, size: 5..9x9}]",
        "sections: [{puzzle: cable, difficulty: tricky}]",
        "sections: [{puzzle: maze, mask: boat.png}]",
        "sections: [{puzzle: maze, text: 海}]",
        "sections: [{puzzle: maze, count: 5000, per-page: 1}]",
        "sections: [{puzzle: cable, size: 30x30}]",
    ];
    let told = |plan| {
        let error =
            run(command("book - --seed 1 -o book.pdf").current_dir(&folder).write_stdin(plan))
                .error(1);
        error.split(" (os error").next().unwrap().trim_end().to_owned() + "\n"
    };
    insta::assert_snapshot!(plans.map(told).concat());
    assert_eq!(fs::read(folder.path().join("book.pdf")).unwrap(), b"old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_released_plan_keeps_its_puzzles() {
    let plan = fs::read_to_string(fixture("books/released.yaml")).unwrap();
    let name = |line: &Value| {
        let seed = [&line["data"]["settings"]["seed"], &line["data"]["origin"]["seed"]];
        format!("{} {} {}\n", line["data"]["recipe"], seed[0], seed[1])
    };
    let names: String = manifest(&plan, "").iter().map(name).collect();
    assert_eq!(names, fs::read_to_string(fixture("books/released.txt")).unwrap());
}

#[test]
fn a_released_manifest_keeps_its_puzzles_out_of_the_next_book() {
    let plan = fs::read_to_string(fixture("books/small.yaml")).unwrap();
    let excluding = format!("{plan}exclude: {:?}", fixture("books/small.jsonl"));
    let (same, next) = (manifest(&plan, ""), manifest(&excluding, ""));
    assert_eq!((same.len(), next.len()), (5, 5));
    for (same, next) in same.iter().zip(&next) {
        assert_ne!(same["data"], next["data"]);
    }
}

#[test]
fn a_cover_is_a_second_file_and_replaces_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let plan = "{seed: 1, cover: {picture: front.png}, sections: [{puzzle: maze, size: 5}]}";
    fs::write(folder.path().join("plan.yaml"), plan).unwrap();
    asobi_in(folder.path(), "maze new --size 3 --seed 1 --pixels 40 -o front.png").text();
    let book = |cover| asobi_in(folder.path(), &format!("book plan.yaml -o a.pdf --cover {cover}"));
    assert!(book("./a.pdf").error(2).contains("a file of its own"));
    assert!(book("b.svg").error(2).contains("--cover"));
    assert!(book("front.png").error(1).contains("which this command reads"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert!(book("b.pdf").stderr.contains("the picture on the cover has"));
    assert!(fs::read(folder.path().join("b.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn every_puzzle_has_a_card_and_a_solution_and_sheets_have_rules() {
    let verbs = [
        ("maze new --size 5", "Labyrinthe", "Zeichne eine Linie"),
        ("arrows new --size 5", "Pfeile", "Räume das Feld"),
        ("mixed new", "Pfeile und Labyrinthe", "Räume das Feld"),
        ("mines paper --size 5", "Minen · Mittel", "Finde die Minen"),
        ("cable new --size 4", "Kabel · Mittel", "Verlege zwei Kabel"),
    ];
    for (verb, name, rules) in verbs {
        let made = |flags: &str| asobi(&format!("{verb} --seed 1 {flags}"));
        let card = made("--format svg --lang de --rules --date <4.5.>").text();
        assert!([name, rules, "&lt;4.5.&gt;"].iter().all(|text| card.contains(text)), "{card}");
        assert_ne!(made("--format svg --solution").text(), made("--format svg").text());
        assert_ne!(made("--solution").text(), made("").text());
        assert!(made("--rules").error(2).contains("picture files"));
        assert!(made("--lang de").error(2).contains("is for books"));
        let sheet = verb.replace("new", "sheet").replace("paper", "sheet");
        let sheet = asobi(&format!("{sheet} --seed 1 --lang de --rules --date 4.5.")).text();
        assert!(
            sheet.matches(rules).count() == 1 && sheet.contains("<time>4.5.</time>"),
            "{sheet}"
        );
    }
}

#[test]
fn a_full_disk_is_an_error() {
    if Path::new("/dev/full").exists() {
        let error = asobi_fed(
            "book - --format pdf -o /dev/full",
            "sections: [{puzzle: maze, size: 5, seed: 1}]",
        )
        .error(1);
        assert!(error.contains("cannot write /dev/full"), "{error}");
    }
}

#[test]
fn pictures_come_as_png_and_pdf_and_sheets_as_pdf() {
    let folder = tempfile::tempdir().unwrap();
    let written = |line: &str, file: &str| {
        asobi_in(folder.path(), &format!("{line} --seed 1")).text();
        fs::read(folder.path().join(file)).unwrap()
    };
    let png = written("maze new --size 5x5 --pixels 300 -o a.PNG", "a.PNG");
    assert_eq!((&png[1..4], &png[16..20]), (&b"PNG"[..], &300_u32.to_be_bytes()[..]));
    assert!(
        written("mines new --count 2 --format pdf -o all/", "all/mines-0002.pdf")
            .starts_with(b"%PDF")
    );
    assert!(written("cable sheet --rows 4 --cols 4 -o b.pdf", "b.pdf").starts_with(b"%PDF"));
    assert_eq!(asobi("mines sheet --count 3 --seed 1").text().matches("<figure>").count(), 6);

    assert!(asobi("maze sheet --size 70x90 --seed 1").stderr.contains("under the 3 mm"));
    assert!(asobi("maze new --pixels 20000 --format png").error(1).contains("limit of 64 million"));
    assert!(asobi("maze new --pixels 90 --format svg").error(2).contains("is for png"));
    assert!(
        asobi("maze new --trail currentcolor --format pdf").error(1).contains("only a browser")
    );
}
