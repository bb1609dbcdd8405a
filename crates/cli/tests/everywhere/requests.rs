//! The requests that every front end replays, and the help that is made from their tables.
//!
//! A row of fixtures/requests.jsonl has a `table`, its `options`, part of the JSON that the program
//! `gives` for them, and the `fronts` that replay it if not all do. Rows are only ever added.

use std::collections::BTreeSet;
use std::fs;

use asobi_request::{Front, Maker, TABLES};
use serde_json::{Value, json};

use crate::support::{asobi, asobi_fed, command, fixture, run};

fn verb_of(table: &str) -> String {
    match table {
        "mines field" => "mines new".into(),
        "mines game" => "mines play".into(),
        "charter" => "charter deal".into(),
        _ if table.contains(' ') => table.into(),
        _ => format!("{table} new"),
    }
}

/// Whether `whole` has all that `part` has.
pub(crate) fn holds(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (_, Value::Object(part)) => part.iter().all(|(key, value)| holds(&whole[key], value)),
        (Value::Array(all), Value::Array(parts)) => {
            all.len() == parts.len() && all.iter().zip(parts).all(|(one, part)| holds(one, part))
        }
        _ => whole == part,
    }
}

pub(crate) fn rows_for(front: &str) -> Vec<Value> {
    let text = fs::read_to_string(fixture("requests.jsonl")).unwrap();
    let rows = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    rows.filter(|row| row["fronts"].as_array().is_none_or(|all| all.contains(&front.into())))
        .collect()
}

#[test]
fn each_request_gives_its_puzzle() {
    for row in rows_for("program") {
        let flags = row["options"].as_object().unwrap().iter().map(|(key, value)| match value {
            Value::Bool(true) => format!("--{key}"),
            Value::String(text) if key == "recipe" => text.clone(),
            Value::String(text) => format!("--{key}={text}"),
            _ => format!("--{key}={value}"),
        });
        let verb = verb_of(row["table"].as_str().unwrap());
        let made = run(command(&verb).args(flags).arg("--format=json")).json();
        assert!(holds(&made, &row["gives"]), "{row}\n{made}");
    }
}

#[test]
fn each_request_gives_its_puzzle_in_a_book() {
    let mut kinds = BTreeSet::new();
    for row in rows_for("plan") {
        let Some(maker) = Maker::ALL.iter().find(|maker| row["table"] == maker.table.name) else {
            continue;
        };
        let mut section = row["options"].clone();
        section["puzzle"] = maker.name.into();
        let plan = json!({"printer": "home", "trim": "17x17", "sections": [section]});
        let listed = asobi_fed("book - --format json", plan.to_string()).json();
        assert!(holds(&listed["data"], &row["gives"]), "{row}\n{listed}");
        kinds.insert(maker.name);
    }
    assert_eq!(kinds.len(), Maker::ALL.len());
}

#[test]
fn help_has_every_key_with_its_line() {
    let one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for table in TABLES {
        let help = one_line(&asobi(&format!("{} --help", verb_of(table.name))).text());
        let listed = table.groups.iter().filter(|group| group.title.is_some());
        // That flag is every command's, and has its own line.
        for key in listed.flat_map(|group| group.keys).filter(|key| key.name != "large") {
            let line = one_line(&Front::Program.spell_in(key.help));
            assert!(help.contains(&line), "{} lacks {}:\n{help}", table.name, key.name);
        }
    }
}
