//! Where the source and what is built lie.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::files::{ends_with, under};
use crate::shell::{root, target_folder};

pub(super) fn source_folder() -> PathBuf {
    root().join("crates/web")
}

pub(super) fn output_folder() -> PathBuf {
    target_folder().join("web")
}

/// The TypeScript files at the top of a folder. Each becomes a bundle.
pub(super) fn entry_scripts(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut scripts = under(folder)?;
    scripts.retain(|file| file.iter().count() == 1 && ends_with(file, ".ts"));
    Ok(scripts)
}
