//! Checks the manual and the READMEs: their links lead somewhere, and their examples run.

mod lines;
mod links;
mod page;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use self::page::Page;
use crate::terminal;

/// Every other block fails the check, so that none is passed over by a slip.
const LANGUAGES: &[&str] = &[
    "sh",
    "console",
    "rust",
    "rust,no_run",
    "python",
    "text",
    "json",
    "yaml",
    "html",
    "css",
    "js",
    "jsx",
];

/// Checks the pages that have one of `only` in their path, or all.
pub(crate) fn run(only: &[String]) -> Result<()> {
    terminal::build()?;
    let mut pages = Page::all()?;
    let mut faults = links::faults(&pages)?;
    pages.retain(|page| only.is_empty() || only.iter().any(|text| page.path.contains(text)));
    ensure!(!pages.is_empty(), "no page has {} in its path", only.join(" or "));
    faults.extend(pages.iter().flat_map(blocks_that_nothing_runs));

    let (mut here, mut elsewhere) = (0, 0);
    let outcomes: Vec<_> = pages.par_iter().with_max_len(1).map(lines::run).collect();
    for (page, outcome) in pages.iter().zip(outcomes) {
        match outcome {
            Ok((ran, left)) => (here, elsewhere) = (here + ran, elsewhere + left),
            Err(error) => faults.push(format!("{}: {error:#}", page.path)),
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    eprintln!(
        "manual: {} pages; ran {here} lines, and left {elsewhere} to other steps",
        pages.len()
    );
    Ok(())
}

/// For each page that has Python blocks, its path and those blocks as one program.
pub(crate) fn python_blocks() -> Result<Vec<(String, String)>> {
    let program = |page: &Page| (page.path.clone(), page.blocks_in("python").collect::<String>());
    Ok(Page::all()?.iter().map(program).filter(|(_, program)| !program.is_empty()).collect())
}

fn blocks_that_nothing_runs(page: &Page) -> Vec<String> {
    let unknown = page.blocks.iter().filter(|block| !LANGUAGES.contains(&block.language.as_str()));
    let mut faults: Vec<_> = unknown
        .map(|block| format!("{}: this block needs a known language:\n{}", page.path, block.text))
        .collect();
    let has_rust = page.blocks.iter().any(|block| block.language.starts_with("rust"));
    if has_rust && !is_doctested(&page.path) {
        faults.push(format!("{}: add it to xtask/src/manual/doctests.rs", page.path));
    }
    faults
}

/// A crate's README may be its own documentation. The other pages are listed in doctests.rs.
fn is_doctested(path: &str) -> bool {
    let library = crate::shell::root().join(path).with_file_name("src/lib.rs");
    let library = std::fs::read_to_string(library).unwrap_or_default();
    library.contains(r#"include_str!("../README.md")"#)
        || include_str!("doctests.rs").contains(&format!("\"{path}\""))
}
