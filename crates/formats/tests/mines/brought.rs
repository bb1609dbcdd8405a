//! Fields as people type, paste and export them.

use asobi_formats::mines::{Contents, Legend, Reader, write_dot_mine};
use jirai_core::{Cell, Grid, Position};
use proptest::prelude::*;

use crate::{fixture, read, read_layout, refusal};

/// The rows in our own signs, and a position's total.
fn spelled(contents: Contents) -> String {
    let rows = match contents {
        Contents::Layout { layout, .. } => layout.to_string(),
        Contents::Position(seen) => {
            seen.to_string() + &seen.total().map(|total| format!(" {total}")).unwrap_or_default()
        }
        other => panic!("{other:?}"),
    };
    rows.replace('\n', "/")
}

#[track_caller]
fn all_read_as(wanted: &str, texts: &[&str]) {
    for text in texts {
        let found = Reader::new().read(text.as_bytes()).map(spelled).map_err(|it| it.to_string());
        assert_eq!(found.as_deref(), Ok(wanted), "{text}");
    }
}

fn brought(name: &str) -> Vec<u8> {
    fixture(&format!("mines/brought/{name}"))
}

#[test]
fn each_sample_holds_its_field() {
    for (name, wanted) in [
        ("csv-blank-zeros.csv", "0000/1221/####/####"),
        ("sheet-empty-cells.csv", "*.../..*./.*../...*"),
        ("layout-column-heading.csv", "*.../..../.*../...."),
        ("dots-for-zero.txt", "###/121/000"),
        ("emoji.txt", "*../.../..."),
        ("discord.txt", "*../..."),
        ("explorer-style.mine", "F##/121/000 2"),
        ("fenced-dot-mine.txt", "###/121/000 2"),
        ("pos-trailing-rows.csv", "#2#1#/#####/1####/#####"),
        ("mbf-hex.txt", "*..../...../...../...../....*"),
    ] {
        let contents = Reader::new().with_name(name).read(&brought(name));
        assert_eq!(contents.map(spelled).as_deref(), Ok(wanted), "{name}");
    }
    let picture = String::from_utf8(brought("hex-picture-nbsp.txt")).unwrap();
    assert_eq!(read(&picture), read(picture.replace('\u{a0}', " ")));
    assert_eq!(read(&picture).board().grid(), Grid::Hex);
    let (layout, first) = read_layout(brought("tatham-square-short.txt"));
    assert_eq!((layout.board().height(), layout.mine_count(), first), (9, 10, Some(Cell::new(0))));
}

#[test]
fn what_stands_round_a_field_is_passed_over() {
    all_read_as(
        "*.../..../.*..",
        &[
            "My first field\n4x3\n*...\n....\n.*..\nHave fun!",
            "# a comment\n// x\n4 3 2\n* . . .\n. . . .\n. * . .",
            "# 4x3\n4x3:\n*...\n....\n.*..",
            "Try this:\n```text\n*...\n....\n.*..\n```\n地雷は2個",
            "> `*...`\n> `....`\n> `.*..`",
            "| A | B | C | D |\n|---|:-:|---|---|\n| \\* | . | . | . |\n|.|.|.|.|\n|.|*|.|.|",
            "| | | | |\n|-|-|-|-|\n|*| | | |\n| | | | |\n| |*| | |",
            "| * | . | . | . |\n| - | - | - | - |\n| . | . | . | . |\n| . | * | . | . |",
            "+----+\n|*...|\n|....|\n|.*..|\n+----+",
            ",0,1,2,3\n0,*,,,\n1,,,,\n2,,*,,",
            "  1 2 3 4\n1 * . . .\n2 . . . .\n3 . * . .",
            "sep=;\n1;*;.;.;.\n2;.;.;.;.\n3;.;*;.;.",
            "Field,,,,\n,,,,\n,*,.,.,.\n,.,.,.,.\n,.,*,.,.\n,,,,",
            "*,.,.,.,\n.,.,.,.,\n.,*,.,.",
            "\t*...,\n\t....,\n\t.*..,",
            "*\t\t\t\n\t\t\t\n\t*\t\t\n",
            "*,1.0,0.0,0.0\n2.0,2.0,1.0,0.0\n1.0,*,1.0,0.0",
            "b=43&m=g10",
            "See <https://example.org/zini/?b=0403&m=g10>.",
            "As MBF:\n04 03 00 02\n00 00 01 02",
        ],
    );
    let wide = ",1,2,3,4,5,6,7,8,9,10,11\n".to_owned();
    let wide = (1..=11).fold(wide, |sheet, row| format!("{sheet}{row},*,,,,,,,,,,\n"));
    all_read_as(&["*.........."; 11].join("/"), &[&wide]);
}

#[test]
fn an_empty_field_is_what_the_file_has_no_sign_for() {
    all_read_as("###/121/000", &["#;#;#\n1;2;1\n;;", ",,\n1,2,1\n0,0,0", "#,#,#,\n1,2,1,\n0,0,0,"]);
    all_read_as("#10/110/000", &["#,1,\n1,1,\n,,"]);
    all_read_as("F#/11", &["F,\n1,1"]);
}

#[test]
fn a_dash_is_a_zero_only_in_tatham_s_copy() {
    all_read_as("F#1/221/000", &["*?1\n221\n---"]);
    all_read_as("*../.../...", &["*1-\n11-\n---"]);
    all_read_as("*-/..", &["*-\n11"]);
    all_read_as("*.-/...", &["*1-\n110"]);
    all_read_as("#1-/11-", &["#1-\n11-"]);
}

