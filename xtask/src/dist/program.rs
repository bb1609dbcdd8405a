//! The program for this system, as an archive with its licences and completions.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{archive, notices};
use crate::crates::VERSION;
use crate::shell::{Run, command, host, root, target_folder};
use crate::{files, trial};

const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "asobi.bash"),
    ("zsh", "_asobi"),
    ("fish", "asobi.fish"),
    ("elvish", "asobi.elv"),
    ("powershell", "_asobi.ps1"),
];

pub(super) fn release(folder: &Path) -> Result<()> {
    // The C library is linked in on Linux and Windows. macOS ignores the flag.
    // It is glibc, because threads wait for each other in musl's allocator.
    let build = "cargo rustc --locked --release -p asobi-cli --bin asobi";
    command(&format!("{build} -- -C target-feature=+crt-static")).run()?;
    let (program, host) = (format!("asobi{EXE_SUFFIX}"), host()?);
    let built = target_folder().join("release").join(&program);

    let name = format!("asobi-{VERSION}-{host}");
    let ending = if cfg!(windows) { "zip" } else { "tar.gz" };
    let unpacked = archive::write(folder, &name, ending, |staged| {
        files::copy(&built, &staged.join(&program))?;
        files::copy(&root().join("crates/cli/README.md"), &staged.join("README.md"))?;
        fs::create_dir(staged.join("completions"))?;
        for (shell, file) in COMPLETIONS {
            let script = Command::new(&built).args(["completions", shell]).read()?;
            fs::write(staged.join("completions").join(file), script)?;
        }
        if cfg!(target_os = "linux") {
            fs::write(staged.join("NOTICES-glibc.txt"), glibc_notice()?)?;
        }
        notices::write(staged, "asobi-cli", &host)
    })?;

    let installed = unpacked.path().join(name).join(program);
    if cfg!(target_os = "linux") {
        let needs = command("readelf --dynamic").arg(&installed).read()?;
        ensure!(!needs.contains("(NEEDED)"), "the program is not static:\n{needs}");
    }
    trial::deal_and_print(&installed)
}

fn glibc_notice() -> Result<String> {
    let version = command("getconf GNU_LIBC_VERSION").read()?;
    let licence = fs::read_to_string("/usr/share/common-licenses/LGPL-2.1");
    let licence = licence.context("cannot read glibc's licence; build on Debian or Ubuntu")?;
    Ok(format!(
        "This program is linked statically with the GNU C Library ({}), as Debian or Ubuntu\n\
         packages it. That is copyright of the Free Software Foundation and others, under the\n\
         licence below. Its source is the distribution's source package `glibc`. To link the\n\
         program with another version, run `cargo xtask dist program` in Asobi's source.\n\n{licence}",
        version.trim()
    ))
}
