//! From a puzzle's Rust to its WebAssembly module and JavaScript bindings.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::{env, fs};

use anyhow::Result;

use super::folders::{output_folder, source_folder};
use super::puzzles::{Engine, Puzzle};
use super::tools::{self, npm_tool, together};
use crate::files;
use crate::shell::{Run, command, ensure_target, root, target_folder};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

/// SIMD, and what rustc uses by default on the target. Every browser since 2023 has them.
const WASM_FEATURES: &str = "--enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-sign-ext --enable-mutable-globals --enable-reference-types --enable-multivalue";

const FOR_SPEED: &str = "--config profile.web.package.jirai-core.opt-level=3";

/// The linker optimises the module again. Only that second round finds that the texts and places
/// of panics are not used.
const FOR_SIZE: &str = "-- -Clinker-plugin-lto";

const BINDGEN: &str = "--quiet --profile test -p xtask-bindgen --features tool";

/// The lowest kilobyte is the far end of the stack.
const PASSES: &str =
    "-Oz --low-memory-unused --zero-filled-memory --strip-debug --strip-target-features";

/// Slow, and run first, on the one engine whose page has a limit of size. The passes that are
/// skipped fold repeats, which gzip does better.
const PASSES_FOR_GZIP: &str = "--flatten --rereloop -Oz --one-caller-inline-max-function-size 15 \
    --skip-pass=local-cse --skip-pass=code-folding --skip-pass=merge-similar-functions \
    --skip-pass=memory-packing";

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
    if !shrink || engine.is_large() {
        return files::copy(&bound, &module(engine));
    }
    let last_input = bound.with_extension("last");
    let shrunk = bound.with_extension("shrunk");
    let first = if engine.has_size_limit() { PASSES_FOR_GZIP } else { "" };
    let line = format!("wasm-opt {first} {PASSES} {WASM_FEATURES}");
    let input = [line.as_bytes(), &fs::read(&bound)?].concat();
    if !shrunk.exists() || fs::read(&last_input).ok().as_ref() != Some(&input) {
        npm_tool(&line).arg(&bound).arg("-o").arg(&shrunk).run()?;
        fs::write(last_input, input)?;
    }
    files::copy(&shrunk, &module(engine))
}

/// The same for every engine, so that they share what they depend on. `RUSTFLAGS` overrides it.
/// The places of panics are in the module, and must not tell of the machine that built it.
fn rustflags() -> Result<String> {
    let home = env::home_dir().unwrap_or_default();
    let cargo = env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
    let sysroot = PathBuf::from(command("rustc --print sysroot").read()?.trim());
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    for (folder, name) in [(root(), "asobi"), (cargo, "cargo"), (sysroot, "rust")] {
        flags.push(format!("--remap-path-prefix={}={name}", folder.display()));
    }
    Ok(format!("target.{TARGET}.rustflags={}", serde_json::to_string(&flags)?))
}

fn compile(engine: Engine) -> Result<PathBuf> {
    ensure_target(TARGET)?;
    let only = format!("--no-default-features --features {}", engine.feature);
    // Link-time optimisation needs the library to be of this one type.
    let build = "cargo rustc -p asobi-web --lib --crate-type cdylib";
    let profile = if engine.is_large() { "web-print" } else { "web" };
    let speed = if engine.is_quick { FOR_SPEED } else { "" };
    command(&format!("{build} --profile {profile} --target {TARGET} {only} {speed} --config"))
        .arg(rustflags()?)
        .args(if engine.has_size_limit() { FOR_SIZE } else { "" }.split_whitespace())
        .run()?;
    // The next engine takes the place of this one.
    let kept = output_folder().join(format!("compiled/{}.wasm", engine.name));
    files::copy(&target_folder().join(TARGET).join(profile).join("asobi_web.wasm"), &kept)?;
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
