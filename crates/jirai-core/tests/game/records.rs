use jirai_core::{
    Cell, DealOptions, Face, Game, Grade, Grid, Limits, Move, Record, ReplayError, ReplayOptions,
    Settings, SettingsBuilder, Status, View,
};
use serde_json::{Value, json};

/// Games played in John Morris's Jirai 0.2.
const REFERENCE: &str = include_str!("../../../../fixtures/reference/games.jsonl");

const CENTRE: Cell = Cell::new(40);

fn opened(builder: SettingsBuilder, options: DealOptions) -> Game {
    let game = Game::new(builder.build_within(Limits::LARGE).unwrap()).with_deal_options(options);
    game.after(Move::Reveal(CENTRE)).unwrap()
}

fn plain_game() -> Game {
    opened(Settings::builder(), DealOptions::new())
}

fn altered(game: &Game, alter: impl FnOnce(&mut Value)) -> Result<Record, String> {
    let mut save = json!(game.record());
    alter(&mut save);
    serde_json::from_value(save).map_err(|error| error.to_string())
}

#[test]
fn the_reference_games_end_the_same_and_save_back_byte_for_byte() {
    for line in REFERENCE.lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let game = Game::replay(&serde_json::from_value(row["save"].clone()).unwrap()).unwrap();
        let save = serde_json::to_string(&game.record()).unwrap();
        assert!(line.starts_with(&format!(r#"{{"save":{save},"#)), "{save}");
        let view = json!(game.view());
        assert_eq!((&view["status"], &view["exploded"]), (&row["status"], &row["exploded"]));
        assert_eq!(view["position"]["rows"], row["position"]);
        assert_eq!(view.get("mines").is_some(), game.status().is_over());
        assert_eq!(&serde_json::from_value::<View>(view).unwrap(), game.view());
    }
}

#[test]
fn only_what_the_classic_dealer_gives_is_saved_without_its_layout() {
    let (builder, options) = (Settings::builder, DealOptions::new());
    let games = [
        (1, plain_game()),
        (1, opened(builder(), options.with_attempts(500).with_repair(false))),
        (2, opened(builder().with_grid(Grid::Orthogonal), options)),
        (3, opened(builder(), options.with_grade(Grade::Medium))),
        (3, opened(builder().with_mines(45), options)),
        (3, opened(builder().with_width(61), options)),
        (3, Game::from_layout("-*./...".parse().unwrap())),
        (3, Game::new(Settings::default()).with_deal_options(options.with_grade(Grade::Hard))),
    ];
    let large = ReplayOptions::new().with_limits(Limits::LARGE);
    for (version, game) in games {
        let record = altered(&game, |save| assert_eq!(save["version"], version)).unwrap();
        assert_eq!(Game::replay_with(&record, &large), Ok(game));
    }
}

#[test]
fn a_damaged_record_says_what_is_wrong() {
    let (classic, stored) =
        (plain_game(), opened(Settings::builder().with_mines(45), DealOptions::new()));
    let remove = |save: &mut Value, key| drop(save.as_object_mut().unwrap().remove(key));
    let reveal = |cell: u32| json!({ "kind": "reveal", "cell": cell });
    let records = [
        altered(&classic, |save| save["version"] = json!(4)),
        altered(&classic, |save| save["version"] = json!(2)),
        altered(&classic, |save| save["version"] = json!(3)),
        altered(&classic, |save| save["settings"]["grid"] = json!("orthogonal")),
        altered(&classic, |save| save["settings"]["width"] = json!(61)),
        altered(&classic, |save| save["settings"]["mines"] = json!(81)),
        altered(&classic, |save| remove(save, "settings")),
        altered(&classic, |save| save["moves"][0]["kind"] = json!("win")),
        altered(&classic, |save| save["moves"] = json!([reveal(40), reveal(22), reveal(0)])),
        altered(&classic, |save| save["moves"] = json!(vec![reveal(40); 20_001])),
        altered(&classic, |save| save["settings"]["mines"] = json!(45)),
        altered(&classic, |save| {
            save["moves"] = json!([{ "kind": "mark", "cell": 81 }, reveal(81)]);
        }),
        altered(&stored, |save| save["moves"] = json!([])),
        altered(&stored, |save| save["settings"]["mines"] = json!(44)),
        altered(&stored, |save| remove(save, "dealer")),
        altered(&stored, |save| save["layout"]["rows"][2] = json!("*")),
    ];
    let replay = |record| Game::replay(&record).map_err(|error| error.to_string());
    insta::assert_snapshot!(records.map(|record| record.and_then(replay).unwrap_err()).join("\n"));
}

#[test]
fn another_game_than_the_expected_is_refused_before_it_is_dealt() {
    // Dealing this record would fail in another way.
    let undealable = altered(&plain_game(), |save| save["settings"]["mines"] = json!(80)).unwrap();
    let refusal = |options| Game::replay_with(&undealable, &options).unwrap_err().to_string();
    assert_eq!(
        refusal(ReplayOptions::new().with_settings(Settings::default())),
        "the saved game has mines 80, where 10 is expected"
    );
    assert_eq!(
        refusal(ReplayOptions::new().with_first(Cell::new(0))),
        "the saved game has first cell 40, where 0 is expected"
    );
}

#[test]
fn an_easy_layout_cannot_pass_for_the_expected_field() {
    let forged = altered(&plain_game(), |save| {
        let mut rows = vec!["........."; 9];
        rows[..2].copy_from_slice(&["*********", "*........"]);
        save["version"] = json!(3);
        save["dealer"] = json!("classic-1");
        save["layout"] = json!({ "grid": "square", "rows": rows });
    });
    let (forged, expected) =
        (forged.unwrap(), ReplayOptions::new().with_settings(Settings::default()));
    assert_eq!(Game::replay(&forged).unwrap().status(), Status::Won);
    assert_eq!(Game::replay_with(&forged, &expected), Err(ReplayError::OtherField));

    let hard = DealOptions::new().with_grade(Grade::Hard);
    let (honest, expected) = (opened(Settings::builder(), hard), expected.with_deal_options(hard));
    assert_eq!(Game::replay_with(&honest.record(), &expected), Ok(honest));
    let refusal = Game::replay_with(&plain_game().record(), &expected).unwrap_err();
    assert_eq!(refusal.to_string(), "the saved game has grade none, where hard is expected");
    assert_eq!(
        Settings::default().deal(Cell::new(40)).unwrap().replay(&forged),
        Err(ReplayError::OtherField)
    );
}

#[test]
fn a_deal_accepts_the_games_of_its_own_field_at_any_grade_and_no_other() {
    let graded = |grade| DealOptions::new().with_grade(grade);
    let all = [graded(Grade::Medium), graded(Grade::Hard), DealOptions::new()];
    for asked in all {
        let dealer = jirai_core::Dealer::with_options(&Settings::default(), asked);
        let deal = dealer.unwrap().deal(Settings::default().seed(), Cell::new(40)).unwrap();
        for played in all {
            let game = opened(Settings::builder(), played);
            assert_eq!(deal.replay(&game.record()).ok(), (played == asked).then_some(game));
        }
    }
}

#[test]
fn a_change_and_its_faces_can_be_sent() {
    let mut game = Game::from_layout(".*.".parse().unwrap());
    let change = game.play(Move::Reveal(Cell::new(0))).unwrap();
    assert_eq!(json!(change), json!({ "cells": [0], "status": "playing" }));
    assert_eq!(serde_json::from_value(json!(change)).ok(), Some(change));
    assert_eq!(json!([Face::Open(1), Face::WrongFlag]), json!([{ "open": 1 }, "wrongFlag"]));
    assert!(serde_json::from_value::<Face>(json!({ "open": 9 })).is_err());
}

#[test]
fn a_running_view_serializes_no_secret_and_a_false_one_is_refused() {
    let game =
        Game::from_layout("..*..".parse().unwrap()).after(Move::Reveal(Cell::new(0))).unwrap();
    let position = json!({ "grid": "square", "rows": ["01###"], "total": 1 });
    let honest = json!({ "status": "playing", "helped": false, "position": position });
    assert_eq!(json!(game.view()), honest);
    let faces = game.view().faces().map(|(_, face)| face);
    assert!(faces.eq([Face::Open(0), Face::Open(1), Face::Covered, Face::Covered, Face::Covered]));
    assert_eq!(game.view().mine_count(), 1);
    let crowded = json!({ "grid": "square", "rows": ["01###"], "total": 5 });
    for (key, lie) in [("status", json!("won")), ("mines", json!([2])), ("position", crowded)] {
        let mut view = honest.clone();
        view[key] = lie;
        assert!(serde_json::from_value::<View>(view).is_err(), "{key}");
    }
}
