//! `asobi charter`, as a host would run it.

#[path = "../support/mod.rs"]
mod support;

use std::fs;

use serde_json::json;
use support::{asobi, asobi_fed, asobi_in, command, fixture, run};

const DEAL: &str = "charter deal --players 4 --seed black-wreck";
const ACCORD: &str =
    "bell=diver,cargo=owners,rum=customs,blame=keeper,parrot=school,chest=bury,lawyers=herring";

fn example() -> String {
    fs::read_to_string(fixture("charter/example.json")).unwrap()
}

#[test]
fn the_example_is_dealt_saved_and_scored_in_every_syntax() {
    let folder = tempfile::tempdir().unwrap();
    for file in ["table.json", "table.YML", "table.toon"] {
        let here = |line: String| asobi_in(folder.path(), &line);
        here(format!("{DEAL} -o {file}")).text();
        assert_eq!(here(format!("charter show {file} --format json")).text(), example());
        let report = here(format!("charter score {file} --accord {ACCORD} --format json")).json();
        assert_eq!(report["scores"], json!([8, 6, 4, 8]));
        assert_eq!(
            report["met"][2][2],
            json!({"clause": "bell", "setting": "diver", "weight": -3})
        );
    }
}

#[test]
fn the_reports_keep_their_keys() {
    let in_parts = ACCORD.replace(",blame", " --accord blame");
    let score = asobi_fed(&format!("charter score - --accord {in_parts} --format json"), example());
    let analysis = asobi_fed("charter analyse - --format json", example());
    insta::assert_snapshot!(score.text() + &analysis.text());
}

#[test]
fn text_is_the_default_in_either_language() {
    let score =
        |flags: &str| asobi_fed(&format!("charter score - --accord {ACCORD} {flags}"), example());
    assert!(score("").text().ends_with("Seats 1 and 4 share the win.\n"));
    assert!(score("--lang ja").text().ends_with("1、4番席が同点で勝ちです。\n"));
    assert!(asobi_fed("charter analyse -", example()).text().contains("The highest sum is 28."));
}

#[test]
fn a_seat_gets_its_view_and_never_the_seed() {
    let whole = asobi(&format!("{DEAL} --format json")).json();
    let view = asobi(&format!("{DEAL} --seat 2 --format json")).json();
    assert_eq!(view, json!({"clauses": whole["clauses"], "charges": [whole["charges"][1]]}));
    for format in ["text", "json", "yaml", "toon"] {
        let card = asobi(&format!("{DEAL} --seat 2 --format {format}")).text();
        assert!(!card.contains("black-wreck"), "{card}");
        assert_eq!(
            asobi_fed(&format!("charter show - --seat 2 --format {format}"), example()).text(),
            card
        );
    }
}

#[test]
fn a_drawn_seed_has_128_bits_and_deals_the_table_again() {
    let [first, second] = [(); 2].map(|()| asobi("charter deal --players 6 --format json").json());
    let seed = first["seed"].as_str().unwrap();
    assert!(seed.len() == 32 && u128::from_str_radix(seed, 16).is_ok(), "{seed}");
    assert_ne!(first["seed"], second["seed"]);
    assert_eq!(
        asobi(&format!("charter deal --players 6 --seed {seed} --format json")).json(),
        first
    );
}

#[test]
fn count_goes_upward_from_the_seed() {
    for seeds in [["4294967295", "0", "1"], ["cup", "cup-2", "cup-3"], ["07", "07-2", "07-3"]] {
        let line = |seed| format!("charter deal --players 5 --seed {seed} --format json");
        let batch = asobi(&format!("{} --count 3", line(seeds[0]))).json_lines();
        assert_eq!(batch, seeds.map(|seed| asobi(&line(seed)).json()));
    }
}

#[test]
fn an_edited_pool_is_dealt_from() {
    let pool = asobi("charter pool").text().replace("The diver", "The mermaid");
    let table = asobi_fed(&format!("{DEAL} --pool - --format json"), pool).text();
    assert_eq!(table, example().replace("The diver", "The mermaid"));
}

#[test]
fn what_cannot_be_served_is_a_short_error() {
    let score = |accord: &str| asobi_fed(&format!("charter score - --accord {accord}"), example());
    let view = asobi(&format!("{DEAL} --seat 1 --format json")).text();
    let errors = [
        asobi("charter deal --players 3"),
        asobi("charter deal --players 7"),
        run(command("charter deal --players 4 --seed").arg("")),
        asobi(&format!("{DEAL} --seat 0")),
        asobi(&format!("{DEAL} --seat 5")),
        asobi_fed(&format!("{DEAL} --pool -"), example()),
        asobi_fed("charter analyse -", view),
        asobi_fed("charter analyse -", asobi(DEAL).text()),
        score("bell=diver"),
        score("bell=diver,bell=tavern"),
        score("bell=kraken"),
        score("kraken=diver"),
        score("bell"),
    ];
    insta::assert_snapshot!(errors.map(|run| run.error(1)).concat());
    assert!(asobi(&format!("{DEAL} --format svg")).error(2).contains("text, json, yaml, toon"));
}

#[test]
fn a_card_is_never_dealt_from_a_seed_that_nobody_meant() {
    assert!(asobi("charter deal --players 4 --seat 2").error(2).contains("needs --seed"));
    assert!(asobi("charter deal --players 4 --seed --format=json").error(2).contains("--seed"));
}
