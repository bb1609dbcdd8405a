//! Checks the program against real replays, which are other people's and stay out of the project.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::shell::{Run, target_folder};

/// Each line of the folder's `expected.jsonl` has a `file`, `won`, a `layout` and some `figures`.
pub(crate) fn check(folder: &Path) -> Result<()> {
    let list = fs::read_to_string(folder.join("expected.jsonl"))?;
    for line in list.lines() {
        let expected: Value = serde_json::from_str(line)?;
        let file = folder.join(expected["file"].as_str().unwrap_or_default());
        let ask = |verb: &str| -> Result<Value> {
            let mut asobi = std::process::Command::new(target_folder().join("debug/asobi"));
            Ok(serde_json::from_str(
                &asobi.args(["mines", verb, "--format=json"]).arg(&file).read()?,
            )?)
        };
        let (review, replay) = (ask("review")?, ask("replay")?);
        let figures = expected["figures"].as_object().into_iter().flatten();
        let facts = [
            ("won", &expected["won"], &json!(replay["status"] == "won")),
            ("layout", &expected["layout"], &replay["save"]["layout"]["rows"]),
        ];
        let figures =
            figures.map(|(name, wanted)| (name.as_str(), wanted, &review["figures"][name]));
        for (name, wanted, found) in facts.into_iter().chain(figures) {
            ensure!(wanted == found, "{}: {name} is {found}, not {wanted}", file.display());
        }
    }
    eprintln!("replays: {} agree", list.lines().count());
    Ok(())
}
