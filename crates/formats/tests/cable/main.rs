//! Cable's level files.
#![cfg(all(feature = "cable", feature = "yaml", feature = "toon"))]

mod errors;
mod other_keys;

use std::{fs, path::Path};

use asobi_formats::{Syntax, cable::Level};
use cable_core::{Board, Cable, Cell, End, Endpoint, Piece, Rotation, Settings, Side, Tile};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/cable");
    fs::read_to_string(folder.join(name)).unwrap()
}

#[track_caller]
fn read(text: &str) -> Level {
    Level::read(text.as_bytes(), None).unwrap()
}

fn any_board() -> impl Strategy<Value = Board> {
    let tile =
        (select(Piece::ALL), select(Rotation::ALL)).prop_map(|(piece, by)| Tile::new(piece, by));
    let port = (0..60u32, 0..60u32, select(Side::ALL));
    (prop::collection::vec(tile, 25), 1..=5u32, 1..=5u32, prop::array::uniform4(port)).prop_map(
        |(tiles, rows, cols, ports)| {
            let grid: Vec<_> = tiles.chunks(cols as usize).take(rows as usize).collect();
            let mut board = Board::from_rows(&grid).unwrap();
            for (index, (row, col, side)) in ports.into_iter().enumerate() {
                let at = Endpoint::new(Cell::new(1 + row % rows, 1 + col % cols), side);
                board.set_endpoint(Cable::ALL[index / 2], End::ALL[index % 2], at).unwrap();
            }
            board
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn every_level_round_trips(board in any_board(), name in "\\PC{0,12}|[-0-9 .:,#\"\\[\\]]{0,5}") {
        let level = Level::new(board).with_key("name", name.as_str().into()).unwrap();
        for &syntax in Syntax::ALL {
            for text in [level.write(syntax).unwrap(), level.write_pretty(syntax).unwrap()] {
                prop_assert_eq!(&read(&text), &level, "{}", text);
            }
        }
    }
}

#[test]
fn the_examples_are_one_level_in_three_syntaxes_and_write_back_the_same() {
    for stem in ["demo", "easy", "hard", "expert"] {
        let level = read(&fixture(&format!("levels/{stem}.json")));
        for &syntax in Syntax::ALL {
            let text = fixture(&format!("levels/{stem}.{syntax}"));
            assert_eq!(read(&text), level);
            assert_eq!(level.write_pretty(syntax).unwrap(), text);
        }
    }
}

#[test]
fn the_reference_toon_library_and_we_agree() {
    let level = read(&fixture("toon-reference/level.json"));
    assert_eq!(level.other_keys().iter().len(), 12);
    for form in ["table", "tabs", "rows"] {
        assert_eq!(read(&fixture(&format!("toon-reference/{form}.toon"))), level, "{form}");
    }
    assert_eq!(level.write(Syntax::Toon).unwrap().trim_end(), fixture("toon-reference/table.toon"));
    assert_eq!(read(&level.write(Syntax::Yaml).unwrap()), level);
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    for &syntax in Syntax::ALL {
        let text = fixture(&format!("levels/easy.{syntax}"));
        let utf16 = |order: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
        };
        let retyped = [
            format!("\u{feff}{text}"),
            text.replace('\n', "\r\n"),
            format!("\n\n{}", text.replace('\n', "\n\n")),
            text.replace("red-", "RED-")
                .replace("bottom", "Bottom")
                .replace("pieceType", "PieceType"),
            text.replace("270", "-90").replace("180", "540"),
            text.replace("90", "\"90\""),
        ];
        let encoded = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        for bytes in retyped.map(String::into_bytes).into_iter().chain(encoded) {
            assert_ne!(bytes, text.as_bytes());
            for given in [Some(syntax), None] {
                assert_eq!(Level::read(&bytes, given), Ok(read(&text)));
            }
        }
    }
}

#[test]
fn hand_written_yaml_may_have_comments_and_anchors_and_leave_defaults_out() {
    let level = read(
        "# The first lesson
cells:
  - [&across {pieceType: red-straight, rotation: 90}, &up {pieceType: Blue-Straight}]
  - [{<<: *across, rotation: 0}, {<<: *up, rotation: 450}]  # turned a bit far
  - [*across, *up]
redEntry: &entry {row: 3, col: 1, side: bottom}
redExit: {row: 1, col: 1, side: top}
blueEntry: {<<: *entry, col: 2}
blueExit: {row: 1, col: 2, side: TOP}
",
    );
    assert_eq!(level, Level::new(Board::demo()));
}

#[test]
fn a_table_reads_in_any_order_and_needs_no_size() {
    let text = fixture("levels/demo.toon");
    let mut lines: Vec<_> = text.lines().skip(2).collect();
    lines[1..7].reverse();
    assert_eq!(read(&lines.join("\n")), read(&text));
}

#[test]
fn an_origin_of_another_kind_is_kept_as_another_key() {
    let level = read(&(fixture("levels/demo.yaml") + "origin: my notebook\n"));
    assert!(level.write(Syntax::Yaml).unwrap().ends_with("origin: my notebook\n"));
    let generated = level.with_board(Settings::new(2, 2).unwrap().generate());
    assert_eq!(read(&generated.write(Syntax::Json).unwrap()), generated);
    assert!(generated.with_key("Red_Entry", "here".into()).is_err());
}

#[test]
fn a_level_that_is_indented_as_a_whole_reads_the_same() {
    for extension in ["json", "yaml", "toon"] {
        let clean = fixture(&format!("levels/demo.{extension}"));
        let indented: String = clean.lines().map(|line| format!("     {line}\n")).collect();
        assert_eq!(read(&indented), read(&clean), "{extension}");
    }
}
