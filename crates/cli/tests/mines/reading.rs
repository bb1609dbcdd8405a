//! Files as people bring them, and as we write them.

use serde_json::{Value, json};

use crate::support::{asobi, asobi_fed, asobi_in, command, fixture, run};

fn brought(line: &str) -> Value {
    asobi_in(&fixture("mines/brought"), &format!("mines {line} --format json")).json()
}

#[test]
fn other_programs_files_get_the_right_answer() {
    let odds = brought("odds csv-blank-zeros.csv --mines 2");
    assert_eq!(odds["odds"].as_array().unwrap()[8..12], [0.0, 1.0, 1.0, 0.0]);
    assert_eq!(brought("check tatham-copy-won.txt --first 9,9")["bbbv"], 16);
    let odds = brought("odds x-for-covered.txt --legend x=covered,*=flag --mines 2");
    assert_eq!(odds["safest"], 1);
}

#[test]
fn each_field_of_a_batch_is_answered() {
    let new = |more: &str| asobi(&format!("mines new --seed 1 --count 3 {more}"));
    let dealt = new("--format json").json_lines();
    let graded = dealt.iter().map(|deal| json!({ "grade": deal["grade"], "bbbv": deal["bbbv"] }));
    let graded: Vec<_> = graded.collect();
    for form in ["--answer", "--format tatham", "--format json"] {
        let checked = asobi_fed("mines check - --format json", new(form).text());
        let both = |it: Value| json!({ "grade": it["grade"], "bbbv": it["bbbv"] });
        assert_eq!(
            checked.json_lines().into_iter().map(both).collect::<Vec<_>>(),
            graded,
            "{form}"
        );
    }
    for verb in ["hint", "odds"] {
        let answers = |form| asobi_fed(&format!("mines {verb} - --format json"), new(form).text());
        let [pictures, ids] = ["", "--format tatham"].map(|form| answers(form).json_lines());
        assert!(pictures.len() == 3 && pictures == ids, "{verb}");
    }
    let damaged = new("--answer").text().replace("9 | ", "9 | z");
    let second = new("--answer").text() + &damaged;
    let error = asobi_fed("mines check -", second).error(1);
    assert!(error.contains("field 4") && error.contains("line 46"), "{error}");
}

#[test]
fn a_coloured_picture_of_any_shape_reads_like_a_plain_one() {
    for field in ["--shape heart", "--shape star --grid hex --mines 20", "--lang ja"] {
        let line = format!("mines new --preset intermediate --seed 2 --answer {field}");
        let coloured = run(command(&line).env("CLICOLOR_FORCE", "1").env("NO_COLOR", "")).text();
        assert!(coloured.contains('\x1b'));
        let checked = |picture| asobi_fed("mines check -", picture).text();
        assert_eq!(checked(coloured), checked(asobi(&line).text()), "{field}");
    }
}

#[test]
fn what_is_written_opens_again() {
    let replayed = asobi_fed("mines replay - --format json", crate::SAVE).text();
    assert_eq!(asobi_fed("mines replay - --format json", replayed.clone()).text(), replayed);
    let odds = |file: String| asobi_fed("mines odds - --format json", file).json();
    let [mine, json] =
        ["mine", "json"].map(|it| asobi(&format!("mines new --seed 1 --format {it}")));
    assert_eq!(odds(mine.text()), odds(json.text()));
    let lost = asobi_fed("mines replay -", crate::SAVE).text();
    assert_eq!(odds(lost)["odds"][0], 0.0);
}

#[test]
fn flags_override_the_preset() {
    let deal = asobi("mines new --preset expert --mines 120 --seed 1 --format json").json();
    assert_eq!((&deal["settings"]["width"], &deal["settings"]["mines"]), (&json!(30), &json!(120)));
}
