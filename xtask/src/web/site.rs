//! The demo site: crates/web/site, with its scripts bundled and the package under asobi/.

use std::path::PathBuf;

use anyhow::Result;

use super::tools::bundler;
use super::{files, output_folder, package, source_folder};
use crate::shell::Run;

pub(super) fn folder() -> PathBuf {
    output_folder().join("site")
}

pub(super) fn build() -> Result<()> {
    let source = source_folder().join("site");
    files::remove(&folder())?;
    files::copy_tree(&source, &folder(), |file| !files::ends_with(file, ".ts"))?;
    files::copy_tree(&package::folder(), &folder().join("asobi"), |file| {
        files::ends_with(file, ".js") || files::ends_with(file, ".wasm")
    })?;
    let scripts = files::entry_scripts(&source)?;
    // The pages reach the package through an import map, as any other site can.
    bundler()
        .args(["--minify", "--external:asobi/*"])
        .args(scripts.iter().map(|script| source.join(script)))
        .arg(format!("--outdir={}", folder().display()))
        .run()
}
