//! Listing, copying and removing trees of files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The files at any depth under a folder, relative to it, in order.
pub(crate) fn under(folder: &Path) -> Result<Vec<PathBuf>> {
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

pub(crate) fn copy(from: &Path, to: &Path) -> Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::copy(from, to).with_context(|| format!("cannot copy {}", from.display()))?;
    Ok(())
}

pub(crate) fn copy_tree(from: &Path, to: &Path, keep: impl Fn(&Path) -> bool) -> Result<()> {
    let kept = under(from)?.into_iter().filter(|file| keep(file));
    kept.into_iter().try_for_each(|file| copy(&from.join(&file), &to.join(&file)))
}

pub(crate) fn remove(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}

pub(crate) fn ends_with(file: &Path, ending: &str) -> bool {
    file.to_string_lossy().ends_with(ending)
}

/// A path as every system but Windows writes it.
pub(crate) fn with_slashes(file: &Path) -> String {
    file.to_string_lossy().replace('\\', "/")
}
