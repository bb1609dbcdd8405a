//! Checks the Python package as its users install it, and times it beside its peers.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::crates::VERSION;
use crate::package::commit_copy;
use crate::shell::{Run, command, root, target_folder};

const PEERS: [&str; 3] = ["mazelib==0.9.16", "ms_toollib==1.5.20", "reasoning-gym==0.1.25"];

/// Python's command, and the folder of a virtual environment's programs.
const SYSTEM: (&str, &str) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };

pub(crate) fn package() -> PathBuf {
    root().join("crates/python")
}

/// A virtual environment, whose commands run in a folder outside the checkout.
pub(crate) struct Environment {
    python: PathBuf,
    scratch: tempfile::TempDir,
}

impl Environment {
    pub(crate) fn at(folder: &Path) -> Result<Self> {
        let (python, programs) = SYSTEM;
        let program = |name| folder.join(programs).join(format!("{name}{EXE_SUFFIX}"));
        if !program("pip").is_file() {
            command(&format!("{python} -m venv")).arg(folder).run()?;
        }
        Ok(Self { python: program("python"), scratch: tempfile::tempdir()? })
    }

    pub(crate) fn interpreter(&self) -> &Path {
        &self.python
    }

    /// Where its commands run.
    pub(crate) fn folder(&self) -> &Path {
        self.scratch.path()
    }

    pub(crate) fn python(&self, line: &str) -> Command {
        let mut python = Command::new(&self.python);
        python.args(line.split_whitespace()).current_dir(self.scratch.path());
        python.env("CARGO_TARGET_DIR", target_folder()).env("PIP_DISABLE_PIP_VERSION_CHECK", "1");
        python
    }

    pub(crate) fn install(&self) -> Command {
        self.python("-m pip install --quiet --no-compile")
    }

    /// Every build has the same interpreter, profile and target folder, so they share their work.
    fn install_and_run_readme(&self, source: &str) -> Result<()> {
        self.python("-m pip uninstall --quiet --yes asobi").run()?;
        let mut install = self.install();
        install
            .args(["--no-cache-dir", source])
            .env("MATURIN_PEP517_ARGS", "--profile dev")
            .run()?;
        self.run_readme()
    }

    pub(crate) fn run_readme(&self) -> Result<()> {
        let readme = fs::read_to_string(package().join("README.md"))?;
        let blocks = readme.split("```python\n").skip(1).filter_map(|it| it.split("```").next());
        fs::write(self.scratch.path().join("readme.py"), blocks.collect::<String>())?;
        // Windows would write to a pipe in a code page that lacks the signs of a board.
        self.python("-X utf8 readme.py").run()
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
    venv.install_and_run_readme(package().to_str().context("the path is not Unicode")?)?;
    test(&venv)?;
    let mut sdist = Command::new(folder.join("venv/bin/maturin"));
    sdist.args(["sdist", "--out"]).arg(venv.scratch.path()).current_dir(package()).run()?;
    venv.install_and_run_readme(&format!("./asobi-{VERSION}.tar.gz"))?;
    let url = commit_copy(&venv.scratch.path().join("repository"))?;
    venv.install_and_run_readme(&format!("git+{url}#subdirectory=crates/python"))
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
