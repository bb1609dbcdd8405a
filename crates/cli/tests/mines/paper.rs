//! `asobi mines paper`.

use crate::support::{self, asobi, asobi_fed};
use crate::transcript;

#[test]
fn a_puzzle_prints_for_people_and_for_scripts() {
    let runs = [
        ("paper --width 6 --height 5 --seed 3 --grade easy --count 2", ""),
        ("paper --width 6 --height 5 --seed 3 --grade easy --answer --lang ja", ""),
        ("paper --width 6 --height 5 --mines 9 --seed 3 --no-total --format json", ""),
    ];
    insta::assert_snapshot!(transcript(&runs, support::Run::text));
}

#[test]
fn what_cannot_be_made_says_what_can() {
    let runs = [
        ("paper --grade expert --no-total", ""),
        ("paper --width 40 --height 40 --grade hard", ""),
        ("paper --width 3 --height 3 --mines 8 --seed 1", ""),
        ("paper --mines 79 --no-total --seed 1", ""),
    ];
    insta::assert_snapshot!(transcript(&runs, |run| run.error(1)));
    asobi("mines paper --grade guess").error(2);
}

#[test]
fn a_printed_puzzle_is_read_back_with_its_grid_and_only_the_total_that_it_shows() {
    for more in ["", "--no-total"] {
        let paper = |form| asobi(&format!("mines paper --seed 2 --grid hex {more} {form}"));
        let hint = |form| asobi_fed("mines hint - --format json", paper(form).text()).json();
        assert_eq!(hint("--format json"), hint("--format text"));
        let odds = asobi_fed("mines odds - --format json", paper("--format json").text());
        if more.is_empty() {
            let odds = odds.json();
            let certain = (0..81).filter(|&cell| odds["odds"][cell] == 1.0);
            assert_eq!(
                paper("--format json").json()["mines"],
                serde_json::Value::from_iter(certain)
            );
        } else {
            assert!(odds.error(1).contains("--mines"));
        }
    }
}

#[test]
fn solve_gives_each_puzzle_its_own_answer_and_grade_from_its_text_or_its_json() {
    for flags in ["--grade expert", "--grid wrap --no-total", "--grid hex --shape heart --lang ja"]
    {
        let made =
            |format| asobi(&format!("mines paper --seed 1 --count 2 {flags} --format {format}"));
        for format in ["text", "json"] {
            let solved = asobi_fed("mines solve - --format json", made(format).text()).json_lines();
            assert_eq!(solved.len(), 2);
            for (solved, paper) in solved.iter().zip(made("json").json_lines()) {
                assert_eq!(solved["solutions"], 1, "{flags}");
                assert_eq!(
                    (&solved["mines"], &solved["grade"]),
                    (&paper["mines"], &paper["grade"])
                );
            }
        }
    }
}

#[test]
fn solve_tells_of_one_solution_several_or_none() {
    let runs = [
        ("solve -", "..2.1/3.4../..3../.4.31/.2..."),
        ("solve - --format json", "https://puzz.link/p?mines/5/5/h2g13g4j3i4g31g2i"),
        ("solve - --steps", "0--/-2-/--1"),
        ("solve - --mines 1 --steps --format json", "1_"),
        ("solve - --lang ja", "1../..1"),
        ("solve -", "3./.0"),
        ("solve - --mines 2", "1_"),
        ("solve - --mines 1 --steps", "1_"),
    ];
    insta::assert_snapshot!(transcript(&runs, support::Run::text));
    let error = asobi_fed("mines solve - --mines 3", "2 4 1\n1 - - -\n- - - -").error(1);
    assert!(error.contains("total is 1, not 3"), "{error}");
}
