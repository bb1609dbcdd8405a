//! Every check besides `cargo test --workspace`.

use std::time::Instant;

use anyhow::{Context, Result, bail};

use crate::generated::Freshness;
use crate::shell::{Run, command, conformance_checker, ensure_target, target_folder};
use crate::{api, crates, fixtures, levels, manual, package, pictures, python, terminal, web};

const BARE_METAL: &str = "thumbv7em-none-eabi";
const CHECK: Freshness = Freshness { check: true };

type Step = (&'static str, fn() -> Result<()>);

const STEPS: &[Step] = &[
    ("format", format),
    ("manual", || manual::run(&[])),
    ("pictures", pictures::ci),
    ("clippy", clippy),
    ("docs", docs),
    ("features", each_feature_alone),
    ("no-std", no_std),
    ("fixtures", || fixtures::run(CHECK)),
    ("levels", || levels::run(CHECK)),
    ("api", || api::run(CHECK)),
    ("conformance", conformance),
    ("package", package::run),
    ("python", python::ci),
    ("web", web::ci),
];

/// Runs the named steps, or all of them.
pub(crate) fn run(only: &[String]) -> Result<()> {
    let names: Vec<_> = STEPS.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = only.iter().find(|name| !names.contains(&name.as_str())) {
        bail!("there is no step {unknown:?}; the steps are {}", names.join(", "));
    }
    for (name, step) in STEPS {
        if *name == "conformance" && only.is_empty() && !conformance_checker().is_file() {
            eprintln!("skipped: conformance, as there is no ../shared/conformance");
        } else if only.is_empty() || only.iter().any(|chosen| chosen == name) {
            let start = Instant::now();
            step().with_context(|| format!("`cargo xtask ci {name}` failed"))?;
            eprintln!("ok: {name} ({} s)", start.elapsed().as_secs());
        }
    }
    Ok(())
}

fn format() -> Result<()> {
    command("cargo fmt --all --check").run()?;
    command("rustfmt --check --edition 2024 xtask/peers/src/main.rs").run()
}

fn clippy() -> Result<()> {
    // The peers take too long to build here, so xtask/peers is only checked for its format.
    command("cargo clippy --locked --workspace --all-targets --all-features -- -D warnings").run()
}

fn docs() -> Result<()> {
    command("cargo doc --workspace --all-features --no-deps")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()
}

fn each_feature_alone() -> Result<()> {
    for (name, features) in crates::features()? {
        for feature in features.iter().map(String::as_str).chain([""]) {
            let only = format!("--no-default-features --features={feature}");
            command(&format!("cargo clippy --quiet -p {name} {only} -- -D warnings")).run()?;
        }
    }
    Ok(())
}

fn no_std() -> Result<()> {
    ensure_target(BARE_METAL)?;
    let packages: String =
        crates::cores().chain(["asobi-request"]).map(|name| format!(" -p {name}")).collect();
    let build = format!("cargo build --quiet --target {BARE_METAL}{packages}");
    command(&build).run()?;
    command(&build).arg("--all-features").run()
}

fn conformance() -> Result<()> {
    terminal::build()?;
    let replays = conformance_checker().with_file_name("replays");
    if replays.is_dir() {
        crate::replays::check(&replays)?;
    }
    command("python3").arg(conformance_checker()).arg(target_folder().join("debug/asobi")).run()
}
