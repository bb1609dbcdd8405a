//! Pencil puzzles, as people bring them.

use asobi_formats::mines::{Contents, Reader};
use jirai_core::Grid;

use crate::{fixture, read, refusal};

fn puzzle(file: impl AsRef<[u8]>) -> Result<String, String> {
    match Reader::new().for_pencil().read(file.as_ref()).map_err(|error| error.to_string())? {
        Contents::Position(seen) => Ok(format!("{seen} {:?}", seen.total()).replace('\n', "/")),
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_blank_reads_the_same() {
    let dots = String::from_utf8(fixture("mines/brought/paper-dots.txt")).unwrap();
    let link = fixture("mines/brought/paper-link.txt");
    let sheet = ",,2,,1\n3,,4,,\n,,3,,\n,4,,3,1\n,2,,,";
    let texts = ["-", "#", "?", "_", "."].map(|blank| dots.replace('.', blank).into_bytes());
    for file in texts.into_iter().chain([link.clone(), sheet.into()]) {
        assert_eq!(puzzle(file).as_deref(), Ok("##2#1/3#4##/##3##/#4#31/#2### None"));
    }
    assert_eq!(read(link), read(dots.replace('.', "#")));
}

#[test]
fn a_first_line_gives_rows_columns_and_mines() {
    let janko = fixture("mines/brought/paper-dashes.txt");
    assert_eq!(puzzle(&janko).as_deref(), Ok("##11##/####4#/#1###1/3##2#1/##21## Some(8)"));
    assert!(refusal("-", janko).contains("the dashes are probably blanks"));
}

#[test]
fn our_own_signs_keep_their_meaning() {
    assert_eq!(puzzle("-1#/#0#").as_deref(), Ok("-1#/#0# None"));
    let picture = "3x2 wrap, seed 1, on paper\n    1 2 3\n1 | # 1 #\n2 | # # 1";
    assert_eq!(
        Reader::new().for_pencil().read(picture.as_bytes()).unwrap().board().grid(),
        Grid::Wrap
    );
    assert!(puzzle("1.#/###").unwrap_err().contains("'.=0' or '.=covered'"));
}

#[test]
fn a_damaged_address_says_what_is_wrong() {
    assert_eq!(puzzle("See http://pzv.jp/p.html?mines/3/1/1.g.").as_deref(), Ok("1-# None"));
    for (end, cause) in [
        ("3/3/1g", "2 of 9 cells"),
        ("2/1/111", "over 2x1"),
        ("2/1/a1", "'a' is no clue"),
        ("x", "COLUMNS"),
    ] {
        let error = puzzle(format!("https://puzz.link/p?mines/{end}")).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
