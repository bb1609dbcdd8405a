//! The npm package and the site, from what `cargo xtask web` built.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::{archive, notices};
use crate::crates::VERSION;
use crate::files::copy_tree;
use crate::shell::{Run, command};
use crate::web::{self, npm};

const DEAL: &str = r#"import { loadJirai } from "asobi/jirai.js";
console.log((await loadJirai()).deal({ seed: 1 }).mines.join(" "));"#;

pub(super) fn release_package(folder: &Path) -> Result<()> {
    let (staged, project) = (tempfile::tempdir()?, tempfile::tempdir()?);
    stage(&web::package_folder(), staged.path())?;
    npm("pack --silent --pack-destination").arg(folder).current_dir(&staged).run()?;

    fs::write(project.path().join("package.json"), "{}")?;
    fs::write(project.path().join("deal.mjs"), DEAL)?;
    let tarball = folder.join(format!("asobi-{VERSION}.tgz"));
    npm("install --no-audit --no-fund").arg(tarball).current_dir(&project).run()?;
    let mines = command("node deal.mjs").current_dir(&project).read()?;
    ensure!(mines == "22 24 25 37 38 44 58 73 75 79\n", "the package dealt {mines}");
    Ok(())
}

pub(super) fn release_site(folder: &Path) -> Result<()> {
    let name = format!("asobi-{VERSION}-site");
    let unpacked = archive::write(folder, &name, "tar.gz", |to| stage(&web::site_folder(), to))?;
    web::play_on(&unpacked.path().join(name))
}

fn stage(built: &Path, staged: &Path) -> Result<()> {
    copy_tree(built, staged, |_| true)?;
    notices::write(staged, "asobi-web", web::TARGET)
}
