use asobi_formats::mines::{Contents, FileError, Reader, write_mbf, write_tatham};
use jirai_core::{Board, Cell, Grid, Layout, Limits, Position};
use proptest::prelude::*;

use crate::{fixture, read, read_layout, refusal, utf16};

#[test]
fn the_golden_fields_are_one_layout_and_are_written_the_same() {
    let [text, mbf, id] =
        [".txt", ".mbf", "-tatham.txt"].map(|end| fixture(&format!("mines/fields/beginner{end}")));
    let (layout, first) = read_layout(&id);
    assert_eq!([read_layout(text).0, read_layout(&mbf).0], [layout.clone(), layout.clone()]);
    assert_eq!(write_mbf(&layout).unwrap(), mbf);
    assert_eq!(write_tatham(&layout, first).unwrap().as_bytes(), id.trim_ascii());
}

#[test]
fn mbf_gives_a_column_and_then_a_row() {
    assert_eq!(read_layout([3, 2, 0, 2, 0, 1, 2, 0]).0.to_string(), "..*\n*..");
}

#[test]
fn a_text_field_reads_the_same_however_it_was_typed() {
    let layouts = [
        "-,*,.,.\r\n.,.,.,*\r\n,,,\r\n",
        "\"-\";\"*\";2;1\n1;1;2;*",
        "－＊．．\n．．．＊",
        "```text\n–*..\n…*\n```",
    ];
    for text in layouts {
        assert_eq!(read_layout(text).0.to_string(), "-*..\n...*", "{text}");
    }
    let position = Contents::Position("1F#/11?".parse().unwrap());
    assert_eq!(
        [read("１ｆ＃\n１１？"), read(utf16("1\tF\t#\r\n1\t1\t?"))],
        [position.clone(), position]
    );
}

#[test]
fn a_terminal_picture_brings_its_grid_and_total() {
    let picture = "3x2/1 hex, seed 3\n    1 2 3\n1 | . 1 #\n2 |  . 1 -\n     1 2 3\n";
    let position = Position::parse("01#/01-", Grid::Hex).unwrap().with_total(1);
    assert_eq!(read(picture), Contents::Position(position));
    let as_wrap = Reader::new().with_grid(Grid::Wrap).read(picture.as_bytes());
    assert!(matches!(as_wrap, Err(FileError::OtherGrid { .. })));
}

#[test]
fn a_mine_file_has_a_total_and_known_mines() {
    let position = Contents::Position("1X#/2F#".parse::<Position>().unwrap().with_total(3));
    for text in
        ["3x2x3\n1?H\n2FH\n", "\r\n3 X 2 X 3\r\n\r\n1 ? h\r\n2 f h", "3×2×3,,\n1,?,H\n2,F,H"]
    {
        assert_eq!(read(text), position, "{text}");
    }
}

#[test]
fn a_position_with_exploded_mines_is_not_taken_for_a_header() {
    for text in ["1X2X1\n#####", "1X1#\n####", "1X2#1"] {
        assert_eq!(read(text), Contents::Position(text.parse().unwrap()));
    }
}

#[test]
fn a_damaged_field_says_what_is_wrong() {
    let refusals = [
        refusal("a.txt", " \n"),
        refusal("a.txt", "*.\n\n.#"),
        refusal("a.txt", "#".repeat(61)),
        refusal("a.txt", [9, 9, 0, 2, 0, 0]),
        refusal("a.MBF", [9, 9]),
        refusal("a.abf", [9, 9, 0, 2, 0, 0]),
        refusal("a.mbf", [9, 9, 0, 1, 9, 0]),
        refusal("a.mbf", [9, 9, 0, 2, 1, 1, 1, 1]),
        refusal("a.mbf", [0, 9, 0, 0]),
        refusal("a.mine", "HH\nHH"),
        refusal("a.mine", "\n2x2x1\nHH\nH#"),
        refusal("a.mine", "2x2x1\nHH\nH"),
        refusal("a.mine", "2x3x1\nHH\nHH"),
        refusal("a.mine", "4000000000x9x1\nH"),
    ];
    insta::assert_snapshot!(refusals.join("\n"));
}

#[test]
fn a_form_refuses_a_field_that_it_has_no_room_for() {
    let wide = Layout::new(Board::new(256, 3, Grid::Square).unwrap(), []).unwrap();
    assert!(write_mbf(&wide).is_err() && write_tatham(&wide, None).is_ok());
    assert!(write_tatham(&wide, Some(Cell::new(768))).is_err());
    for layout in [Layout::parse("*.", Grid::Hex).unwrap(), "*.-".parse().unwrap()] {
        assert!(write_mbf(&layout).is_err() && write_tatham(&layout, None).is_err());
    }
}

proptest! {
    #[test]
    fn every_rectangle_survives_both_written_forms(width in 1..20_u32, height in 1..20_u32, bits: u128) {
        let board = Board::new(width, height, Grid::Square).unwrap();
        let mines = board.cells().filter(|cell| bits >> (cell.number() % 127) & 1 == 1);
        let (layout, first) = (Layout::new(board.clone(), mines).unwrap(), Some(board.centre()));
        prop_assert_eq!(read_layout(write_mbf(&layout).unwrap()), (layout.clone(), None));
        prop_assert_eq!(read_layout(write_tatham(&layout, first).unwrap()), (layout, first));
    }

    #[test]
    fn anything_is_read_within_the_limits_or_refused_in_one_line(
        text in "([0-9]{1,2}[xX][0-9]{1,2})?[-0-9xnamur:,#|*.HF?/ \n\u{1b}é×]{0,24}",
    ) {
        match Reader::new().read(text.as_bytes()) {
            Ok(contents) => prop_assert!(contents.board().cell_count() <= Limits::DEFAULT.cells()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn text_far_larger_than_any_field_is_refused_by_its_rows() {
    let refusal = |text: String| Reader::new().read(text.as_bytes()).unwrap_err().to_string();
    assert!(refusal("\n".repeat(100_000) + "###").contains("over 100000 lines"));
    assert!(refusal("#/".repeat(100_001)).contains("over 100000 lines"));
    assert!(
        refusal("##\n".to_owned() + &"＃".repeat(70_000)).contains("row 2 has over 65536 bytes")
    );
}
