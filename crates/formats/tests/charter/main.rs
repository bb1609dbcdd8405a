//! Charter's files.
#![cfg(all(feature = "charter", feature = "yaml", feature = "toon"))]

use std::{fs, path::Path};

use asobi_formats::{Syntax, charter::*};
use charter_core::{Pool, Seat, deal};

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/charter");
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn the_recorded_files_are_read_and_written_in_every_syntax() {
    let example = deal("black-wreck", 4).unwrap();
    for &syntax in Syntax::ALL {
        let (pool, table) =
            (fixture(&format!("pool.{syntax}")), fixture(&format!("example.{syntax}")));
        assert_eq!(read_pool(pool.as_bytes(), None), Ok(Pool::default()));
        assert_eq!(write_pool(Pool::built_in(), syntax), Ok(pool));
        assert_eq!(read_deal(table.as_bytes(), None).as_ref(), Ok(&example));
        assert_eq!(write_deal(&example, syntax), Ok(table));
        let (view, file) =
            (example.view(Seat::new(3).unwrap()).unwrap(), fixture(&format!("view.{syntax}")));
        assert_eq!(read_view(file.as_bytes(), None).as_ref(), Ok(&view));
        assert_eq!(write_view(&view, syntax), Ok(file));
    }
}

#[test]
fn a_seed_that_looks_like_something_else_survives() {
    for seed in
        ["1", "007", "1e3", "1.50", "null", "true", "~", " a: #b ", "a\r\nb\n", "x[1]:", "\0"]
    {
        let table = deal(seed, 5).unwrap();
        for &syntax in Syntax::ALL {
            let file = write_deal(&table, syntax).unwrap();
            assert_eq!(read_deal(file.as_bytes(), None).as_ref(), Ok(&table), "{seed:?} {syntax}");
        }
    }
}

#[test]
fn a_view_reads_back_but_not_as_a_deal() {
    let view = deal("spring tide", 4).unwrap().views().last().unwrap();
    for &syntax in Syntax::ALL {
        let file = write_view(&view, syntax).unwrap();
        assert_eq!(read_view(file.as_bytes(), None).as_ref(), Ok(&view));
        let error = read_deal(file.as_bytes(), None).unwrap_err();
        assert_eq!(error.to_string(), "this is one seat's view, and the whole deal is needed");
    }
}

#[test]
fn a_pool_may_be_a_bare_list_with_anchors_and_numbers_for_ids() {
    let mut yaml = "- {ID: 0, Name: 1666, settings: &vote [{id: yes, name: Aye}, \
                    {id: no, name: Nay}, {id: later, name: Later}], note: ours}\n"
        .to_owned();
    for number in 1..10 {
        yaml += &format!("- {{id: {number}, name: Motion {number}, settings: *vote}}\n");
    }
    let pool = read_pool(yaml.as_bytes(), None).unwrap();
    assert_eq!(pool.clauses()[0].name(), "1666");
    assert_eq!(pool.clauses()[9].setting("no").unwrap().name(), "Nay");
}

#[test]
fn a_bad_pool_is_told_with_its_place() {
    let pool = fixture("pool.yaml");
    let nine_clauses = &pool[pool.find("- id: cannon").unwrap()..];
    let errors = [
        ("id: rum", "id: bell"),
        ("id: tavern", "id: chapel"),
        ("id: tavern", "id: the tavern"),
        ("  - id: tavern\n    name: The tavern, to ring last orders\n", ""),
        ("name: Who takes the blame", "name:"),
        ("name: Who takes the blame", "nam: Who"),
        (nine_clauses, ""),
    ]
    .map(|(from, to)| read_pool(pool.replace(from, to).as_bytes(), None).unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn a_name_is_neither_cut_at_its_comma_nor_rewritten() {
    let name_of = |name: &str| {
        let tavern = "- id: tavern\n    name: The tavern, to ring last orders";
        let pool = fixture("pool.yaml").replace(tavern, &format!("- {{id: tavern, name: {name}}}"));
        let pool = read_pool(pool.as_bytes(), None).map_err(|error| error.to_string())?;
        Ok::<_, String>(pool.clauses()[0].setting("tavern").unwrap().name().to_owned())
    };
    for name in ["+5", "0x1F", "0o17", "-0", "True", "12"] {
        assert_eq!(name_of(name).as_deref(), Ok(name));
    }
    assert_eq!(name_of("'Ale, ho', note: ").as_deref(), Ok("Ale, ho"));
    for name in ["The tavern, to ring last orders", "1,000"] {
        assert!(name_of(name).unwrap_err().ends_with("quote the whole text"), "{name}");
    }
}
