//! Choosing a field by its outline, its 3BV or its cruxes.

use serde_json::json;

use crate::support::{asobi, asobi_fed};

const PIECES: &str = "####..###\n####..###\n####..###\n......###\n";

#[test]
fn a_mask_is_bridged_and_keeps_its_look_on_the_hex_grid() {
    let mask = |grid| {
        let line = format!("mines new --mask - --seed 1 --grid {grid} --format json");
        let rows = asobi_fed(&line, PIECES).json()["settings"]["mask"].clone();
        serde_json::from_value::<Vec<String>>(rows).unwrap()
    };
    let (square, hex) = (mask("square"), mask("hex"));
    assert_eq!(square.concat().matches('#').count(), PIECES.matches('#').count() + 2);
    assert_eq!(square[3], "------###");
    let ends = hex.iter().map(|row| row.rfind('#').unwrap());
    assert!(ends.eq([9, 9, 8, 8]), "{hex:?}");
}

#[test]
fn a_masked_save_replays_and_is_held_to_its_mask() {
    let dealt = asobi("mines new --text HI --width 20 --seed 4 --format json").json();
    let checked = asobi_fed("mines check - --format json", dealt.to_string()).json();
    assert_eq!(checked["bbbv"], dealt["bbbv"]);
    let save = json!({ "version": 3, "settings": dealt["settings"], "moves": [] }).to_string();
    let replay = |flags| asobi_fed(&format!("mines replay - --format json {flags}"), save.clone());
    for flags in ["", "--seed 4", "--width 20 --opening clear", "--text HI --width 20"] {
        assert_eq!(replay(flags).json()["save"]["settings"], dealt["settings"], "{flags}");
    }
    for flags in ["--shape rectangle", "--text IH --width 20"] {
        assert!(replay(flags).error(1).contains("expected"), "{flags}");
    }
    assert!(replay("--width 21").error(1).contains("a mask keeps its own size"));
    assert!(replay("--cruxes 0 --first centre").status == 0 && replay("--grid hex").status == 1);
}

#[test]
fn flags_that_cannot_go_together_say_why() {
    for (flags, why) in [
        ("new --text HI --grid wrap", "cannot wrap"),
        ("paper --text HI --height 9", "proportions"),
        ("new --bbbv 9-3", "the lower first"),
        ("new --size 9 --width 9", "--size cannot go with --width"),
        ("new --allow-guess --no-guess", "disagree"),
    ] {
        assert!(asobi(&format!("mines {flags}")).error(2).contains(why), "{flags}");
    }
    assert!(asobi("mines new --grade easy --cruxes 1").error(1).contains("no cruxes"));
}

#[test]
fn filters_take_the_seeds_upward_that_pass() {
    let mut all = asobi("mines new --seed 1 --count 300 --format json").json_lines();
    all.retain(|field| {
        (15..=20).contains(&field["bbbv"].as_u64().unwrap()) && field["cruxes"].as_u64() >= Some(1)
    });
    let chosen = asobi("mines new --seed 1 --bbbv 15-20 --cruxes 1 --count 5 --format json");
    assert_eq!(chosen.json_lines(), all[..5]);
}
