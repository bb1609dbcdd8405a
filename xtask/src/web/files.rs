//! Where the source and what is built lie; listing, copying and removing trees of files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::shell::{root, target_folder};

pub(super) fn source_folder() -> PathBuf {
    root().join("crates/web")
}

pub(super) fn output_folder() -> PathBuf {
    target_folder().join("web")
}

/// The files at any depth under a folder, relative to it, in order.
pub(super) fn under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("no {}", folder.display()))? {
        let entry = entry?;
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            files.extend(under(&entry.path())?.iter().map(|file| name.join(file)));
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}

/// The TypeScript files at the top of a folder. Each becomes a bundle.
pub(super) fn entry_scripts(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut scripts = under(folder)?;
    scripts.retain(|file| file.iter().count() == 1 && ends_with(file, ".ts"));
    Ok(scripts)
}

pub(super) fn copy(from: &Path, to: &Path) -> Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::copy(from, to).with_context(|| format!("cannot copy {}", from.display()))?;
    Ok(())
}

pub(crate) fn copy_tree(from: &Path, to: &Path, keep: impl Fn(&Path) -> bool) -> Result<()> {
    let kept = under(from)?.into_iter().filter(|file| keep(file));
    kept.into_iter().try_for_each(|file| copy(&from.join(&file), &to.join(&file)))
}

pub(super) fn remove(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}

pub(super) fn ends_with(file: &Path, ending: &str) -> bool {
    file.to_string_lossy().ends_with(ending)
}

/// A path as every system but Windows writes it.
pub(super) fn with_slashes(file: &Path) -> String {
    file.to_string_lossy().replace('\\', "/")
}
