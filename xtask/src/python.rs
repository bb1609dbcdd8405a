//! Checks the Python package as its users install it, and times it beside its peers.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::crates::unoptimised;
use crate::package::commit_copy;
use crate::shell::{Run, command, root, target_folder};

const PEERS: [&str; 3] = ["mazelib==0.9.16", "ms_toollib==1.5.20", "reasoning-gym==0.1.25"];
const VERSION: &str = env!("CARGO_PKG_VERSION");

fn package() -> PathBuf {
    root().join("crates/python")
}

/// A virtual environment, whose commands run in a folder outside the checkout.
struct Environment {
    python: PathBuf,
    scratch: tempfile::TempDir,
}

impl Environment {
    fn at(folder: &Path) -> Result<Self> {
        if !folder.join("bin/pip").is_file() {
            command("python3 -m venv").arg(folder).run()?;
        }
        Ok(Self { python: folder.join("bin/python"), scratch: tempfile::tempdir()? })
    }

    fn python(&self, line: &str) -> Command {
        let mut python = Command::new(&self.python);
        python.args(line.split_whitespace()).current_dir(self.scratch.path());
        python.env("CARGO_TARGET_DIR", target_folder()).env("PIP_DISABLE_PIP_VERSION_CHECK", "1");
        python
    }

    fn install(&self) -> Command {
        self.python("-m pip install --quiet --no-compile")
    }

    /// Every build has the same interpreter, profile and target folder, so they share their work.
    fn install_and_run_readme(&self, source: &str, flags: &str) -> Result<()> {
        self.python("-m pip uninstall --quiet --yes asobi").run()?;
        let mut install = self.install();
        install
            .args(["--no-cache-dir", source])
            .env("MATURIN_PEP517_ARGS", format!("--profile dev {flags}"))
            .run()?;
        let readme = fs::read_to_string(package().join("README.md"))?;
        let blocks = readme.split("```python\n").skip(1).filter_map(|it| it.split("```").next());
        fs::write(self.scratch.path().join("readme.py"), blocks.collect::<String>())?;
        self.python("readme.py").run()
    }
}

pub(crate) fn ci() -> Result<()> {
    let folder = target_folder().join("python");
    let venv = Environment::at(&folder.join("venv"))?;
    venv.install().arg("-r").arg(package().join("requirements-dev.txt")).run()?;
    for line in ["-m ruff check --no-cache", "-m ruff format --check --no-cache"] {
        venv.python(line).current_dir(root()).run()?;
    }
    venv.python("-m mypy --cache-dir").arg(folder.join("mypy")).current_dir(package()).run()?;

    // pip builds a wheel from each source, and installs that.
    venv.install_and_run_readme(package().to_str().context("the path is not Unicode")?, "")?;
    test(&venv)?;
    let mut sdist = Command::new(folder.join("venv/bin/maturin"));
    sdist.args(["sdist", "--out"]).arg(venv.scratch.path()).current_dir(package()).run()?;
    venv.install_and_run_readme(&format!("./asobi-{VERSION}.tar.gz"), "")?;
    let url = commit_copy(&venv.scratch.path().join("repository"))?;
    // A clone's files are new, so cargo builds our crates again: let it be quick about it.
    venv.install_and_run_readme(&format!("git+{url}#subdirectory=crates/python"), &unoptimised())
}

fn test(venv: &Environment) -> Result<()> {
    let program = match std::env::var_os("ASOBI") {
        Some(program) => program.into(),
        None => {
            crate::terminal::build()?;
            target_folder().join("debug/asobi")
        }
    };
    venv.python("-m pytest --quiet -p no:cacheprovider --doctest-modules --pyargs asobi -c")
        .args([package().join("pyproject.toml"), package().join("tests")])
        .env("ASOBI", program)
        .run()?;
    venv.python("-m mypy.stubtest asobi._asobi").run()?;
    for (page, program) in crate::manual::python_blocks()? {
        venv.python("-c").arg(program).read().with_context(|| format!("in {page}"))?;
    }
    for example in fs::read_dir(package().join("examples"))? {
        venv.python("").arg(example?.path()).env("MPLBACKEND", "agg").run()?;
    }
    Ok(())
}

pub(crate) fn bench() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let venv = Environment::at(folder.path())?;
    venv.install().args(PEERS).arg(format!("{}[gym]", package().display())).run()?;
    let run = |name| venv.python("").arg(package().join("benches").join(name)).run();
    ["peers.py", "learning.py"].into_iter().try_for_each(run)
}
