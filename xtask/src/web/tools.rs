//! Node, and the tools that come from npm.

use std::fs;
use std::process::Command;
use std::{panic, thread};

use anyhow::{Context, Result, ensure};

use super::files::source_folder;
use crate::shell::{Run, command};

const OLDEST_NODE: [u32; 2] = [20, 19];

/// Installs the packages of the lock file, unless that was done for this very lock file.
pub(super) fn install() -> Result<()> {
    check_node()?;
    let lock = fs::read(source_folder().join("package-lock.json"))?;
    let installed = source_folder().join("node_modules/.installed-lock.json");
    if fs::read(&installed).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    let install = in_source("npm ci --ignore-scripts --no-audit --no-fund --loglevel=error").run();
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

/// The command of `line`, whose first word is a tool from npm.
pub(super) fn npm_tool(line: &str) -> Command {
    let (tool, arguments) = line.split_once(' ').unwrap_or((line, ""));
    let mut command = Command::new(source_folder().join("node_modules/.bin").join(tool));
    command.args(arguments.split_whitespace()).current_dir(source_folder());
    command
}

pub(super) fn bundler() -> Command {
    npm_tool("esbuild --bundle --format=esm --target=es2022 --charset=utf8 --log-level=warning")
}
