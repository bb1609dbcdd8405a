//! The licences that go with a build: ours, the font's, and those of all that is compiled in.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::shell::{Run, command, root};

const NOTICE_NAMES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];

/// A crate that packs no licence file is used under the first of these that it offers.
/// The first asks for no notice in a compiled program, and Rust has the texts of the others.
const STANDARD_LICENCES: [&str; 3] = ["BSL-1.0", "Apache-2.0", "MIT"];

/// Writes them into `folder`, for `package` as it is built for `target`.
pub(super) fn write(folder: &Path, package: &str, target: &str) -> Result<()> {
    let rust =
        PathBuf::from(command("rustc --print sysroot").read()?.trim()).join("share/doc/rust");
    for (file, name) in [
        (root().join("LICENSE"), "LICENSE"),
        (root().join("crates/print/fonts/OFL.txt"), "OFL.txt"),
        (rust.join("COPYRIGHT-library.html"), "NOTICES-rust.html"),
    ] {
        crate::files::copy(&file, &folder.join(name))?;
    }
    let mut users_of_text = BTreeMap::<String, String>::new();
    for used in dependencies(package, target)? {
        let field = |key: &str| used[key].as_str().unwrap_or_default();
        let authors = used["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let by: String = authors.map(|author| format!(", {author}")).collect();
        let user = format!("{} {} ({}){by}\n", field("name"), field("version"), field("license"));
        let mut texts = packed_notices(&Path::new(field("manifest_path")).with_file_name(""))?;
        if texts.is_empty() {
            let offered = STANDARD_LICENCES.into_iter().find(|id| field("license").contains(id));
            texts.push(match offered.with_context(|| format!("no licence text for {user}"))? {
                "BSL-1.0" => "Used under the Boost Software License, version 1.0.".to_owned(),
                id => fs::read_to_string(rust.join(format!("licenses/{id}.txt")))?,
            });
        }
        for text in texts {
            *users_of_text.entry(text.trim_end().replace('\r', "")).or_default() += &user;
        }
    }
    let mut notices = "This build of Asobi holds code of these Rust crates, under these terms.\n\
        NOTICES-rust.html is for Rust's standard library, and OFL.txt for the font.\n"
        .to_owned();
    for (text, users) in users_of_text {
        notices += &format!("\n{:=<80}\n{users}{:-<80}\n{text}\n", "", "");
    }
    Ok(fs::write(folder.join("NOTICES.txt"), notices)?)
}

/// Cargo's description of each crate of others that is compiled in.
fn dependencies(package: &str, target: &str) -> Result<Vec<Value>> {
    let tree = "cargo tree --locked --edges normal,no-proc-macro --prefix none --color never";
    let tree = command(&format!("{tree} -p {package} --target {target}")).read()?;
    let used: HashSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata = "cargo metadata --locked --all-features --format-version 1 --filter-platform";
    let mut metadata: Value = serde_json::from_str(&command(metadata).arg(target).read()?)?;
    let mut packages: Vec<Value> = serde_json::from_value(metadata["packages"].take())?;
    // Our own crates have their path after the version, and so are left out.
    packages.retain(|it| {
        let [name, version] = ["name", "version"].map(|key| it[key].as_str().unwrap_or_default());
        used.contains(format!("{name} v{version}").as_str())
    });
    Ok(packages)
}

fn packed_notices(source: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(source)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if NOTICE_NAMES.iter().any(|start| name.starts_with(start)) {
            let text = fs::read_to_string(entry.path());
            texts.push(text.with_context(|| format!("cannot read {}", entry.path().display()))?);
        }
    }
    Ok(texts)
}