#[test]
fn a_row_is_never_taken_for_a_title_or_a_heading() {
    all_read_as("12/##", &["1,2\n#,#"]);
    all_read_as("22/##/##", &["2 2\n# #\n# #"]);
    for (text, cause) in [
        ("ooo\n121\n000", "'o' is no cell"),
        ("###\n121\nLevel two\n###\n121", "line 3 is no row"),
        ("Field,,\n,,\n*,,\n,,*", "line 2 may be a row of empty cells"),
        (",,\n# from a sheet\n*,,\n,,*", "line 1 may be a row of empty cells"),
        ("1,-1,1\n1,1,1", "\"-1\" is no cell"),
        ("3x3/1 square\n1 | . 1 #\n2 | . 1 #", "says 3x3, but its rows make 3x2"),
        ("1 | . 1 #\n3 | . 1 #", "row 3 follows row 1"),
        ("b=1&m=4g", "needs 17 digits"),
        ("05 05 00 02 00 00 04", "should have 8 bytes"),
    ] {
        let error = refusal("-", text);
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_file_with_two_readings_is_refused_until_it_chooses() {
    let last_column = String::from_utf8(brought("pos-last-column.csv")).unwrap();
    for (text, cause) in [
        (&last_column[..], "for a field of 3x2, or a separator that ends each row of 2x2"),
        ("*,1,\n1,1,", "the empty last column may be cells"),
        ("#,,1\n1,1,1", "line 1: an empty field beside a covered cell"),
        ("1.#/111", "'.=0' or '.=covered'"),
        ("###\n121\n\n###\n111", "line 4 may begin another field"),
        ("###/121\n###/111", "line 2 may begin another field"),
        (&format!("b=111&m={}", "0".repeat(2)), "needs 3 digits"),
        ("*1.\n12.", "the 2 at row 2, column 2 has 1 around it on the square grid"),
    ] {
        let error = refusal("-", text);
        assert!(error.contains(cause), "{text}: {error}");
    }
    assert!(refusal("-", brought("paper-dots.txt")).contains("the dots are probably blanks"));
    all_read_as("F1#/11#", &[&format!("3x2,,\n{last_column}")]);
    all_read_as("F1/11", &[&format!("2x2\n{last_column}")]);
    all_read_as("###/121/###/111", &["3x4\n###\n121\n\n###\n111"]);
    all_read_as("#1/#1", &[",,\n,#,1\n,#,1\n,,"]);
    all_read_as("*../...", &["*00/000"]);
}

#[test]
fn a_pttacg_height_is_padded_only_to_the_length_of_the_width() {
    for (size, expected) in [("912", (9, 12)), ("1209", (12, 9)), ("0912", (9, 12))] {
        let (layout, _) = read_layout(format!("b={size}&m=g{}", "0".repeat(21)));
        assert_eq!((layout.board().width(), layout.board().height()), expected);
    }
}

#[test]
fn a_picture_or_another_encoding_is_named() {
    for picture in [&b"\x89PNG\r\n\x1a\n\0\0"[..], b"\xff\xd8\xff\xe0\0", b"%PDF-1.7", b"<svg/>"] {
        assert!(refusal("-", picture).contains("pictures are not read"));
    }
    assert!(refusal("-", b"#\0#\0\n\0#\0#\0").contains("UTF-16 with a byte order mark"));
}

#[test]
fn a_legend_names_the_signs() {
    let read_with = |text: &str, legend: &str| {
        let entries = Reader::new().read_all(text.as_bytes(), &legend.parse().unwrap());
        let entry = entries.unwrap().next().unwrap().unwrap();
        format!("{} ({})", spelled(entry.contents), entry.assumed)
    };
    assert_eq!(read_with("x*X/121", "x=covered, *=flag"), "#F#/121 ()");
    assert_eq!(read_with("-1 1 0\n1 1 0", "-1=mine"), "*../... ()");
    assert_eq!(read_with("..#/_1_", ".=covered,#=mine,_=0"), "##X/010 ()");
    assert_eq!(read_with("#,,1", "empty=outside"), "#-1 ()");
    assert_eq!(read_with("x,,1,#\n.,1,1,1", ""), "X01#/0111 (empty=0,.=0,x=mine)");
    for legend in ["x", "x=wall", "=mine", "x=mine,x=flag"] {
        assert!(legend.parse::<Legend>().is_err(), "{legend}");
    }
}

#[test]
fn a_save_may_be_pasted_among_words() {
    let save = String::from_utf8(fixture("mines/saves/version-3-graded.json")).unwrap();
    assert_eq!(read(format!("My game:\n```json\n{save}\n```\nHelp!")), read(save));
}

#[test]
fn a_dot_mine_file_opens_as_it_was_written() {
    let position = "1X#/2F#".parse::<Position>().unwrap();
    assert!(write_dot_mine(&position).is_err());
    let file = write_dot_mine(&position.with_total(3)).unwrap();
    assert_eq!(file, "3x2x3\n1?H\n2FH\n");
    let twice = file.repeat(2);
    let entries = Reader::new().read_all(twice.as_bytes(), &Legend::new()).unwrap();
    let both: Vec<_> = entries.map(|entry| spelled(entry.unwrap().contents)).collect();
    assert_eq!(both, ["1X#/2F# 3"; 2]);
}

proptest! {
    #[test]
    fn no_table_picture_or_link_panics(
        text in "(3x2/1 hex\n|2x2x1\n|1 \\||2 \\||\n1,|\n2,|\n3|A,B|b=1&m=|2:|note|[-*#.,;\t\n |/{}0-3?Hmé💣]){0,14}",
    ) {
        if let Err(error) = Reader::new().read(text.as_bytes()) {
            prop_assert!(!error.to_string().contains(char::is_control), "{:?}", error);
        }
    }
}
