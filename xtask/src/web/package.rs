//! The npm package. Each entry is one whole file, so a page loads nothing of another puzzle.

use std::path::PathBuf;

use anyhow::Result;

use super::tools::{bundler, npm_tool};
use super::{Puzzle, engines, files, output_folder, source_folder};
use crate::shell::{Run, root};

pub(super) fn folder() -> PathBuf {
    output_folder().join("package")
}

pub(super) fn build(puzzles: &[Puzzle]) -> Result<()> {
    for &puzzle in puzzles {
        let module = folder().join(format!("{}.wasm", puzzle.entry()));
        files::copy(&engines::module(puzzle), &module)?;
    }
    let is_left_out = |entry: &PathBuf| {
        let mut left_out = Puzzle::ALL.iter().filter(|puzzle| !puzzles.contains(puzzle));
        left_out.any(|puzzle| entry.to_string_lossy().starts_with(puzzle.entry()))
    };
    let mut entries = files::entry_scripts(&source_folder().join("ts"))?;
    entries.retain(|entry| !is_left_out(entry));
    bundler()
        .args(["--minify", "--loader:.css=text", "--external:react", "--pure:FinalizationRegistry"])
        .args(Puzzle::ALL.iter().map(|puzzle| format!("--external:./{}.js", puzzle.entry())))
        .args(entries.iter().map(|entry| format!("ts/{}", entry.display())))
        .arg(format!("--outdir={}", folder().display()))
        .run()?;
    files::copy_tree(&source_folder().join("package"), &folder(), |_| true)?;
    files::copy(&root().join("LICENSE"), &folder().join("LICENSE"))
}

/// Checks the source alone, without Node's types, and writes its declarations.
pub(super) fn write_types() -> Result<()> {
    npm_tool("tsc --project ts --noEmit false --declaration --emitDeclarationOnly --outDir")
        .arg(folder())
        .run()?;
    files::copy_tree(&engines::bindings_folder(), &folder().join("generated"), |file| {
        files::ends_with(file, ".d.ts")
    })
}
