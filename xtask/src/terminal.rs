//! A terminal as a reader of the manual has it: the sample files, and `asobi` on the path.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::shell::{Run, command, root, target_folder};

/// Builds the program and the examples. `cargo test --workspace` leaves nothing to do.
pub(crate) fn build() -> Result<()> {
    command("cargo build --quiet --profile test --workspace --bins --examples").run()
}

/// A scratch folder with a copy of docs/samples.
pub(crate) struct Terminal {
    scratch: tempfile::TempDir,
    folder: PathBuf,
}

impl Terminal {
    pub(crate) fn open() -> Result<Self> {
        let scratch = tempfile::tempdir()?;
        crate::files::copy_tree(&root().join("docs/samples"), scratch.path(), |_| true)?;
        Ok(Self { folder: scratch.path().to_owned(), scratch })
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn enter(&mut self, name: &str) -> Result<()> {
        self.folder = self.folder.join(name).canonicalize()?;
        ensure!(self.folder.starts_with(self.scratch.path().canonicalize()?), "{name} is outside");
        Ok(())
    }

    /// The command of a line of bash, in which `$CHECKOUT` is the workspace's root.
    pub(crate) fn bash(&self, line: &str) -> Command {
        let mut bash = Command::new("bash");
        bash.args(["-o", "pipefail", "-c", line]).current_dir(&self.folder);
        let programs = target_folder().join("debug");
        let mut path = programs.join("examples:").into_os_string();
        path.push(programs);
        path.push(":");
        path.push(std::env::var_os("PATH").unwrap_or_default());
        bash.env("PATH", path).env("CHECKOUT", root()).env_remove("CLICOLOR_FORCE");
        bash
    }
}
