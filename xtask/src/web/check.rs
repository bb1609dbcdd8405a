//! Lints, and the tests that run in Node and in browsers.

use anyhow::{Result, ensure};

use super::tools::{bundler, in_source, npm_tool};
use super::{files, output_folder, serve, source_folder};
use crate::shell::{Run, root};

pub(super) fn lint() -> Result<()> {
    npm_tool("prettier --check --log-level warn ts site tests").run()?;
    npm_tool("tsc --project .").run()?;
    npm_tool("eslint --max-warnings 0 .").run()
}

/// Runs the test files that have `text` in their path under tests/.
pub(super) fn test(text: &str) -> Result<()> {
    let source = source_folder().join("tests");
    let mut tests = files::under(&source)?;
    tests
        .retain(|test| files::ends_with(test, ".test.ts") && test.to_string_lossy().contains(text));
    ensure!(!tests.is_empty(), "no file under {} has {text:?} in its path", source.display());

    // Node 20 cannot run TypeScript. From this folder it finds the npm packages.
    let compiled = source_folder().join("node_modules/.cache/tests");
    bundler()
        .args(["--platform=node", "--packages=external", "--external:asobi/*", "--outbase=tests"])
        .args(["--out-extension:.js=.mjs", "--sourcemap=inline"])
        .args(tests.iter().map(|test| source.join(test)))
        .arg(format!("--outdir={}", compiled.display()))
        .run()?;
    let (_server, address) = serve::Background::start()?;
    in_source("node --enable-source-maps --test --test-concurrency=1 --test-reporter=spec")
        .args(tests.iter().map(|test| compiled.join(test).with_extension("mjs")))
        .env("ASOBI_ROOT", root())
        .env("ASOBI_BUILT", output_folder())
        .env("ASOBI_SITE", address)
        .run()
}
