//! The chores of the workspace, behind `cargo xtask`.

mod api;
mod bench;
mod ci;
mod crates;
mod dist;
mod emulate;
mod files;
mod fixtures;
mod fuzz;
mod generated;
mod levels;
mod manual;
mod package;
mod pictures;
mod python;
mod replays;
mod shell;
mod soak;
mod terminal;
mod trial;
mod web;

use clap::Parser;

use crate::generated::Freshness;

/// The chores of the Asobi workspace.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every check besides `cargo test --workspace`
    Ci {
        /// Only these steps
        steps: Vec<String>,
    },
    /// Write the listing of the public API under xtask/api/
    Api(Freshness),
    /// Time Asobi beside its peers, and print the ratios
    Bench {
        /// Only these parts: deal, odds, paper, guess, carve, arrows, cable, program, scale,
        /// threads, python, browser, books
        parts: Vec<String>,
    },
    /// Build the files of a release under target/dist/, and try each outside the checkout
    Dist(dist::Dist),
    /// Check the reference vectors and golden files on other systems, under emulators
    Emulate {
        /// Only these systems
        #[arg(value_enum)]
        systems: Vec<emulate::System>,
    },
    /// Feed the readers with mutated input
    Fuzz(fuzz::Fuzz),
    /// Check many generated puzzles against the slow oracles
    Soak(soak::Soak),
    /// Write the golden files under fixtures/
    Fixtures(Freshness),
    /// Find the maze, arrow and mixed levels, and write their lists into meikyuu-core
    Levels(Freshness),
    /// Check the manual's links, and run its shell lines
    Manual {
        /// Only the pages with one of these in their path
        pages: Vec<String>,
    },
    /// Draw the manual's pictures under docs/pictures/
    Pictures(pictures::Pictures),
    /// Build the npm package and the demo site under target/web/
    Web(web::Web),
    /// Serve the demo site on 127.0.0.1, building it if there is none
    Serve(web::Serve),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Ci { steps } => ci::run(&steps),
        Task::Api(freshness) => api::run(freshness),
        Task::Bench { parts } => bench::run(&parts),
        Task::Dist(dist) => dist.run(),
        Task::Emulate { systems } => emulate::run(&systems),
        Task::Fuzz(fuzz) => fuzz.run(),
        Task::Soak(soak) => soak.run(),
        Task::Fixtures(freshness) => fixtures::run(freshness),
        Task::Levels(freshness) => levels::run(freshness),
        Task::Manual { pages } => manual::run(&pages),
        Task::Pictures(pictures) => pictures.run(),
        Task::Web(web) => web.run(),
        Task::Serve(serve) => serve.run(),
    }
}
