//! What packed recipes and their saves gave at release. `cargo xtask fixtures` wrote the files.

use meikyuu_core::{ArrowStatus, MixedGame, TapRule};
use serde_json::{Value, from_str, json};

use crate::{fixture, puzzle};

#[test]
fn packed_arrows_are_unchanged() {
    let rows = fixture("packed-1.jsonl");
    assert!(rows.lines().count() >= 36);
    for row in rows.lines().map(|line| from_str::<Value>(line).unwrap()) {
        let puzzle = puzzle(row["recipe"].as_str().unwrap());
        let arrows = puzzle.arrows().map(|it| {
            json!([it.cells().collect::<Vec<_>>(), it.direction().number(), it.is_locked()])
        });
        let hash = seeded_rng::fnv1a(&arrows.collect::<Value>().to_string());
        assert_eq!(
            json!({ "recipe": puzzle.recipe(), "arrows": hash, "measure": puzzle.measure() }),
            row
        );
    }
}

#[test]
fn a_lenient_save_replays_and_is_written_back_the_same() {
    let save = fixture("records-lenient.jsonl");
    let game = MixedGame::replay(&from_str(&save).unwrap()).unwrap();
    assert_eq!((game.status(), game.rule()), (ArrowStatus::Cleared, TapRule::Lenient));
    assert_eq!(json!(game.record()), from_str::<Value>(&save).unwrap());
}
