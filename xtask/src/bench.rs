//! Runs the comparison with the peers, a package of its own in xtask/peers.

use anyhow::Result;

use crate::shell::{Run, command, target_folder};

pub(crate) fn run(parts: &[String]) -> Result<()> {
    command("cargo build --release").run()?;
    command("cargo run --release --manifest-path xtask/peers/Cargo.toml --")
        .args(parts)
        .env("CARGO_TARGET_DIR", target_folder().join("peers"))
        .env("ASOBI", target_folder().join("release/asobi"))
        .run()
}
