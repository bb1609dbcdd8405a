//! Files that are made by a command and committed: writing them, and noticing when they are stale.

use std::collections::HashSet;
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

    /// Fails if writing it would change the committed file, other than by adding rows to a table.
    pub(crate) fn check_only_adds(&self) -> Result<()> {
        let Ok(committed) = fs::read(root().join(&self.path)) else { return Ok(()) };
        ensure!(
            self.only_adds_to(&committed),
            "{} would change, and it pins a promise of docs/stability.md.\n\
             If no release has it, delete it and run this again.",
            self.path
        );
        Ok(())
    }

    fn only_adds_to(&self, committed: &[u8]) -> bool {
        fn rows(table: &[u8]) -> HashSet<&[u8]> {
            table.split(|&byte| byte == b'\n').filter(|row| !row.starts_with(b"#")).collect()
        }
        let is_table = self.path.ends_with(".tsv") || self.path.ends_with(".jsonl");
        committed == self.bytes || is_table && rows(committed).is_subset(&rows(&self.bytes))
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

#[cfg(test)]
mod tests {
    use super::Generated;

    #[test]
    fn a_table_may_gain_rows_and_a_save_nothing() {
        let adds = |path, new: &str| Generated::new(path, new).only_adds_to(b"# old\na\nb\n");
        assert!(adds("deals.tsv", "# new\na\nc\nb\n") && adds("level.yaml", "# old\na\nb\n"));
        assert!(!adds("deals.tsv", "# old\na\nB\n") && !adds("level.yaml", "# old\na\nb\nc\n"));
    }
}
