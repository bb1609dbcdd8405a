//! The workspace's crates, as cargo describes them.

use anyhow::{Context, Result};
use serde_json::Value;

use crate::shell::{Run, command};

pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The crates on crates.io, each after all that it depends on.
pub(crate) const PUBLISH_ORDER: [&str; 11] = [
    "seeded-rng",
    "jirai-core",
    "meikyuu-core",
    "cable-core",
    "charter-core",
    "asobi-request",
    "asobi-formats",
    "asobi-draw",
    "asobi-print",
    "asobi-tasks",
    "asobi-cli",
];

pub(crate) fn libraries() -> impl Iterator<Item = &'static str> {
    PUBLISH_ORDER.into_iter().filter(|name| *name != "asobi-cli")
}

pub(crate) fn cores() -> impl Iterator<Item = &'static str> {
    PUBLISH_ORDER.into_iter().filter(|name| name.ends_with("-core"))
}

/// Each crate that has features, but for the fuzzer, with their names.
pub(crate) fn features() -> Result<Vec<(String, Vec<String>)>> {
    let metadata = command("cargo metadata --no-deps --format-version 1").read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let packages = metadata["packages"].as_array().context("cargo listed no packages")?;
    let has_users = |package: &&Value| {
        package["name"] == "asobi-web" || libraries().any(|name| package["name"] == name)
    };
    let with_features = packages.iter().filter(has_users).filter_map(|package| {
        let is_offered = |name: &&String| *name != "default";
        let names: Vec<_> =
            package["features"].as_object()?.keys().filter(is_offered).cloned().collect();
        (!names.is_empty()).then_some((package["name"].as_str()?.to_owned(), names))
    });
    Ok(with_features.collect())
}
