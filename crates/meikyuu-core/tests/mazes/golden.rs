//! What recipes, levels and records gave at release. `cargo xtask fixtures` wrote the files.

use meikyuu_core::{
    Algorithm, ArrowGame, ArrowPuzzle, ArrowRecipe, Edition, Kind, MazeGame, MazeRecipe,
    MazeStatus, MixedGame, MixedPuzzle, MixedRecipe, Mode, Outline, Rating, Recipe, Shape,
    SizeClass, Tiling,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};

use crate::{fixture, maze};

fn rows(file: &str) -> Vec<Value> {
    let text = fixture(&format!("mazes/{file}.jsonl"));
    let rows: Vec<_> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!rows.is_empty());
    rows
}

fn field<T: DeserializeOwned>(row: &Value, name: &str) -> T {
    from_value(row[name].clone()).unwrap()
}

/// The value as it is after being written and read, which may move the last digit of a float.
fn reread(value: impl Serialize) -> Value {
    serde_json::from_str(&serde_json::to_string(&value).unwrap()).unwrap()
}

#[test]
fn mazes_are_unchanged() {
    for row in rows("mazes") {
        let maze = maze(&field::<String>(&row, "recipe"));
        let pairs: Vec<_> = maze.passages().pairs().collect();
        let hash = seeded_rng::fnv1a(&json!(pairs).to_string());
        let ends = json!([maze.start(), maze.goal(), maze.entrance(), maze.exit()]);
        assert_eq!(
            (json!(hash), ends, json!(maze.keys())),
            (field(&row, "passages"), field(&row, "ends"), field(&row, "keys")),
            "{maze:?}"
        );
        assert_eq!(reread(maze.measure()), row["measure"], "{maze:?}");
    }
}

#[test]
fn designs_of_version_1_and_their_records_are_unchanged() {
    for row in rows("designs") {
        let maze = maze(&field::<String>(&row, "recipe"));
        let found = json!({
            "recipe": maze.recipe(),
            "steps": seeded_rng::fnv1a(&json!(maze.steps().collect::<Vec<_>>()).to_string()),
            "ends": [maze.start(), maze.goal(), maze.entrance(), maze.exit()],
            "keys": maze.keys(),
            "effort": maze.measure().effort,
            "misleading": maze.misleading(),
        });
        assert_eq!(found, row);
    }
    for row in rows("records-designs") {
        let game = MazeGame::replay(&from_value(row.clone()).unwrap()).unwrap();
        assert_eq!((game.status(), json!(game.record())), (MazeStatus::Solved, row));
    }
}

#[test]
fn arrow_and_mixed_puzzles_are_unchanged() {
    for row in rows("arrows") {
        let puzzle = ArrowPuzzle::new(&field(&row, "recipe")).unwrap();
        assert_eq!(puzzle.arrows().len(), row["arrows"].as_array().unwrap().len());
        for arrow in puzzle.arrows() {
            let found = json!([
                arrow.cells().collect::<Vec<_>>(),
                arrow.direction().number(),
                arrow.is_locked()
            ]);
            assert_eq!(found, row["arrows"][arrow.id().index()], "{}", row["recipe"]);
        }
        assert_eq!(reread(puzzle.measure()), row["measure"]);
    }
    for row in rows("mixed") {
        assert_eq!(
            reread(MixedPuzzle::new(&field(&row, "recipe")).unwrap().measure()),
            row["measure"]
        );
    }
}

#[test]
fn every_level_keeps_its_number_and_recipe() {
    fn check<R: Recipe>() {
        let listed = fixture(&format!("mazes/levels-{}.txt", R::KIND));
        assert!(
            Edition::First.levels::<R>().map(|level| level.recipe().to_string()).eq(listed.lines()),
            "{}",
            R::KIND
        );
    }
    check::<MazeRecipe>();
    check::<ArrowRecipe>();
    check::<MixedRecipe>();
}

#[test]
fn records_of_version_1_replay_and_are_written_back_the_same() {
    let [maze, arrows, mixed] = rows("records-1").try_into().unwrap();
    let game = MazeGame::replay(&from_value(maze.clone()).unwrap()).unwrap();
    assert_eq!((json!(game.record()), game.status().name()), (maze, "solved"));
    let game = ArrowGame::replay(&from_value(arrows.clone()).unwrap()).unwrap();
    assert_eq!((json!(game.record()), game.status().name()), (arrows, "cleared"));
    let game = MixedGame::replay(&from_value(mixed.clone()).unwrap()).unwrap();
    assert_eq!((json!(game.record()), game.status().name()), (mixed, "cleared"));
}

#[test]
fn values_are_stored_as_their_text_and_checked_when_read() {
    fn check<T: Serialize + DeserializeOwned + ToString>(all: &[T]) {
        for value in all {
            assert_eq!(json!(value), json!(value.to_string()));
            assert_eq!(from_value::<T>(json!(value)).unwrap().to_string(), value.to_string());
        }
    }
    check(Shape::ALL);
    check(Outline::ALL);
    check(Tiling::ALL);
    check(Algorithm::ALL);
    check(Mode::ALL);
    check(Kind::ALL);
    check(SizeClass::ALL);
    check(MazeStatus::ALL);
    assert!(from_value::<MazeRecipe>(json!("hex:5x5:eller:to-goal:1")).is_err());
    assert!(from_value::<Mode>(json!("keys-0")).is_err());
    assert!(from_value::<Rating>(json!(0)).is_err());
}
