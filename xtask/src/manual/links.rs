//! Finds links that lead nowhere, and files under docs/ that no link leads to.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::page::Page;
use crate::shell::{Run, command, root};

pub(super) fn faults(pages: &[Page]) -> Result<Vec<String>> {
    let (mut faults, mut reached) = (Vec::new(), BTreeSet::new());
    for page in pages {
        for link in page.links.iter().filter(|link| !link.contains("://")) {
            match follow(link, page, pages) {
                Ok(file) => reached.extend((file != place_of(page)?).then_some(file)),
                Err(error) => faults.push(format!("{}: the link to {link}: {error}", page.path)),
            }
        }
    }
    let files = command("git ls-files --cached --others --exclude-standard docs").read()?;
    let is_lost = |path: &&str| {
        // A folder among the samples is one sample.
        let linked: PathBuf = path.split('/').take(3).collect();
        let linked = if path.starts_with("docs/samples/") { linked } else { path.into() };
        root().join(linked).canonicalize().is_ok_and(|it| !reached.contains(&it))
    };
    faults.extend(files.lines().filter(is_lost).map(|path| format!("no page links to {path}")));

    let mentions = command(r"git grep --untracked -oE \bdocs/[a-z/-]+\.md").read()?;
    for (file, path) in mentions.lines().filter_map(|line| line.split_once(':')) {
        if !root().join(path).is_file() {
            faults.push(format!("{file} names {path}, which does not exist"));
        }
    }
    Ok(faults)
}

fn place_of(page: &Page) -> Result<PathBuf> {
    Ok(root().join(&page.path).canonicalize()?)
}

/// The file that a relative `link` on `page` leads to.
fn follow(link: &str, page: &Page, pages: &[Page]) -> Result<PathBuf> {
    let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
    let here = place_of(page)?;
    let file = if path.is_empty() { here } else { here.with_file_name(path).canonicalize()? };
    if !anchor.is_empty() {
        let target = pages.iter().find(|page| place_of(page).is_ok_and(|place| place == file));
        ensure!(target.context("that is no page")?.anchors.contains(anchor), "no such heading");
    }
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_needs_its_file_and_its_heading() {
        let pages = [Page::parse("README.md", "# One, `two`\n# One, two\n")];
        let leads_somewhere = |link| follow(link, &pages[0], &pages).is_ok();
        assert_eq!(["LICENSE", "#one-two", "README.md#one-two-1"].map(leads_somewhere), [true; 3]);
        assert_eq!(["LICENCE", "#one", "LICENSE#one-two"].map(leads_somewhere), [false; 3]);
    }
}
