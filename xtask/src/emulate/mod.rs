//! Checks that seeds give the same puzzles on other systems, under emulators on Linux.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::shell::{Run, command, conformance_checker, ensure_target, target_folder};
use crate::trial;

/// The tests that read the vectors of fixtures/reference.
const REFERENCE_TESTS: [&str; 5] = [
    "classic::the_fields_of_jirai_0_2_are_dealt_again",
    "records::the_reference_games_end_the_same_and_save_back_byte_for_byte",
    "building::the_rows_that_meikyuu_published_match",
    "building::efforts_are_those_that_meikyuu_published",
    "mixed::efforts_are_those_that_meikyuu_published",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum System {
    /// Linux on 64-bit ARM, under qemu-user
    Arm,
    /// Windows on x86-64, under Wine
    Windows,
}

/// Checks the named systems, or both.
pub(crate) fn run(only: &[System]) -> Result<()> {
    for system in if only.is_empty() { System::value_variants() } else { only } {
        let emulator = match system {
            System::Arm => Emulator::qemu(),
            System::Windows => Emulator::wine()?,
        };
        emulator.check().with_context(|| format!("{} failed", emulator.target))?;
        eprintln!("ok: {}", emulator.target);
    }
    Ok(())
}

struct Emulator {
    target: &'static str,
    linker: &'static str,
    /// The words of a command that starts a program of the target.
    runner: Vec<String>,
    suffix: &'static str,
}

impl Emulator {
    fn qemu() -> Self {
        let runner = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"].map(String::from).into();
        let (target, linker) = ("aarch64-unknown-linux-gnu", "aarch64-linux-gnu-gcc");
        Self { target, linker, runner, suffix: "" }
    }

    fn wine() -> Result<Self> {
        let (target, linker) = ("x86_64-pc-windows-gnu", "x86_64-w64-mingw32-gcc");
        let folder = target_folder().join("wine");
        fs::create_dir_all(&folder)?;
        let mut compile = command(&format!("{linker} -shared xtask/src/emulate/process_prng.c -o"));
        compile.arg(folder.join("bcryptprimitives.dll")).run()?;
        let runner = vec![
            "env".to_owned(),
            format!("WINEPATH={}", folder.display()),
            format!("WINEPREFIX={}", folder.join("prefix").display()),
            "WINEDEBUG=-all".to_owned(),
            // A new prefix would offer to download .NET and a browser.
            "WINEDLLOVERRIDES=mscoree,mshtml=".to_owned(),
            "wine".to_owned(),
        ];
        Ok(Self { target, linker, runner, suffix: ".exe" })
    }

    fn check(&self) -> Result<()> {
        ensure_target(self.target)?;
        let cores = "-p jirai-core -p meikyuu-core --all-features";
        let tests = "--test solver --test game --test mazes --test arrows";
        let mut test = self.cargo(&format!("test {cores} {tests}"))?;
        let printed = test.args(["--", "--exact"]).args(REFERENCE_TESTS).read()?;
        for name in REFERENCE_TESTS {
            ensure!(printed.contains(&format!("{name} ... ok")), "{name} did not pass:\n{printed}");
        }

        self.cargo("build -p xtask -p asobi-cli")?.run()?;
        let scripts = tempfile::tempdir()?;
        Command::new(self.script("xtask", scripts.path())?).args(["fixtures", "--check"]).run()?;
        let program = self.script("asobi", scripts.path())?;
        trial::deal_and_print(&program)?;
        if conformance_checker().is_file() {
            command("python3").arg(conformance_checker()).arg(program).run()?;
        } else {
            eprintln!("skipped: the full vectors, as there is no ../shared/conformance");
        }
        Ok(())
    }

    fn cargo(&self, line: &str) -> Result<Command> {
        let Self { target, linker, .. } = self;
        let mut cargo = command(&format!("cargo {line} --locked --release --target {target}"));
        cargo.arg(format!("--config=target.{target}.linker={linker:?}"));
        let runner = serde_json::to_string(&self.runner)?;
        cargo.arg(format!("--config=target.{target}.runner={runner}"));
        Ok(cargo)
    }

    /// Writes a script that stands for a built program, and starts it in the emulator.
    fn script(&self, name: &str, folder: &Path) -> Result<PathBuf> {
        let built = target_folder().join(format!("{}/release/{name}{}", self.target, self.suffix));
        let words = self.runner.iter().cloned().chain([built.display().to_string()]);
        let quoted: String =
            words.map(|word| format!(" '{}'", word.replace('\'', r"'\''"))).collect();
        let script = folder.join(name);
        fs::write(&script, format!("#!/bin/sh\nexec{quoted} \"$@\"\n"))?;
        command("chmod +x").arg(&script).run()?;
        Ok(script)
    }
}
