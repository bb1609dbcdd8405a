//! Building and checking the npm package and the demo site.

mod check;
mod engines;
mod folders;
mod package;
mod puzzles;
mod serve;
mod site;
mod tools;

use anyhow::{Context, Result};

pub(crate) use self::check::play_on;
pub(crate) use self::engines::TARGET;
pub(crate) use self::package::folder as package_folder;
use self::puzzles::Puzzle;
pub(crate) use self::site::folder as site_folder;
pub(crate) use self::tools::npm;
use crate::files;
use crate::shell::Run;

#[derive(Debug, Default, clap::Args)]
pub(crate) struct Web {
    /// Only these puzzles' engines, entries and tests, and no types
    #[arg(value_enum)]
    puzzles: Vec<Puzzle>,
    /// Keep the engines of the last build: only TypeScript has changed
    #[arg(long)]
    scripts_only: bool,
    /// Leave out wasm-opt, which makes the engines smaller but takes a while
    #[arg(long)]
    quick: bool,
    /// Then run the tests, or those with this text in their path under crates/web/tests/
    #[arg(long, value_name = "TEXT", num_args = 0..=1, default_missing_value = "")]
    test: Option<String>,
}

impl Web {
    pub(crate) fn run(&self) -> Result<()> {
        let is_whole = self.puzzles.is_empty();
        let puzzles = if is_whole { Puzzle::ALL } else { &self.puzzles };
        if self.scripts_only {
            tools::install()?;
        } else {
            engines::build(puzzles, !self.quick)?;
        }
        if is_whole {
            files::remove(&package::folder())?;
            package::write_types()?;
        }
        package::build(puzzles)?;
        site::build()?;
        eprintln!("built {} and {}", package::folder().display(), site::folder().display());
        match self.test.as_deref() {
            None => Ok(()),
            Some("") if !is_whole => {
                puzzles.iter().try_for_each(|puzzle| check::test(&format!("{}/", puzzle.name())))
            }
            Some(text) => check::test(text),
        }
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Serve {
    /// The port on 127.0.0.1; 0 takes any free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
}

impl Serve {
    pub(crate) fn run(&self) -> Result<()> {
        if site::folder().is_dir() { tools::install() } else { Web::default().run() }?;
        let mut preview = serve::preview(&site::folder(), self.port);
        preview.run().context("cannot serve the site; try another --port")
    }
}

pub(crate) fn ci() -> Result<()> {
    Web::default().run()?;
    check::lint()?;
    check::test("")
}

/// Times the package's deals in Chromium.
pub(crate) fn bench() -> Result<()> {
    Web { puzzles: vec![Puzzle::Mines], ..Web::default() }.run()?;
    check::bench(Puzzle::Mines)
}

/// Times books in Chromium and in the program's release build.
pub(crate) fn bench_books() -> Result<()> {
    Web { puzzles: vec![Puzzle::Print], ..Web::default() }.run()?;
    check::bench(Puzzle::Print)
}
