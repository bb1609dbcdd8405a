//! The main jobs of a program that has been installed, or built for another system.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::shell::Run;

pub(crate) fn deal_and_print(program: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let run = |line: &str| Command::new(program).args(line.split(' ')).current_dir(&scratch).read();
    let printed = run("mines new --preset expert --seed 3 --format json")?;
    let field: serde_json::Value = serde_json::from_str(&printed)?;
    ensure!(field["mines"].as_array().map(Vec::len) == Some(99), "the program dealt {printed}");
    run("book --pages 24 --seed 7 -o book.pdf")?;
    ensure!(fs::read(scratch.path().join("book.pdf"))?.starts_with(b"%PDF"), "the book is no PDF");
    Ok(())
}
