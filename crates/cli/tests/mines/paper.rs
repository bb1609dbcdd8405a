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
