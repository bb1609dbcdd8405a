//! Running other programs from the workspace's root.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub(crate) fn root() -> PathBuf {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask).to_owned()
}

/// Where cargo puts what it builds.
pub(crate) fn target_folder() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// The full set of reference vectors is kept beside the checkout; fixtures/ has a sample.
pub(crate) fn conformance_checker() -> PathBuf {
    root().join("../shared/conformance")
}

/// The target that this machine is.
pub(crate) fn host() -> Result<String> {
    Ok(command("rustc --print host-tuple").read()?.trim().to_owned())
}

/// The command of `line`, which is split at spaces. It runs in the root.
pub(crate) fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).current_dir(root());
    command
}

pub(crate) trait Run {
    /// Shows the command, runs it, and fails if it does.
    fn run(&mut self) -> Result<()>;

    /// Runs it quietly, and gives its standard output.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let line = line_of(self);
        eprintln!("$ {line}");
        let status = self.status().with_context(|| format!("cannot start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let line = line_of(self);
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("cannot start `{line}`"))?;
        ensure!(output.status.success(), "`{line}` failed ({})", output.status);
        Ok(String::from_utf8(output.stdout)?)
    }
}

fn line_of(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

/// Adds a compilation target unless the toolchain has it.
pub(crate) fn ensure_target(target: &str) -> Result<()> {
    let libraries = command("rustc --print target-libdir --target").arg(target).read()?;
    if Path::new(libraries.trim()).is_dir() {
        return Ok(());
    }
    let added = command("rustup target add").arg(target).run();
    added.with_context(|| format!("Rust's {target} target is missing; install it"))
}
