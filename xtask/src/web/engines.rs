//! From a puzzle's Rust to its WebAssembly module and JavaScript bindings.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use anyhow::Result;

use super::files::{self, output_folder, source_folder};
use super::puzzles::{Aim, Engine, Puzzle};
use super::tools::{self, npm_tool, together};
use crate::shell::{Run, command, ensure_target, target_folder};

const TARGET: &str = "wasm32-unknown-unknown";

/// The same for every engine, so that they share what they depend on. `RUSTFLAGS` overrides it.
const RUSTFLAGS: &str = "rustflags=['-Ctarget-feature=+simd128']";

/// That, and what rustc uses by default on the target. Every browser since 2023 has them.
const WASM_FEATURES: &str = "--enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-sign-ext --enable-mutable-globals --enable-reference-types --enable-multivalue";

const FOR_SPEED: &str = "--config profile.web.package.jirai-core.opt-level=3";

const BINDGEN: &str = "--quiet -p xtask-bindgen --features tool";

/// The lowest kilobyte is the far end of the stack.
const PASSES: &str =
    "-Oz --low-memory-unused --zero-filled-memory --strip-debug --strip-target-features";

const SLOW_PASSES: &str = "--flatten --rereloop -Oz --gufa";

pub(super) fn module(engine: Engine) -> PathBuf {
    output_folder().join(format!("engines/{}.wasm", engine.name))
}

pub(super) fn bindings_folder() -> PathBuf {
    source_folder().join("ts/generated")
}

/// Installs the tools while the first engine is compiled, and finishes each during the next.
pub(super) fn build(puzzles: &[Puzzle], shrink: bool) -> Result<()> {
    let (send, compiled) = mpsc::channel::<(Engine, PathBuf)>();
    let compile_all = move || {
        for engine in puzzles.iter().flat_map(|puzzle| puzzle.engines()) {
            // No one listens once the other job has failed, and its error is the one to tell.
            if send.send((engine, compile(engine)?)).is_err() {
                break;
            }
        }
        Ok(())
    };
    together(compile_all, move || {
        tools::install()?;
        command(&format!("cargo build {BINDGEN}")).run()?;
        compiled.iter().try_for_each(|(engine, module)| finish(engine, &module, shrink))
    })
}

fn finish(engine: Engine, compiled: &Path, shrink: bool) -> Result<()> {
    let bound = bind(engine, compiled)?;
    if !shrink {
        return files::copy(&bound, &module(engine));
    }
    let last_input = bound.with_extension("last");
    let shrunk = bound.with_extension("shrunk");
    if !shrunk.exists() || fs::read(&last_input).ok() != Some(fs::read(&bound)?) {
        let slow = if engine.aim == Aim::Smallest { SLOW_PASSES } else { "" };
        let mut optimiser = npm_tool(&format!("wasm-opt {slow} {PASSES} {WASM_FEATURES}"));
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
    let flags = format!("--config target.{TARGET}.{RUSTFLAGS}");
    let speed = if engine.aim == Aim::Quick { FOR_SPEED } else { "" };
    command(&format!("{build} --target {TARGET} {only} {flags} {speed}")).run()?;
    // The next engine takes the place of this one.
    let kept = output_folder().join(format!("compiled/{}.wasm", engine.name));
    files::copy(&target_folder().join(TARGET).join("web/asobi_web.wasm"), &kept)?;
    Ok(kept)
}

/// Writes the bindings where TypeScript imports them, and gives the module that goes with them.
fn bind(engine: Engine, compiled: &Path) -> Result<PathBuf> {
    let (folder, entry) = (output_folder().join("bound"), engine.name);
    let mut bindgen = command(&format!("cargo run {BINDGEN} --"));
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
