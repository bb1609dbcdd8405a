//! The reference page is written from the tables. Python's and TypeScript's types are tested against it.

use std::fmt::Write;
use std::{env, fs};

use asobi_request::{DEFAULTS, Front, Key, Kind, TABLES, Table};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/reference/requests.md");
const MARK: &str =
    "<!-- The rest is written by the tests of asobi-request, with INSTA_UPDATE=always. -->\n";

fn ticked<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(names.into_iter().map(|name| format!("`{name}`"))).join(", ")
}

fn defaults(page: &mut String) -> std::fmt::Result {
    page.push_str("\n## Defaults by front end\n\n");
    page.push_str("| In | Puzzle | Key | Default | Unless you give |\n|---|---|---|---|---|\n");
    for row in DEFAULTS {
        let front = match row.front {
            Front::Plan => "a book's plan",
            Front::PythonBatch => "a Python batch",
            Front::Environment => "a Gymnasium environment",
            Front::JavaScript => "JavaScript",
            other => panic!("name {other:?} for the manual"),
        };
        let unless = ticked(row.unless.iter().copied());
        writeln!(
            page,
            "| {front} | {} | `{}` | `{}` | {unless} |",
            row.puzzle, row.key, row.value
        )?;
    }
    Ok(())
}

fn key_row(key: &Key) -> String {
    let alias = key.alias.map(|name| format!(" or `{name}`")).unwrap_or_default();
    let opposite =
        key.opposite.map(|name| format!("; `{name}` is the reverse")).unwrap_or_default();
    let value = match key.kind {
        Kind::Name(names) => ticked(names()),
        Kind::Switch => "a switch".into(),
        kind => kind.placeholder().replace('|', "\\|"),
    };
    let (help, default) = (key.help.replace("\\n", "`\\n`"), key.default.unwrap_or_default());
    format!("| `{}`{alias} | {value} | {help}{opposite} | {default} |\n", key.name)
}

/// A key is described under the first table that has it.
fn keys(page: &mut String, table: &Table) -> std::fmt::Result {
    let listed = table.groups.iter().filter(|group| group.title.is_some());
    let listed = Vec::from_iter(listed.flat_map(|group| group.keys));
    let names = ticked(listed.iter().flat_map(|key| key.names()));
    writeln!(page, "\n### {}\n\nTakes {names}.", table.name)?;
    let new: String =
        listed.iter().map(|key| key_row(key)).filter(|it| !page.contains(it)).collect();
    if !new.is_empty() {
        write!(page, "\n| Key | Value | Meaning | Default |\n|---|---|---|---|\n{new}")?;
    }
    Ok(())
}

#[test]
fn the_reference_page_is_that_of_the_tables() {
    let found = fs::read_to_string(PAGE).unwrap();
    let mut page = found[..found.find(MARK).unwrap() + MARK.len()].to_owned();
    defaults(&mut page).unwrap();
    page.push_str("\n## Keys\n\nA key is described under the first request that takes it.\n");
    TABLES.iter().try_for_each(|table| keys(&mut page, table)).unwrap();
    if env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        return fs::write(PAGE, page).unwrap();
    }
    assert!(page == found, "{PAGE} is stale: run this test with INSTA_UPDATE=always");
}
