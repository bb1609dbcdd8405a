use jirai_core::{Grid, Pattern, Position};

use crate::samples::position;

/// The rows as they are, mirrored, and each of those with rows and columns swapped.
fn every_way_round(rows: &str) -> [String; 4] {
    let swapped = |rows: &str| {
        let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
        let column = |at: usize| rows.iter().map(|row| char::from(row[at])).collect::<String>();
        (0..rows[0].len()).map(column).collect::<Vec<_>>().join("/")
    };
    let turned: String = rows.chars().rev().collect();
    [swapped(rows), swapped(&turned), rows.to_owned(), turned]
}

#[test]
fn a_hint_names_the_pattern_whichever_way_it_lies() {
    let cases = [
        ("###/11-", Some("1-1")),
        ("###/12-", Some("1-2")),
        ("#####/-121-", Some("1-2-1")),
        ("######/-1221-", Some("1-2-2-1")),
        ("#####/-122-", Some("1-2")),
        // Known mines are taken off first.
        ("#####/-232-/--X--", Some("1-2-1")),
        // Two 1s that are not side by side, an overlap of 2s, and a plain count.
        ("1#1/-##", None),
        ("###/22-/##-", None),
        ("0#/##", None),
    ];
    for (rows, expected) in cases {
        for rows in every_way_round(rows) {
            let hint = position(&rows).hint().unwrap().unwrap();
            assert_eq!(hint.pattern().map(Pattern::name), expected, "{rows}");
        }
    }
}

#[test]
fn a_single_step_and_a_hex_grid_have_patterns_too() {
    let step = position("#####/-121-").deduce(&[]).unwrap().unwrap();
    assert_eq!(step.pattern(), Some(Pattern::OneTwoOne));
    let hint = Position::parse("-##/11-/#--", Grid::Hex).unwrap().hint().unwrap().unwrap();
    assert_eq!(hint.pattern(), Some(Pattern::OneOne));
}
