//! Proves that the published crates work from outside the checkout.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::crates::{PUBLISH_ORDER, VERSION, cores, libraries};
use crate::shell::{Run, command, root, target_folder};

pub(crate) fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let packaged = scratch.path().join("packaged");
    unpack_packages(&packaged)?;
    let url = commit_copy(&scratch.path().join("repository"))?;
    let patch = |name| format!("{name}.path = {:?}\n", packaged.join(format!("{name}-{VERSION}")));
    for core in cores() {
        let examples = packaged.join(format!("{core}-{VERSION}/examples"));
        let patches = patch("seeded-rng") + &patch(core);
        let from_registry = format!("version = {VERSION:?}\n[patch.crates-io]\n{patches}");
        run_as_project(core, &examples, &from_registry)?;
        run_as_project(core, &examples, &format!("git = {url:?}\n"))?;
    }
    // The program needs every package, and shares what it depends on with the installation below.
    let libraries: String = libraries().map(patch).collect();
    let program = packaged.join(format!("asobi-cli-{VERSION}"));
    fs::write(program.join("patch.toml"), format!("[patch.crates-io]\n{libraries}"))?;
    cargo_outside("build --quiet --config patch.toml", &program).run()?;
    install_and_try(&url, &scratch.path().join("installed"))
}

fn unpack_packages(folder: &Path) -> Result<()> {
    cargo_outside(
        "package --workspace --exclude asobi-python --exclude asobi-fuzz --allow-dirty --no-verify",
        &root(),
    )
    .run()?;
    fs::create_dir(folder)?;
    for name in PUBLISH_ORDER {
        let archive = target_folder().join(format!("outside/package/{name}-{VERSION}.crate"));
        command("tar -xzf").arg(archive).current_dir(folder).run()?;
        for file in ["LICENSE", "README.md"] {
            let path = folder.join(format!("{name}-{VERSION}/{file}"));
            ensure!(path.is_file(), "the package of {name} has no {file}");
        }
    }
    Ok(())
}

/// A git repository of the files as they are now, committed or not, and its URL.
pub(crate) fn commit_copy(folder: &Path) -> Result<String> {
    command("git init --quiet").arg(folder).run()?;
    let git = |line: &str| {
        command(
            "git -c user.name=xtask -c user.email=xtask@example.invalid -c commit.gpgsign=false",
        )
        .args(line.split(' '))
        .env("GIT_DIR", folder.join(".git"))
        .env("GIT_WORK_TREE", root())
        .run()
    };
    git("add --all")?;
    git("commit --quiet --message=copy")?;
    Ok(format!("file://{}", folder.display()))
}

/// Makes each example the main program of a new project that has the core from `source`, and runs it.
fn run_as_project(core: &str, examples: &Path, source: &str) -> Result<()> {
    let listing = fs::read_dir(examples).with_context(|| format!("no {}", examples.display()))?;
    for example in listing {
        let example = example?.path();
        let program = fs::read_to_string(&example)?;
        let mut manifest = "[package]\nname = \"game\"\nedition = \"2024\"\n".to_owned();
        manifest += &if program.contains("serde_json") {
            format!(
                "[dependencies]\nserde_json = \"1\"\n[dependencies.{core}]\nfeatures = [\"serde\"]\n"
            )
        } else {
            format!("[dependencies.{core}]\n")
        };
        let project = tempfile::tempdir()?;
        fs::write(project.path().join("Cargo.toml"), manifest + source)?;
        fs::create_dir(project.path().join("src"))?;
        fs::write(project.path().join("src/main.rs"), program)?;
        let mut run = cargo_outside("run --quiet --", project.path());
        if core == "charter-core" {
            // The table host asks its players, and these always take the first setting.
            let answers = project.path().join("answers");
            fs::write(&answers, "1\n".repeat(50))?;
            run.args(["4", "seed"]).stdin(fs::File::open(answers)?);
        }
        let printed = run.read()?;
        ensure!(!printed.is_empty(), "{} printed nothing", example.display());
        eprintln!("ran {} with {}", example.display(), source.lines().next().unwrap_or_default());
    }
    Ok(())
}

fn install_and_try(url: &str, folder: &Path) -> Result<()> {
    fs::create_dir(folder)?;
    let install = "install --quiet --locked --debug --root . asobi-cli --git";
    cargo_outside(install, folder).arg(url).run()?;
    crate::trial::deal_and_print(&folder.join("bin/asobi"))
}

fn cargo_outside(line: &str, folder: &Path) -> Command {
    let mut cargo = command(&format!("cargo {line}"));
    cargo.current_dir(folder).env("CARGO_TARGET_DIR", target_folder().join("outside"));
    // Debug information doubles the time of these builds, and nothing reads it.
    cargo.env("CARGO_PROFILE_DEV_DEBUG", "false");
    cargo
}
