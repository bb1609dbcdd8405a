//! Runs a page's shell lines in order, in one scratch folder.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use anyhow::{Context, Result, bail, ensure};

use super::page::{Block, Page};
use crate::shell::{Run, command};
use crate::terminal::Terminal;

/// Lines that install, build or serve, each with the part of CI that does the same.
const RUN_ELSEWHERE: &[(&str, &str)] = &[
    (".ci/run", "all of it"),
    ("cargo test --workspace", ".ci/run"),
    ("cargo install --path crates/cli", "package"),
    ("cargo install asobi-cli", "package"),
    ("cargo run", "package"),
    ("cargo xtask ci clippy manual", "clippy and manual"),
    ("cargo xtask ci web", "web"),
    ("cargo xtask pictures", "pictures"),
    ("cargo xtask serve", "web"),
    ("cargo xtask web", "web"),
    ("npm install \"$(npm pack --silent \"$CHECKOUT/target/web/package\")\"", "web"),
    ("npm install vite", "web"),
    ("npx vite", "web"),
    ("python3 -m venv .venv && . .venv/bin/activate", "python"),
    ("pip install \"./crates/python[gym]\"", "python"),
    ("pip install \"git+URL#subdirectory=crates/python\"", "python"),
];

/// Lines that begin so are run as they stand.
const RUN_HERE: &[&str] =
    &["asobi ", "echo ", "printf ", "cat ", "mkdir ", "cargo new ", "cargo add "];

/// Ends the output that a page shows, if there is more.
const AND_SO_ON: &str = "…";

enum Treatment<'a> {
    /// Run this line of bash.
    Run(String),
    /// Run it on a terminal.
    Play,
    Enter(&'a str),
    /// `cargo test --workspace` runs these tests or, if they take minutes, builds them.
    FindTests(&'a str),
    Elsewhere,
}

fn treatment(line: &str) -> Result<Treatment<'_>> {
    if RUN_ELSEWHERE.iter().any(|(known, _step)| *known == line) {
        return Ok(Treatment::Elsewhere);
    }
    let after = |start: &str| line.strip_prefix(start);
    Ok(if line.starts_with("asobi mines play") {
        Treatment::Play
    } else if RUN_HERE.iter().any(|start| line.starts_with(start)) {
        Treatment::Run(line.to_owned())
    } else if let Some(folder) = after("cd ") {
        Treatment::Enter(folder)
    } else if let Some(arguments) = after("cargo run -- ") {
        Treatment::Run(format!("asobi {arguments}"))
    } else if let Some((package, example)) =
        after("cargo run -p ").and_then(|rest| rest.split_once(" --example "))
    {
        let (name, arguments) = example.split_once(" -- ").unwrap_or((example, ""));
        let source = format!("$CHECKOUT/crates/{package}/examples/{name}.rs");
        Treatment::Run(format!("ls \"{source}\" && {name} {arguments}"))
    } else if let Some(selection) = after("cargo test --workspace --test ") {
        Treatment::FindTests(selection)
    } else {
        bail!("xtask/src/manual/lines.rs does not know how to run this line")
    })
}

/// Gives the number of lines that ran here, and of those that another step stands for.
pub(super) fn run(page: &Page) -> Result<(usize, usize)> {
    let mut terminal = Terminal::open()?;
    let (mut here, mut elsewhere) = (0, 0);
    for block in &page.blocks {
        if let Some(name) = file_name(block) {
            fs::write(terminal.folder().join(name), &block.text)?;
        }
        for (line, shown) in lines_of(block) {
            let ran = run_line(&mut terminal, line, shown.as_deref());
            *if ran.with_context(|| format!("`{line}`"))? { &mut here } else { &mut elsewhere } +=
                1;
        }
    }
    Ok((here, elsewhere))
}

/// A YAML block that begins `# NAME.yaml` is a file for the lines after it.
fn file_name(block: &Block) -> Option<&str> {
    let name = block.text.lines().next()?.strip_prefix("# ")?;
    (block.language == "yaml" && name.ends_with(".yaml")).then_some(name)
}

