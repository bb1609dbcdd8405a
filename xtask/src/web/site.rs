//! The demo site: crates/web/site, with its scripts bundled and the package under asobi/.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::folders::{entry_scripts, output_folder, source_folder};
use super::package;
use super::tools::bundler;
use crate::files;
use crate::shell::{Run, root};

pub(crate) fn folder() -> PathBuf {
    output_folder().join("site")
}

pub(super) fn build() -> Result<()> {
    let source = source_folder().join("site");
    files::remove(&folder())?;
    files::copy_tree(&source, &folder(), |file| {
        file.starts_with("styles") || files::ends_with(file, ".svg")
    })?;
    files::copy_tree(&package::folder(), &folder().join("asobi"), |file| {
        let is_script = files::ends_with(file, ".js") && !files::ends_with(file, ".node.js");
        is_script || files::ends_with(file, ".wasm")
    })?;
    write_samples()?;
    let scripts = entry_scripts(&source)?;
    write_pages(&source, &scripts)?;
    // The pages reach the package through an import map, as any other site can.
    bundler()
        .args(["--minify", "--loader:.css=text", "--external:asobi/*"])
        .args(scripts.iter().map(|script| source.join(script)))
        .arg(format!("--outdir={}", folder().display()))
        .run()
}

/// The manual's sample plans and their files, which the book maker starts from.
fn write_samples() -> Result<()> {
    let (source, mut samples) = (root().join("docs/samples"), BTreeMap::new());
    for file in files::under(&source)? {
        if let Ok(text) = fs::read_to_string(source.join(&file)) {
            samples.insert(files::with_slashes(&file), text);
        }
    }
    Ok(fs::write(folder().join("samples.json"), serde_json::to_string(&samples)?)?)
}

/// Each script's page is page.html, with each `{{key}}` filled in from pages.json.
fn write_pages(source: &Path, scripts: &[PathBuf]) -> Result<()> {
    let shell = fs::read_to_string(source.join("page.html"))?;
    let pages: BTreeMap<String, BTreeMap<String, String>> =
        serde_json::from_str(&fs::read_to_string(source.join("pages.json"))?)?;
    for script in scripts {
        let name = script.with_extension("").display().to_string();
        let words = pages.get(&name).with_context(|| format!("pages.json has no {name:?}"))?;
        let page = words.iter().fold(shell.replace("{{name}}", &name), |page, (key, text)| {
            page.replace(&["{{", key, "}}"].concat(), text)
        });
        fs::write(folder().join(script.with_extension("html")), page)?;
    }
    Ok(())
}
