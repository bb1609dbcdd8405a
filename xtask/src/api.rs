//! The listing of each library's public API under docs/api, so that no change to it passes unseen.

use std::collections::{BTreeSet, HashSet};
use std::fs;

use anyhow::Result;
use public_api::PublicApi;

use crate::crates::libraries;
use crate::generated::{Freshness, Generated};
use crate::shell::{Run, command, root, target_folder};

/// Rustdoc's JSON, and how it names the standard library's items, differ between releases.
const TOOLCHAIN: &str = "rustc 1.95.";

/// Traits that only the compiler can name.
const UNSTABLE_TRAITS: [&str; 3] =
    ["::Freeze for", "::UnsafeUnpin for", "::StructuralPartialEq for"];

pub(crate) fn run(freshness: Freshness) -> Result<()> {
    let version = command("rustc --version").read()?;
    if !version.starts_with(TOOLCHAIN) {
        eprintln!("skipped: the API listing needs {TOOLCHAIN}x, and this is {}", version.trim());
        return Ok(());
    }
    let mut files = Vec::new();
    for name in libraries() {
        let path = format!("docs/api/{name}.txt");
        let listing = listing(name)?;
        show_changes(&fs::read_to_string(root().join(&path)).unwrap_or_default(), &listing);
        files.push(Generated::new(path, listing));
    }
    freshness.apply("api", &files)
}

fn listing(name: &str) -> Result<String> {
    // The variable would make cargo rebuild everything in the usual folder.
    let target = target_folder().join("api");
    command(&format!("cargo rustdoc --quiet --lib --all-features -p {name}"))
        .args(["--", "-Z", "unstable-options", "--output-format", "json"])
        .env("RUSTC_BOOTSTRAP", "1")
        .env("CARGO_TARGET_DIR", &target)
        .run()?;
    let json = target.join(format!("doc/{}.json", name.replace('-', "_")));
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    Ok(format!(
        "# Written by `cargo xtask api`. A line that goes away is a break.\n{}",
        lines(&api)
    ))
}

fn lines(api: &PublicApi) -> String {
    let is_trait_impl = |line: &str| line.starts_with("impl") && line.contains(" for ");
    let trait_impls: HashSet<_> =
        api.items().filter(|item| is_trait_impl(&item.to_string())).map(|item| item.id()).collect();
    let mut lines = String::new();
    for item in api.items() {
        let line = item.to_string();
        // The trait itself fixes the signatures of its methods.
        let implied = line.starts_with("pub fn")
            && item.parent_id().is_some_and(|parent| trait_impls.contains(&parent));
        if !implied && !UNSTABLE_TRAITS.iter().any(|unstable| line.contains(unstable)) {
            lines += &line;
            lines.push('\n');
        }
    }
    lines
}

fn show_changes(committed: &str, current: &str) {
    let [old, new] = [committed, current].map(|text| text.lines().collect::<BTreeSet<_>>());
    old.difference(&new).for_each(|line| eprintln!("removed: {line}"));
    match new.difference(&old).count() {
        0 => {}
        added => eprintln!("added: {added} lines"),
    }
}
