//! Node, and the tools that come from npm.

use std::fs;
use std::process::Command;
use std::{panic, thread};

use anyhow::{Context, Result, ensure};

use super::folders::source_folder;
use crate::shell::{Run, command};

const OLDEST_NODE: [u32; 2] = [20, 19];

/// On Windows npm is a batch file, and only programs are found without their ending.
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// Installs the packages of the lock file, unless that was done for this very lock file.
pub(super) fn install() -> Result<()> {
    check_node()?;
    let lock = fs::read(source_folder().join("package-lock.json"))?;
    let installed = source_folder().join("node_modules/.installed-lock.json");
    if fs::read(&installed).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    let install = npm("ci --ignore-scripts --no-audit --no-fund --loglevel=error").run();
    install.context("cannot install the npm packages; this needs npm and its registry")?;
    Ok(fs::write(installed, lock)?)
}

fn check_node() -> Result<()> {
    let [major, minor] = OLDEST_NODE;
    let advice = format!("install Node.js {major}.{minor} or later, with npm");
    let version = command("node --version").read().context(advice.clone())?;
    let version = version.trim().trim_start_matches('v');
    let numbers: Vec<u32> = version.split('.').map_while(|number| number.parse().ok()).collect();
    ensure!(numbers.as_slice() >= OLDEST_NODE.as_slice(), "Node.js is {version}; {advice}");
    Ok(())
}

/// Does two jobs at once: most of these tools keep only one core busy.
pub(super) fn together(
    one: impl FnOnce() -> Result<()> + Send,
    other: impl FnOnce() -> Result<()>,
) -> Result<()> {
    thread::scope(|scope| {
        let one = scope.spawn(one);
        let other = other();
        one.join().unwrap_or_else(|cause| panic::resume_unwind(cause)).and(other)
    })
}

/// The command of `line`, run in crates/web.
pub(super) fn in_source(line: &str) -> Command {
    let mut command = command(line);
    command.current_dir(source_folder());
    command
}

pub(crate) fn npm(arguments: &str) -> Command {
    in_source(&format!("{NPM} {arguments}"))
}

/// The command of `line`, whose first word is a tool from npm. Node is given the tool's script,
/// since Windows cannot start what is in node_modules/.bin.
pub(super) fn npm_tool(line: &str) -> Command {
    let (tool, arguments) = line.split_once(' ').unwrap_or((line, ""));
    let script = match tool {
        "esbuild" => "esbuild/bin/esbuild",
        "eslint" => "eslint/bin/eslint.js",
        "prettier" => "prettier/bin/prettier.cjs",
        "tsc" => "typescript/bin/tsc",
        "vite" => "vite/bin/vite.js",
        "wasm-opt" => "binaryen/bin/wasm-opt",
        _ => unreachable!("{tool} is no tool of package.json"),
    };
    in_source(&format!("node node_modules/{script} {arguments}"))
}

pub(super) fn bundler() -> Command {
    npm_tool("esbuild --bundle --format=esm --target=es2022 --charset=utf8 --log-level=warning")
}
