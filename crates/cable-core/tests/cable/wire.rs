use cable_core::{Board, Difficulty, Game, Record, Settings, Status};
use serde_json::{from_str, from_value, json, to_string, to_value};

use crate::generated;

#[test]
fn a_version_1_record_replays_and_is_written_back_the_same() {
    let golden = include_str!("../../../../fixtures/cable/record-1.json");
    let game = Game::replay(&from_str::<Record>(golden).unwrap()).unwrap();
    assert_eq!(game.status(), Status::Solved);
    assert_eq!(to_string(&game.record()).unwrap(), golden.trim_end());
}

#[test]
fn deserializing_checks_boards_and_settings() {
    let level = generated(2, 3, Difficulty::Hard, 9);
    assert_eq!(from_value::<Board>(to_value(&level).unwrap()).unwrap(), level);
    for (pointer, wrong) in [
        ("/rows", json!(3)),
        ("/cells", json!([])),
        ("/cells/1", json!([])),
        ("/cells/0/0/rotation", json!(45)),
        ("/cells/0/0/pieceType", json!("green-T")),
        ("/blueExit/col", json!(4)),
    ] {
        let mut form = to_value(&level).unwrap();
        *form.pointer_mut(pointer).unwrap() = wrong;
        assert!(from_value::<Board>(form).is_err(), "{pointer}");
    }
    let settings = Settings::new(4, 5).unwrap().with_seed(6);
    assert_eq!(from_value::<Settings>(to_value(settings).unwrap()).unwrap(), settings);
    for (rows, difficulty) in [(1, "easy"), (5, "expert")] {
        let form = json!({"rows": rows, "cols": 9, "difficulty": difficulty, "seed": 0});
        assert!(from_value::<Settings>(form).is_err(), "{difficulty}");
    }
}
