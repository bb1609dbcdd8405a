use jirai_core::{Board, BoardError, Cell, Grid, Layout, Position, Tile};
use proptest::prelude::*;

use crate::numbers;

#[test]
fn a_layout_reads_the_same_however_it_is_typed() {
    let clean: Layout = "-*.\n..*".parse().unwrap();
    assert_eq!(numbers(clean.mines()), [1, 5]);
    for text in
        ["\u{feff}- * .\r\n\r\n. . *\r\n", "\n-*2/12*", "-*.\r..*", "\t-*.\n\u{3000}..*\n\n"]
    {
        assert_eq!(text.parse().as_ref(), Ok(&clean), "{text:?}");
    }
    assert_eq!(clean.to_string(), "-*.\n..*");
}

#[test]
fn a_position_has_a_symbol_for_each_tile() {
    let position: Position = "08#/f?x/---".parse().unwrap();
    let tiles: Vec<_> = position.tiles().map(|(_, tile)| tile).collect();
    use Tile::{Covered, Flag, Mine, Open, Question};
    assert_eq!(tiles, [Open(0), Open(8), Covered, Flag, Question, Mine]);
    assert_eq!(position.to_string(), "08#\nF?X\n---");
}

#[test]
fn a_bad_field_is_told_with_its_line() {
    let (wide, tall) = ("#".repeat(4097), "#\n".repeat(4097));
    let positions = ["", " \n/", "--/--", "##\n\n#9", "##\n###", "#\u{1b}", &wide, &tall];
    let mut errors =
        positions.map(|text| text.parse::<Position>().unwrap_err().to_string()).to_vec();
    errors.push("*.\n.#".parse::<Layout>().unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn nothing_can_be_put_where_it_cannot_be() {
    let board = Board::from_fn(2, 2, Grid::Square, |cell| cell.number() > 0).unwrap();
    let lay = |mines: [u32; 2]| Layout::new(board.clone(), mines.map(Cell::new));
    assert!(matches!(lay([1, 0]), Err(BoardError::Outside { .. })));
    assert!(matches!(lay([1, 1]), Err(BoardError::Twice { .. })));
    let mut position = Position::new(board.clone());
    assert!(matches!(position.set(Cell::new(4), Tile::Flag), Err(BoardError::Outside { .. })));
    assert!(matches!(position.set(Cell::new(1), Tile::Open(9)), Err(BoardError::Clue { .. })));
    assert_eq!(position, Position::new(board));
}

#[test]
fn bbbv_counts_regions_of_zeros_and_lone_clues() {
    let bbbv = |text, grid| Layout::parse(text, grid).unwrap().bbbv();
    assert_eq!(bbbv(".../.*./...", Grid::Square), 8);
    assert_eq!(bbbv(".../.*./...", Grid::Orthogonal), 4);
    assert_eq!(bbbv("...*...", Grid::Square), 2);
    assert_eq!(bbbv("...*...", Grid::Wrap), 1);
    assert_eq!(bbbv("..-.*.", Grid::Square), 3);
}

proptest! {
    #[test]
    fn any_text_is_read_or_refused_and_what_is_read_is_written_back(text in "[-*.#FfX?0-9 /\r\né]{0,12}") {
        if let Ok(layout) = text.parse::<Layout>() {
            prop_assert_eq!(layout.to_string().parse(), Ok(layout));
        }
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
