//! Building and checking the npm package and the demo site.

mod check;
mod engines;
mod files;
mod package;
mod serve;
mod site;
mod tools;

use std::iter;
use std::path::PathBuf;

use anyhow::Result;

pub(crate) use self::serve::Serve;
use crate::shell::{root, target_folder};

/// A Cargo feature of `asobi-web`, and its folder under ts/ and tests/.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Puzzle {
    Mines,
    Mazes,
    Cable,
    Charter,
}

impl Puzzle {
    const ALL: &[Self] = &[Self::Mines, Self::Mazes, Self::Cable, Self::Charter];

    const fn name(self) -> &'static str {
        match self {
            Self::Mines => "mines",
            Self::Mazes => "mazes",
            Self::Cable => "cable",
            Self::Charter => "charter",
        }
    }

    /// What its entry, its bindings and its WebAssembly module are called.
    const fn entry(self) -> &'static str {
        match self {
            Self::Mines => "jirai",
            Self::Mazes => "meikyuu",
            Self::Cable | Self::Charter => self.name(),
        }
    }

    fn engines(self) -> impl Iterator<Item = Engine> {
        let extras = Engine { feature: "mines-extras", name: "jirai-extras" };
        iter::once(Engine { feature: self.name(), name: self.entry() })
            .chain((self == Self::Mines).then_some(extras))
    }
}

/// A WebAssembly module.
#[derive(Clone, Copy, Debug)]
struct Engine {
    /// The Cargo feature of `asobi-web` that it is built with.
    feature: &'static str,
    /// What it, its bindings and the script that loads it are called.
    name: &'static str,
}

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
        tools::install()?;
        let is_whole = self.puzzles.is_empty();
        let puzzles = if is_whole { Puzzle::ALL } else { &self.puzzles };
        if !self.scripts_only {
            let mut engines = puzzles.iter().flat_map(|puzzle| puzzle.engines());
            engines.try_for_each(|engine| engines::build(engine, !self.quick))?;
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

pub(crate) fn ci() -> Result<()> {
    Web::default().run()?;
    check::lint()?;
    check::test("")
}

fn source_folder() -> PathBuf {
    root().join("crates/web")
}

fn output_folder() -> PathBuf {
    target_folder().join("web")
}
