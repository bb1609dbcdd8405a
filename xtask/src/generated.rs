//! Files that are made by a command and committed: writing them, and noticing when they are stale.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::shell::root;

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Freshness {
    /// Write nothing, and fail if a committed file is stale
    #[arg(long)]
    pub(crate) check: bool,
}

#[derive(Debug)]
pub(crate) struct Generated {
    /// From the workspace's root.
    path: String,
    bytes: Vec<u8>,
}

impl Generated {
    pub(crate) fn new(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into() }
    }
}

impl Freshness {
    /// Writes or checks the files of `cargo xtask TASK`.
    pub(crate) fn apply(self, task: &str, files: &[Generated]) -> Result<()> {
        let is_stale = |file: &&Generated| {
            !fs::read(root().join(&file.path)).is_ok_and(|committed| committed == file.bytes)
        };
        let stale: Vec<_> = files.iter().filter(is_stale).collect();
        if self.check {
            let paths: Vec<_> = stale.iter().map(|file| file.path.as_str()).collect();
            ensure!(
                paths.is_empty(),
                "stale: {}\nIf the change keeps the promises of docs/stability.md, run `cargo xtask {task}`.",
                paths.join(", ")
            );
        }
        for file in &stale {
            let path = root().join(&file.path);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(&path, &file.bytes).with_context(|| format!("cannot write {}", file.path))?;
            eprintln!("wrote {}", file.path);
        }
        eprintln!("{task}: {} files are up to date", files.len());
        Ok(())
    }
}
