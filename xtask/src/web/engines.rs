//! From a puzzle's Rust to its WebAssembly module and JavaScript bindings.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::tools::npm_tool;
use super::{Engine, files, output_folder, source_folder};
use crate::shell::{Run, command, ensure_target, target_folder};

const TARGET: &str = "wasm32-unknown-unknown";

/// What rustc uses by default on the target. Every browser with module workers has them.
const WASM_FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-sign-ext --enable-mutable-globals --enable-reference-types --enable-multivalue";

const PASSES: &str = "-Oz --gufa -Oz --zero-filled-memory --strip-debug --strip-target-features";

pub(super) fn module(engine: Engine) -> PathBuf {
    output_folder().join(format!("engines/{}.wasm", engine.name))
}

pub(super) fn bindings_folder() -> PathBuf {
    source_folder().join("ts/generated")
}

pub(super) fn build(engine: Engine, shrink: bool) -> Result<()> {
    let bound = bind(engine, &compile(engine)?)?;
    if !shrink {
        return files::copy(&bound, &module(engine));
    }
    let last_input = bound.with_extension("last");
    let shrunk = bound.with_extension("shrunk");
    if !shrunk.exists() || fs::read(&last_input).ok() != Some(fs::read(&bound)?) {
        let mut optimiser = npm_tool(&format!("wasm-opt {PASSES} {WASM_FEATURES}"));
        optimiser.arg(&bound).arg("-o").arg(&shrunk).run()?;
        files::copy(&bound, &last_input)?;
    }
    files::copy(&shrunk, &module(engine))
}

fn compile(engine: Engine) -> Result<PathBuf> {
    ensure_target(TARGET)?;
    let only = format!("--no-default-features --features {}", engine.feature);
    // Link-time optimisation needs the library to be of this one type.
    let build = "cargo rustc -p asobi-web --lib --crate-type cdylib --profile web";
    command(&format!("{build} --target {TARGET} {only}")).run()?;
    Ok(target_folder().join(TARGET).join("web/asobi_web.wasm"))
}

/// Writes the bindings where TypeScript imports them, and gives the module that goes with them.
fn bind(engine: Engine, compiled: &Path) -> Result<PathBuf> {
    let (folder, entry) = (output_folder().join("bound"), engine.name);
    let mut bindgen = command("cargo run --quiet -p xtask-bindgen --features tool --");
    bindgen.arg(compiled).arg(&folder).arg(entry).run()?;
    let [script, types] = ["js", "d.ts"].map(|ending| format!("{entry}.{ending}"));
    files::copy(&folder.join(&types), &bindings_folder().join(&types))?;
    // Nothing uses these lines, which would keep every class in every bundle.
    let bindings = fs::read_to_string(folder.join(&script))?;
    let lines = bindings.split_inclusive('\n');
    let kept: String = lines.filter(|line| !line.starts_with("if (Symbol.dispose)")).collect();
    fs::write(bindings_folder().join(&script), kept)?;
    Ok(folder.join(format!("{entry}_bg.wasm")))
}
