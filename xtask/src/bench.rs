//! Runs the comparison with the peers, a package of its own in xtask/peers.

use anyhow::Result;

use crate::shell::{Run, command, target_folder};

pub(crate) fn run(parts: &[String]) -> Result<()> {
    let (python, others): (Vec<_>, Vec<_>) = parts.iter().partition(|part| *part == "python");
    if parts.is_empty() || !others.is_empty() {
        in_rust(&others)?;
    }
    if parts.is_empty() || !python.is_empty() {
        crate::python::bench()?;
    }
    Ok(())
}

fn in_rust(parts: &[&String]) -> Result<()> {
    command("cargo build --release").run()?;
    command("cargo run --release --manifest-path xtask/peers/Cargo.toml --")
        .args(parts)
        .env("CARGO_TARGET_DIR", target_folder().join("peers"))
        .env("ASOBI", target_folder().join("release/asobi"))
        .run()
}
