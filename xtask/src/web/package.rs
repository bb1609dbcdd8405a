//! The npm package. Each entry is one whole file, so a page loads nothing of another puzzle.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};

use super::engines;
use super::folders::{entry_scripts, output_folder, source_folder};
use super::puzzles::{Engine, Puzzle};
use super::tools::{bundler, npm_tool};
use crate::files;
use crate::shell::{Run, root};

pub(crate) fn folder() -> PathBuf {
    output_folder().join("package")
}

pub(super) fn build(puzzles: &[Puzzle]) -> Result<()> {
    for engine in puzzles.iter().flat_map(|puzzle| puzzle.engines()) {
        files::copy(&engines::module(engine), &folder().join(format!("{}.wasm", engine.name)))?;
    }
    let is_left_out = |entry: &PathBuf| {
        let mut left_out = Puzzle::ALL.iter().filter(|puzzle| !puzzles.contains(puzzle));
        left_out.any(|puzzle| entry.to_string_lossy().starts_with(puzzle.entry()))
    };
    let source = with_small_styles()?;
    let engines = Puzzle::ALL.iter().flat_map(|puzzle| puzzle.engines());
    let mut entries = entry_scripts(&source)?;
    entries.retain(|entry| !is_left_out(entry));
    bundler()
        .args(["--minify", "--loader:.css=text", "--external:react", "--pure:FinalizationRegistry"])
        .args(engines.map(|engine| format!("--external:./{}.js", engine.name)))
        .args(entries.iter().map(|entry| source.join(entry)))
        .arg(format!("--outdir={}", folder().display()))
        .run()?;
    puzzles.iter().flat_map(|puzzle| puzzle.engines()).try_for_each(write_for_node)?;
    files::copy_tree(&source_folder().join("package"), &folder(), |_| true)?;
    files::copy(&root().join("crates/print/fonts/OFL.txt"), &folder().join("OFL.txt"))?;
    files::copy(&root().join("LICENSE"), &folder().join("LICENSE"))
}

/// A copy of an engine's script that holds the engine. A server's bundler gives the engine's file an
/// address that only a browser can follow, and may not deploy it at all.
fn write_for_node(Engine { name, .. }: Engine) -> Result<()> {
    let file = |ending| folder().join(format!("{name}.{ending}"));
    let address = format!(r#"new URL("./{name}.wasm",import.meta.url)"#);
    let script = fs::read_to_string(file("js"))?.replace("-extras.js\")", "-extras.node.js\")");
    ensure!(script.matches(&address).count() == 1, "{name}.js must have {address} once");
    let bytes = BASE64_STANDARD.encode(fs::read(file("wasm"))?);
    let script = script.replace(&address, &format!(r#"Buffer.from("{bytes}","base64")"#));
    Ok(fs::write(file("node.js"), script)?)
}

/// A copy of the source with its styles minified, which the bundler does not do to text.
fn with_small_styles() -> Result<PathBuf> {
    let (source, copy) = (source_folder().join("ts"), output_folder().join("ts"));
    files::remove(&copy)?;
    files::copy_tree(&source, &copy, |_| true)?;
    let styles = files::under(&source)?.into_iter().filter(|file| files::ends_with(file, ".css"));
    npm_tool("esbuild --minify-whitespace --charset=utf8 --log-level=warning --outbase=ts")
        .args(styles.map(|file| source.join(file)))
        .arg(format!("--outdir={}", copy.display()))
        .run()?;
    Ok(copy)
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
