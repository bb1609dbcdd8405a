//! The manual's pictures, in docs/pictures.

mod card;
mod speed;

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use asobi_formats::{Document, Syntax};

use self::card::Panel;
use crate::generated::{Freshness, Generated};
use crate::shell::{Run, command, root, target_folder};
use crate::terminal::{self, Terminal};

const BOOK: &str = "asobi book --pages 60 --seed 7 -o book.pdf";
const BOOK_PAGES: [(u32, &str); 4] =
    [(20, "a maze"), (25, "the rules"), (31, "mines for a pencil"), (41, "a cable puzzle")];

#[derive(Debug, clap::Args)]
pub(crate) struct Pictures {
    #[command(flatten)]
    freshness: Freshness,
    /// Also the book's pages and the browser's boards, which vary with poppler and Chromium
    #[arg(long, conflicts_with = "check")]
    all: bool,
}

impl Pictures {
    pub(crate) fn run(&self) -> Result<()> {
        terminal::build()?;
        let mut files = puzzles()?;
        files.push(speed::chart()?);
        if self.all {
            files.push(book()?);
            files.extend(screenshots()?);
        }
        self.freshness.apply("pictures", &files)
    }
}

pub(crate) fn ci() -> Result<()> {
    Pictures { freshness: Freshness { check: true }, all: false }.run()
}

fn puzzles() -> Result<Vec<Generated>> {
    let list = fs::read(root().join("docs/pictures/pictures.yaml"))?;
    let list: BTreeMap<String, Vec<BTreeMap<String, String>>> =
        Document::parse(&list, Some(Syntax::Yaml))?.read()?;
    let terminal = Terminal::open()?;
    let panel = |(caption, line): (&String, &String)| {
        Panel::new(caption, &terminal.bash(&format!("{line} --format svg")).read()?)
    };
    let mut files = Vec::new();
    for (name, lines) in list {
        let panels: Vec<_> = lines.iter().flatten().map(panel).collect::<Result<_>>()?;
        files.push(Generated::new(format!("docs/pictures/{name}.svg"), card::of(&panels, 200.0)));
    }
    Ok(files)
}

fn book() -> Result<Generated> {
    let terminal = Terminal::open()?;
    terminal.bash(BOOK).run()?;
    let mut panels = Vec::new();
    for (page, caption) in BOOK_PAGES {
        let line = format!("pdftocairo -svg -f {page} -l {page} book.pdf -");
        panels.push(Panel::new(caption, &terminal.bash(&line).read()?)?.on_white());
    }
    Ok(Generated::new("docs/pictures/book.svg", card::of(&panels, 300.0)))
}

/// What crates/web/tests/site/manual-pictures.test.ts takes.
fn screenshots() -> Result<Vec<Generated>> {
    command("cargo xtask web --quick --test manual-pictures").run()?;
    let mut files = Vec::new();
    for file in fs::read_dir(target_folder().join("web/manual")).context("no screenshots")? {
        let file = file?;
        let path = format!("docs/pictures/{}", file.file_name().display());
        files.push(Generated::new(path, fs::read(file.path())?));
    }
    Ok(files)
}
