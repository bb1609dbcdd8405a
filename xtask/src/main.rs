//! The chores of the workspace, behind `cargo xtask`.

mod fixtures;
mod generated;
mod shell;

use clap::Parser;

use crate::generated::Freshness;

/// The chores of the Asobi workspace.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write the golden files under fixtures/
    Fixtures(Freshness),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Fixtures(freshness) => fixtures::run(freshness),
    }
}
