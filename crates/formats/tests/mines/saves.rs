use asobi_formats::mines::{
    Contents, ExportError, FileError, read_save, read_save_within, write_save, write_save_within,
};
use jirai_core::{Cell, Game, Limits, Move, ReplayOptions, Settings, Status};

use crate::{fixture, read, refusal, utf16};

const SAVE: &str = r#"{"version":1,"settings":{"width":16,"height":16,"mines":40,"grid":"hex","noGuess":true,"opening":"clear","seed":5},"moves":[{"kind":"reveal","cell":130}],"helped":false}"#;

#[test]
fn the_golden_saves_load_and_save_back_byte_for_byte() {
    let saves = [
        ("1", Status::Won),
        ("2", Status::Won),
        ("3-graded", Status::Won),
        ("3-repaired", Status::Won),
        ("3-imported", Status::Won),
        ("3-mask", Status::Won),
        ("3-ready", Status::Ready),
    ];
    for (name, status) in saves {
        let bytes = fixture(&format!("mines/saves/version-{name}.json"));
        let record = read_save_within(&bytes, Limits::LARGE).unwrap();
        assert!(name.starts_with(&record.version().to_string()), "{name}");
        let game =
            Game::replay_with(&record, &ReplayOptions::new().with_limits(Limits::LARGE)).unwrap();
        assert_eq!(game.status(), status, "{name}");
        assert_eq!(write_save_within(&game.record(), Limits::LARGE).unwrap().as_bytes(), bytes);
    }
}

#[test]
fn a_save_reads_the_same_however_it_was_kept() {
    let saves = [
        utf16(SAVE),
        format!("\u{feff}\r\n{}\r\n", SAVE.replace(',', ",\r\n  ")).into_bytes(),
        SAVE.replace(r#","helped":false"#, "").into_bytes(),
        SAVE.replace("noGuess", "no_guess")
            .replace("hex", "Hex")
            .replace("130", r#""130""#)
            .into_bytes(),
        SAVE.replace(r#""seed":5"#, r#""shape":"rectangle","seed":5.0"#).into_bytes(),
    ];
    for bytes in saves {
        let record = read_save(&bytes).unwrap();
        assert_eq!(write_save(&record).unwrap(), SAVE);
        assert_eq!(read(bytes), Contents::Save(record));
    }
}

#[test]
fn a_damaged_save_is_told_with_its_place() {
    let saves = [
        SAVE[..100].to_owned(),
        SAVE.replace("hex", "cube"),
        SAVE.replace("130", "-1"),
        SAVE.replace("helped", "helpd"),
        SAVE.replace(r#""version":1"#, r#""version":4,"rules":[]"#),
        SAVE.replace(r#""seed":5"#, r#""seed":4294967296"#),
        "[1]".to_owned(),
        "[".repeat(100_000),
        "hello".to_owned(),
    ];
    insta::assert_snapshot!(saves.map(|save| refusal("game.json", save)).join("\n"));
}

#[test]
fn the_limit_counts_characters_in_any_encoding() {
    let padded = |length: usize| SAVE.to_owned() + &" ".repeat(length - SAVE.len());
    let encodings: [fn(&str) -> Vec<u8>; 2] =
        [|text| format!("\u{feff}{text}").into_bytes(), utf16];
    for encode in encodings {
        assert!(read_save(&encode(&padded(1_000_000))).is_ok());
        assert!(matches!(read_save(&encode(&padded(1_000_001))), Err(FileError::TooLong { .. })));
    }
}

#[test]
fn too_many_moves_are_refused_before_any_is_read() {
    let save = SAVE.replace('[', &("[".to_owned() + &r#"{"kind":0},"#.repeat(20_000)));
    assert!(refusal("game.json", save).starts_with("20001 moves are past the limit"));
}

#[test]
fn a_game_that_could_not_be_loaded_is_not_saved() {
    let mut game = Game::new(Settings::default());
    let mut mark = || game.play(Move::Mark(Cell::new(0))).map(|_| ()).unwrap();
    (0..20_000).for_each(|_| mark());
    assert!(read_save(write_save(&game.record()).unwrap().as_bytes()).is_ok());

    let record = game.after(Move::Mark(Cell::new(0))).unwrap().record();
    assert!(matches!(write_save(&record), Err(ExportError::Limit(_))));
    let large = write_save_within(&record, Limits::LARGE).unwrap();
    assert!(matches!(read_save(large.as_bytes()), Err(FileError::Limit(_))));
    assert_eq!(read_save_within(large.as_bytes(), Limits::LARGE).as_ref(), Ok(&record));
    let short = Limits::LARGE.with_characters(large.len() - 1);
    assert!(matches!(write_save_within(&record, short), Err(ExportError::TooLong { .. })));
}
