//! What packed designs and their saves gave at release. `cargo xtask fixtures` wrote the files.

use meikyuu_core::{ArrowStatus, MixedCourseGame, TapRule};
use serde_json::{Value, from_str, json};

use crate::{course, fixture};

#[test]
fn packed_arrows_are_unchanged() {
    let rows = fixture("packed-1.jsonl");
    assert!(rows.lines().count() >= 36);
    for row in rows.lines().map(|line| from_str::<Value>(line).unwrap()) {
        let course = course(row["recipe"].as_str().unwrap());
        let arrows = course.arrows().map(|it| {
            json!([it.cells().collect::<Vec<_>>(), it.direction().number(), it.is_locked()])
        });
        let hash = seeded_rng::fnv1a(&arrows.collect::<Value>().to_string());
        assert_eq!(
            json!({ "recipe": course.design(), "arrows": hash, "measure": course.measure() }),
            row
        );
    }
}

#[test]
fn a_lenient_save_replays_and_is_written_back_the_same() {
    let save = fixture("records-lenient.jsonl");
    let game = MixedCourseGame::replay(&from_str(&save).unwrap()).unwrap();
    assert_eq!((game.status(), game.rule()), (ArrowStatus::Cleared, TapRule::Lenient));
    assert_eq!(json!(game.record()), from_str::<Value>(&save).unwrap());
}
