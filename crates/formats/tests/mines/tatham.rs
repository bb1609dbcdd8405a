use asobi_formats::mines::write_tatham;
use jirai_core::{Cell, Game, Grade, Move, Status};

use crate::{fixture, read_layout, refusal};

#[test]
fn an_id_reads_the_same_masked_or_not() {
    let ids = [
        "9x9:7,8,mc0d6254bc6da9d1f40490",
        "9x9:7,8,u24001100200082a008000",
        "9x9n10a:7,8,24001100200082a008000",
        "https://example.org/mines.html#9x9n10:7,8,mc0d6254bc6da9d1f40490",
        "9n10X0Y0:7,8,mc0d6254bc6da9d1f40490",
        "At 10:30 I got [this](https://example.org/mines.html#9x9%3A7%2C8%2Cmc0d6254bc6da9d1f40490).",
        "Game ID:\n```\n<9x9:7,8,mc0d6254bc6da9d1f40490>\n```\nGood luck",
        "name,id,grade\nfirst,9x9:7,8,mc0d6254bc6da9d1f40490,easy",
        "9x9 : 7, 8, mc0d6254\nbc6da9d1f\n40490",
        "\u{feff} \"9X9:7,8,MC0D6254BC6\r\nDA9D1F40490\"\r\n",
    ];
    for id in ids {
        let (layout, first) = read_layout(id);
        assert!(
            layout.mines().map(Cell::number).eq([2, 5, 19, 23, 34, 48, 54, 56, 58, 68]),
            "{id}"
        );
        assert_eq!(first, Some(Cell::new(79)));
    }
    assert_eq!(read_layout("9x9:u24001100200082a008000").1, None);
}

#[test]
fn a_bad_id_says_what_is_wrong() {
    let ids = [
        "9x9#123",
        "9x9n10#123",
        "9x9#any words",
        "https://example.org/mines.html#9x9%23123",
        "9x9:r10,u,0123abc",
        "9x9n10",
        "9x9nn:u0",
        "9x9:7,8,mc0d6",
        "9x9:7,8,u2400110020008za008000",
        "9x9:9,8,u24001100200082a008000",
        "9x9n11:u24001100200082a008000",
        "2x2:u8\n2x2:u4",
        "99999999999x9:u0",
    ];
    insta::assert_snapshot!(ids.map(|id| refusal("-", id)).join("\n"));
}

#[test]
fn hints_alone_clear_the_fields_that_tatham_s_mines_dealt() {
    let ids = String::from_utf8(fixture("reference/tatham-mines.txt")).unwrap();
    let ids: Vec<_> = ids.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(ids.len(), 200);
    for id in ids {
        let (layout, first) = read_layout(id);
        assert_eq!(write_tatham(&layout, first).unwrap(), id);
        assert_ne!(layout.grade(first.unwrap()).unwrap(), Grade::Guess, "{id}");
        let mut game = Game::from_layout(layout).after(Move::Reveal(first.unwrap())).unwrap();
        while game.status() == Status::Playing {
            let hint = game.hint().unwrap().unwrap();
            assert!(!hint.safe().is_empty(), "{id}");
            for &cell in hint.safe() {
                // An earlier cell's flood may have opened this one.
                game.play(Move::Reveal(cell)).ok();
            }
        }
        assert_eq!(game.status(), Status::Won, "{id}");
    }
}
