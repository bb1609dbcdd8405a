//! Runs the comparison with the peers, a package of its own in xtask/peers.

use std::path::PathBuf;

use anyhow::Result;

use crate::shell::{Run, command, root, target_folder};

/// The last release whose hard hints had no arguments.
const RELEASE: &str = "be42dc3";

pub(crate) fn run(parts: &[String]) -> Result<()> {
    let is_wanted = |name| parts.is_empty() || parts.iter().any(|part| part == name);
    let others: Vec<_> = parts
        .iter()
        .filter(|part| !matches!(part.as_str(), "python" | "browser" | "books"))
        .collect();
    if parts.is_empty() || !others.is_empty() {
        in_rust(&others)?;
    }
    if is_wanted("python") {
        crate::python::bench()?;
    }
    if is_wanted("browser") {
        crate::web::bench()?;
    }
    if is_wanted("books") {
        command("cargo build --release").run()?;
        crate::web::bench_books()?;
    }
    Ok(())
}

fn in_rust(parts: &[&String]) -> Result<()> {
    let has = |name: &str| parts.is_empty() || parts.iter().any(|part| *part == name);
    let mut peers = command("cargo run --release --manifest-path xtask/peers/Cargo.toml");
    if ["deal", "odds", "carve"].into_iter().any(has) {
        peers.arg("--features=libraries");
    }
    if has("program") || has("threads") || has("hint") {
        command("cargo build --release").run()?;
        peers.env("ASOBI", target_folder().join("release/asobi"));
    }
    if has("hint") {
        peers.env("ASOBI_WITHOUT_ARGUMENTS", released_program()?);
    }
    peers.arg("--").args(parts).env("CARGO_TARGET_DIR", target_folder().join("peers")).run()
}

/// Builds that release from the history, once.
fn released_program() -> Result<PathBuf> {
    let folder = target_folder().join(format!("release-{RELEASE}"));
    let program = folder.join("bin/asobi");
    if !program.is_file() {
        let url = format!("file://{}", root().display());
        let install = format!("cargo install --locked asobi-cli --rev {RELEASE} --git");
        command(&install).arg(url).arg("--root").arg(folder).run()?;
    }
    Ok(program)
}
