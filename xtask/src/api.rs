//! The listing of each library's public API under xtask/api, so that no change to it passes unseen.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use public_api::PublicApi;

use crate::crates::libraries;
use crate::generated::{Freshness, Generated};
use crate::shell::{Run, command, root, target_folder};

/// Rustdoc's JSON, and how it names the standard library's items, differ between releases.
const TOOLCHAIN: &str = "rustc 1.95.";

/// Traits that only the compiler can name.
const UNSTABLE_TRAITS: [&str; 3] =
    ["::Freeze for", "::UnsafeUnpin for", "::StructuralPartialEq for"];

pub(crate) fn run(freshness: Freshness) -> Result<()> {
    let version = command("rustc --version").read()?;
    ensure!(
        version.starts_with(TOOLCHAIN),
        "the API listing needs {TOOLCHAIN}x, and this is {}: run it as `cargo +1.95 xtask`",
        version.trim()
    );
    write_rustdoc_json()?;
    let (mut files, mut modules) = (Vec::new(), HashSet::new());
    for name in libraries() {
        let (path, listing) = (format!("xtask/api/{name}.txt"), listing(name)?);
        modules.extend(
            listing.lines().filter_map(|line| line.strip_prefix("pub mod ")).map(String::from),
        );
        files.push(Generated::new(path, without_private_parts(&listing, &modules)));
    }
    freshness.apply("api", &files)
}

fn write_rustdoc_json() -> Result<()> {
    command("cargo doc --quiet --workspace --lib --all-features --no-deps")
        .env("RUSTDOC", root().join("xtask/rustdoc-json"))
        .run()
}

fn listing(name: &str) -> Result<String> {
    let json = target_folder().join(format!("doc/{}.json", name.replace('-', "_")));
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    Ok(format!("# Written by `cargo xtask api`, for review.\n{}", lines(&api)))
}

fn lines(api: &PublicApi) -> String {
    let is_trait_impl = |line: &str| line.starts_with("impl") && line.contains(" for ");
    let trait_impls: HashSet<_> =
        api.items().filter(|item| is_trait_impl(&item.to_string())).map(|item| item.id()).collect();
    let mut lines = String::new();
    for item in api.items() {
        let line = item.to_string();
        // The trait itself fixes the signatures of its methods.
        let implied = line.starts_with("pub fn")
            && item.parent_id().is_some_and(|parent| trait_impls.contains(&parent));
        if !implied && !UNSTABLE_TRAITS.iter().any(|unstable| line.contains(unstable)) {
            lines += &line;
            lines.push('\n');
        }
    }
    lines
}

/// Rustdoc names some items by where they are defined, which no user can see or rely on.
fn without_private_parts(listing: &str, public: &HashSet<String>) -> String {
    let is_in_path = |sign: char| sign.is_alphanumeric() || matches!(sign, '_' | ':');
    let shorten = |word: &str| {
        let mut segments = word.split("::").peekable();
        let mut path = segments.next().unwrap_or_default().to_owned();
        while let Some(segment) = segments.next() {
            let longer = format!("{path}::{segment}");
            let is_module = segment.starts_with(char::is_lowercase) && segments.peek().is_some();
            if !(is_module && public.contains(&path) && !public.contains(&longer)) {
                path = longer;
            }
        }
        path
    };
    // Nor can they see whether a struct's one private field has a name.
    listing.replace("(_)\n", "\n").split_inclusive(|sign| !is_in_path(sign)).map(shorten).collect()
}

#[test]
fn only_private_modules_are_left_out() {
    let public = ["ours", "ours::mines"].map(String::from).into();
    let listing =
        "pub fn ours::mines::read(&ours::mines::words::Word) -> core::fmt::Result<ours::a::b::C>";
    assert_eq!(
        without_private_parts(listing, &public),
        "pub fn ours::mines::read(&ours::mines::Word) -> core::fmt::Result<ours::C>"
    );
}
