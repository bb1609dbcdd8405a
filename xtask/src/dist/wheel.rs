//! The wheel for this system and every Python since 3.11.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::notices;
use crate::crates::VERSION;
use crate::files;
use crate::python::{Environment, package};
use crate::shell::{Run, host, target_folder};

/// Zig links against an old glibc, so the wheel runs on older systems than this one.
const ZIG: &str = "ziglang==0.15.2";

pub(super) fn release(folder: &Path) -> Result<()> {
    let tools = Environment::at(&target_folder().join("python/dist"))?;
    let mut install = tools.install();
    install.args(["maturin", "wheel", "--constraint"]).arg(package().join("requirements-dev.txt"));
    let mut build = tools.python("-m maturin build --locked --release --out built --manifest-path");
    build.arg(package().join("Cargo.toml"));
    if cfg!(target_os = "linux") {
        install.arg(ZIG);
        build.args(["--zig", "--compatibility", "manylinux2014"]);
        build.env("CARGO_ZIGBUILD_PYTHON_PATH", tools.interpreter());
    }
    install.run()?;
    build.run()?;

    // maturin packs only licences that lie in the source.
    let name = only_file(&tools.folder().join("built"))?;
    tools.python("-m wheel unpack").arg(Path::new("built").join(&name)).run()?;
    let unpacked = tools.folder().join(format!("asobi-{VERSION}"));
    let licences = unpacked.join(format!("asobi-{VERSION}.dist-info/licenses"));
    notices::write(&licences, "asobi-python", &host()?)?;
    tools.python("-m wheel pack --dest-dir").arg(folder).arg(unpacked).run()?;

    let outside = tempfile::tempdir()?;
    let user = Environment::at(outside.path())?;
    user.install().arg(format!("{}[gym]", folder.join(name).display())).run()?;
    user.run_readme()
}

fn only_file(folder: &Path) -> Result<PathBuf> {
    files::under(folder)?.pop().context("maturin wrote no wheel")
}
