//! Replays that the tests write themselves.

use asobi_formats::mines::{Contents, Reader};
use jirai_core::{Clicks, Game, Status};

use crate::replay_writers::{ROWS, WIN, all, avf, events, evf, rawvf};
use crate::{read, refusal, utf16};

#[track_caller]
fn replayed(file: impl AsRef<[u8]>) -> (Game, Clicks) {
    let Contents::Replay { record, clicks, .. } = read(file) else { panic!("not a replay") };
    (Game::replay(&record).unwrap(), clicks)
}

#[test]
fn every_form_gives_the_same_game_without_its_name() {
    let typed = String::from_utf8(rawvf(&events(WIN))).unwrap().replace('\n', "\r\n");
    let in_gbk = [&b"Player: \xb5\xd8\n"[..], typed.as_bytes()].concat();
    for (form, file) in all().into_iter().chain([("rawvf", utf16(&typed)), ("rawvf", in_gbk)]) {
        let (game, clicks) = replayed(file);
        assert_eq!(game.layout().unwrap().to_string(), ROWS.join("\n"), "{form}");
        assert_eq!((game.status(), game.moves().len()), (Status::Won, 3), "{form}");
        assert_eq!([clicks.counts.lefts, clicks.counts.rights, clicks.counts.doubles], [2, 1, 1]);
        assert_eq!(
            (clicks.seconds, clicks.path, &clicks.times[..]),
            (0.9, 64.0, &[0.0, 0.4, 0.9][..]),
            "{form}"
        );
        let stnb = game.figures(Some(&clicks)).unwrap().stnb.unwrap();
        assert!((stnb - 36.0 * 2.0 / 0.9_f64.powf(1.7)).abs() < 1e-9);
    }
}

#[test]
fn buttons_become_moves_and_clicks() {
    for (script, counts, top_row, status) in [
        // A release without a press does nothing, and one outside still counts.
        ("lr@3,0 lc lr lc@9,9 lr", [2, 0, 0], "###10000", Status::Playing),
        // Clicks before the start count only while a flag stands, and chords not at all.
        ("rc@0,0 rr rc rr mc mr rc@0,2 rr lc@3,0 lr", [1, 1, 0], "##F10000", Status::Playing),
        // After a chord by the right button, the left one opens nothing.
        ("lc@3,0 lr lc@0,0 rc rr lr", [1, 0, 1], "###10000", Status::Playing),
        // A right press on a covered cell is a click of its own, even if a chord follows.
        ("lc@3,0 lr rc@0,0 lc mv@1,0 lr rr", [1, 1, 1], "F2#10000", Status::Won),
        ("lc@3,0 lr rc@0,1 rr mc@1,0 mr lc@0,2 lr", [1, 1, 1], "XF#10000", Status::Lost),
        // A left click on a clue is no chord.
        ("lc@3,0 lr rc@0,0 rr lc@1,0 lr rc@0,0 rr", [2, 2, 0], "###10000", Status::Playing),
    ] {
        let (game, clicks) = replayed(avf(&events(script)));
        assert_eq!(
            [clicks.counts.lefts, clicks.counts.rights, clicks.counts.doubles],
            counts,
            "{script}"
        );
        assert!(game.view().position().to_string().starts_with(top_row), "{script}");
        assert_eq!(game.status(), status, "{script}");
    }
}

#[test]
fn a_cut_replay_is_refused_wherever_it_ends() {
    for (form, file) in all().into_iter().filter(|(form, _)| *form != "rawvf") {
        for length in 0..file.len() {
            let error = refusal(&format!("game.{form}"), &file[..length]);
            assert!(
                error.contains("replay") && error.contains("cut short"),
                "{form}, {length}: {error}"
            );
        }
    }
    let cut = [b"Time: 30.5\n".to_vec(), rawvf(&events("lc@3,0 lr"))].concat();
    assert!(refusal("-", cut).contains("cut short"));
}

#[test]
fn no_damaged_byte_makes_a_reader_panic() {
    for (form, file) in all() {
        let reader = Reader::new().with_name(&format!("game.{form}"));
        let refused = (0..file.len())
            .flat_map(|at| [0, 1, 0x7f, 0xff].map(|byte| (at, byte)))
            .filter(|&(at, byte)| {
                let mut damaged = file.clone();
                damaged[at] = byte;
                reader.read(&damaged).is_err()
            });
        assert!(refused.count() > 50, "{form}");
    }
}

#[test]
fn what_is_damaged_or_not_read_is_named() {
    let changed = |at: usize, byte| {
        let mut file = evf(3, &events(WIN));
        file[at] = byte;
        file
    };
    let backwards = [events("lc@3,0 lr mv"), events("mv@1,1")].concat();
    let with_marks = [b"Marks: On\n".to_vec(), rawvf(&events("lc@3,0 lr rc@0,0 rr rc"))].concat();
    for (name, file, cause) in [
        ("a.evf", changed(0, 2), "a version before 3, which we do not read"),
        ("a.evf", changed(6, 11), "says 11 mines and holds 10"),
        ("a.evf", changed(9, 12), "recursive chords"),
        ("a.evf", changed(11, 9), "says 3BV 9, and its mines give 2"),
        ("a.evf", changed(31, 10), "buttons that toggle"),
        ("a.evf", changed(31, 77), "event 77, before byte 32, is unknown"),
        ("a.evf", evf(3, &events("lc@3,0 lr")), "its clicks do not win"),
        ("a.avf", avf(&backwards), "clock runs backwards"),
        ("a.avf", avf(&events("mv@1,1")), "no click opens a cell"),
        ("a.MVF", vec![8, 8, 0, 10, 1, 1], "before version 0.97"),
        ("-", with_marks, "question marks"),
    ] {
        let error = refusal(name, file);
        assert!(error.contains(cause), "{error}");
    }
    assert!(replayed(changed(9, 7)).1.mines_may_move);
}
