//! Lints, and the tests and timings that run in Node and in browsers.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::folders::{output_folder, source_folder};
use super::puzzles::Puzzle;
use super::tools::{bundler, in_source, npm_tool, together};
use super::{serve, site};
use crate::files;
use crate::shell::{Run, root, target_folder};
use crate::terminal;

pub(super) fn lint() -> Result<()> {
    together(
        || npm_tool("eslint --max-warnings 0 .").run(),
        || {
            npm_tool("prettier --check --log-level warn ts site tests").run()?;
            npm_tool("tsc --project .").run()
        },
    )
}

/// Runs the test files that have `text` in their path under tests/.
pub(super) fn test(text: &str) -> Result<()> {
    let source = source_folder().join("tests");
    let mut tests = files::under(&source)?;
    tests.retain(|test| {
        files::ends_with(test, ".test.ts") && files::with_slashes(test).contains(text)
    });
    ensure!(!tests.is_empty(), "no file under {} has {text:?} in its path", source.display());
    // The book maker's tests compare with the program.
    if tests.iter().any(|test| test.starts_with("print")) {
        terminal::build()?;
    }
    run_in_node("--test --test-concurrency=2 --test-reporter=spec", &tests, &site::folder())
}

/// Plays each puzzle to its end on a copy of the site.
pub(crate) fn play_on(site: &Path) -> Result<()> {
    run_in_node("--test --test-reporter=spec", &["site/puzzles.test.ts".into()], site)
}

pub(super) fn bench(puzzle: Puzzle) -> Result<()> {
    run_in_node("", &[format!("{}/bench.ts", puzzle.name()).into()], &site::folder())
}

/// Runs scripts under tests/, with the site served for them.
fn run_in_node(flags: &str, scripts: &[PathBuf], site: &Path) -> Result<()> {
    // Node 20 cannot run TypeScript. From this folder it finds the npm packages.
    let compiled = source_folder().join("node_modules/.cache/tests");
    bundler()
        .args(["--platform=node", "--packages=external", "--external:asobi/*", "--outbase=tests"])
        .args(["--out-extension:.js=.mjs", "--sourcemap=inline"])
        .args(scripts.iter().map(|script| source_folder().join("tests").join(script)))
        .arg(format!("--outdir={}", compiled.display()))
        .run()?;
    let (_server, address) = serve::Background::start(site)?;
    in_source(&format!("node --enable-source-maps {flags}"))
        .args(scripts.iter().map(|script| compiled.join(script).with_extension("mjs")))
        .env("ASOBI", target_folder().join("debug/asobi"))
        .env("ASOBI_RELEASE", target_folder().join("release/asobi"))
        .env("ASOBI_ROOT", root())
        .env("ASOBI_BUILT", output_folder())
        .env("ASOBI_SITE", address)
        .run()
}
