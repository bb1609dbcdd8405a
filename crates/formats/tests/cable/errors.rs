use std::fmt::Write;

use asobi_formats::{Syntax, cable::Level};

use crate::fixture;

#[test]
fn each_fault_is_told_with_its_place_and_cure() {
    let last_cell = ",\n      {\"pieceType\": \"blue-straight\", \"rotation\": 90}";
    let faults = [
        (Syntax::Json, last_cell, ""),
        (Syntax::Json, "\"blue-straight\"", "\"green-T\""),
        (Syntax::Json, "90", "45"),
        (Syntax::Json, "\"rotation\"", "\"rotaton\""),
        (Syntax::Json, "\"rows\": 3", "\"rows\": 4"),
        (Syntax::Json, "\"redExit\"", "\"redOut\""),
        (Syntax::Json, "{\"row\": 3", "{\"row\": 0"),
        (Syntax::Json, "\"name\"", "\"Cols\""),
        (Syntax::Yaml, "rotation: 0", "rotation: 22.5"),
        (Syntax::Yaml, "- pieceType: blue-straight\n    rotation: 0", "- blue-straight"),
        (Syntax::Yaml, "side: top", "side: up"),
        (Syntax::Yaml, "col: 2", "col: 3"),
        (Syntax::Yaml, "cells:", "cells: []\nold:"),
        (Syntax::Toon, "2,1,", "1,1,"),
        (Syntax::Toon, "2,1,", "2,7,"),
        (Syntax::Toon, "rows: 3", "rows: 4"),
        (Syntax::Toon, "cols: 2", "cols: 4000000000"),
        (Syntax::Toon, "  2,2,blue-straight,90\n", ""),
        (Syntax::Toon, "blue-straight,90", "blue-straight,45"),
        (Syntax::Toon, "blue-straight,90", "blue,90"),
    ];
    let mut told = String::new();
    for (syntax, right, wrong) in faults {
        let text = fixture(&format!("levels/demo.{syntax}")).replacen(right, wrong, 1);
        let error = Level::read(text.as_bytes(), Some(syntax)).unwrap_err();
        writeln!(told, "{syntax}: {right:?} -> {wrong:?}\n  {error}").unwrap();
    }
    insta::assert_snapshot!(told);
}

#[test]
fn a_board_past_the_limit_is_refused() {
    let row = vec![r#"{"pieceType": "red-T"}"#; 257].join(",");
    let error = Level::read(format!(r#"{{"cells": [[{row}]]}}"#).as_bytes(), None).unwrap_err();
    assert!(error.to_string().ends_with("1×257: rows and columns are 1 to 256"), "{error}");
}

#[test]
fn a_file_cut_short_never_reads_as_another_board() {
    for &syntax in Syntax::ALL {
        let text = fixture(&format!("levels/demo.{syntax}"));
        let cut = |length| Level::read(&text.as_bytes()[..length], Some(syntax));
        let read: Vec<_> = (0..=text.len()).flat_map(cut).map(Level::into_board).collect();
        assert!(!read.is_empty() && read.iter().all(|board| *board == cable_core::Board::demo()));
    }
}