/// Each command without its comment and, in a `console` block, the output under it.
fn lines_of(block: &Block) -> Vec<(&str, Option<String>)> {
    fn bare(line: &str) -> &str {
        line.split_once("  # ").map_or(line, |(command, _)| command).trim()
    }
    let mut lines: Vec<(&str, Option<String>)> = Vec::new();
    for line in block.text.lines() {
        match (block.language.as_str(), line.strip_prefix("$ "), lines.last_mut()) {
            ("console", Some(line), _) => lines.push((bare(line), Some(String::new()))),
            ("console", None, Some((_, Some(shown)))) => *shown += &format!("{line}\n"),
            ("sh" | "console", ..) if !line.is_empty() => lines.push((bare(line), None)),
            _ => {}
        }
    }
    lines
}

/// False if it is left to another part of CI.
fn run_line(terminal: &mut Terminal, line: &str, shown: Option<&str>) -> Result<bool> {
    let treatment = treatment(line)?;
    ensure!(shown.is_none() || matches!(treatment, Treatment::Run(_)), "its output is not checked");
    match treatment {
        Treatment::Run(line) => {
            let (succeeded, printed) = type_in(terminal, r#"bash -o pipefail -c "$LINE""#, &line)?;
            let should_fail = shown.is_some_and(|shown| shown.starts_with("error:"));
            ensure!(succeeded != should_fail, "wrong exit status, after\n{printed}");
            ensure!(shown.is_none_or(|shown| agrees(shown, &printed)), "it prints\n{printed}");
        }
        Treatment::Play => {
            let (succeeded, printed) = type_in(terminal, r#"script -qec "$LINE" /dev/null"#, line)?;
            ensure!(succeeded, "it failed, after {printed:?}");
        }
        Treatment::Enter(folder) => terminal.enter(folder)?,
        Treatment::FindTests(selection) => {
            let dashes = if selection.contains(" -- ") { "" } else { "--" };
            let list = format!("cargo test --quiet --workspace --test {selection} {dashes} --list");
            ensure!(command(&list).read()?.contains(": test"), "it selects no test");
            return Ok(false);
        }
        Treatment::Elsewhere => return Ok(false),
    }
    Ok(true)
}

/// Runs `line` by way of `runner`, and answers whatever it asks. Gives all that it printed.
fn type_in(terminal: &Terminal, runner: &str, line: &str) -> Result<(bool, String)> {
    // The table host asks for numbers. A space opens a cell of a mine field, and `q` quits.
    let answers = if line.contains("table_host") { "1\n".repeat(50) } else { " q\n".to_owned() };
    let mut bash = terminal.bash(&format!("timeout 300 {runner} 2>&1"));
    let mut child = bash.env("LINE", line).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    // A command that reads nothing may have ended already.
    child.stdin.as_mut().context("no input")?.write_all(answers.as_bytes()).ok();
    let output = child.wait_with_output()?;
    Ok((output.status.success(), String::from_utf8_lossy(&output.stdout).into_owned()))
}

/// Whether a page shows what was printed. A long line may be wrapped, and `…` stands for any lines.
fn agrees(shown: &str, printed: &str) -> bool {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let (shown, printed) = (words(shown), words(printed));
    let mut parts = shown.split(AND_SO_ON).map(str::trim);
    let rest = parts.next().and_then(|first| printed.strip_prefix(first));
    let rest =
        rest.and_then(|rest| parts.try_fold(rest, |rest, part| Some(rest.split_once(part)?.1)));
    rest.is_some_and(|rest| rest.is_empty() || shown.ends_with(AND_SO_ON))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn runs(markdown: &str) -> bool {
        run(&Page::parse("README.md", markdown)).is_ok()
    }

    #[test]
    fn a_page_fails_on_a_line_that_fails_or_is_unknown_or_prints_something_else() {
        assert!(runs("```console\n$ echo one  # a comment\none\n```"));
        assert!(runs("```yaml\n# a.yaml\n```\n```sh\ncat a.yaml\n```"));
        assert!(!runs("```console\n$ echo one\ntwo\n```"));
        assert!(!runs("```console\n$ echo error: none\nerror: none\n```"));
        assert!(!runs("```sh\ncat a.yaml | cat\n```"));
        assert!(!runs("```sh\ntrue\n```"));
        assert!(!runs("```sh\ncargo xtask web --no-such-flag\n```"));
    }

    #[test]
    fn only_an_ellipsis_leaves_output_out() {
        let shows = |shown| agrees(shown, "a b\nc\nd\n");
        assert_eq!(["a\nb c d", "a b\n…", "…\nd", "a\n…\nc\n…"].map(shows), [true; 4]);
        assert_eq!(["a b", "b c d", "…\nc", "…\nd\n…\nc"].map(shows), [false; 4]);
    }
}
