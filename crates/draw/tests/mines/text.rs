use asobi_draw::Ink;
use asobi_draw::mines::{MinesText, Viewport};
use jirai_core::{Board, Cell, Grid, Position};

use crate::{lost_game, position};

#[test]
fn games_answers_and_odds_are_drawn_so() {
    let (square, hex) = (lost_game(Grid::Square), lost_game(Grid::Hex));
    let stuck = position("1#1/###/###", 2);
    let odds = stuck.odds().unwrap();
    let pictures = [
        MinesText::new(square.view()),
        MinesText::new(hex.view()),
        MinesText::new(square.layout().unwrap()),
        MinesText::new(&stuck).with_odds(&odds),
    ];
    insta::assert_snapshot!(pictures.map(|picture| picture.to_string()).join("\n"));
}

#[test]
fn only_ansi_ink_has_escapes() {
    let game = lost_game(Grid::Square);
    let has_escapes = |ink| MinesText::new(game.view()).with_ink(ink).to_string().contains('\x1b');
    assert_eq!([Ink::Plain, Ink::Ansi].map(has_escapes), [false, true]);
}

#[test]
fn a_click_lands_on_the_cell_that_is_drawn_there() {
    let windows = [(80, 24), (200, 60), (31, 9), (12, 8), (0, 0)];
    for (grid, (columns, lines)) in
        [Grid::Square, Grid::Hex].into_iter().flat_map(|g| windows.map(|w| (g, w)))
    {
        let position = Position::new(Board::new(23, 17, grid).unwrap());
        let mut viewport = Viewport::new(position.board(), columns, lines);
        for cell in (0..23 * 17).map(|step| Cell::new(step * 37 % (23 * 17))) {
            viewport.show(cell);
            let picture =
                MinesText::new(&position).with_viewport(&viewport).with_cursor(cell).to_string();
            let cursor = picture.lines().enumerate().find_map(|(line, text)| {
                Some((text.find(">#").or(text.find("[#"))? as u32, line as u32))
            });
            let (column, line) = cursor.expect("the cursor is in sight");
            assert_eq!([column, column + 1].map(|x| viewport.cell_at(x, line)), [Some(cell); 2]);
            assert!(columns == 0 || picture.lines().all(|text| text.len() as u32 <= columns));
            assert!(lines == 0 || picture.lines().count() as u32 <= lines);
        }
    }
}

#[test]
fn a_viewport_tells_where_there_is_more() {
    let position = Position::new(Board::new(120, 30, Grid::Square).unwrap());
    let mut viewport = Viewport::new(position.board(), 24, 8);
    let mut pictures = Vec::new();
    for (right, down) in [(0, 0), (95, 10), (i32::MAX, i32::MAX)] {
        viewport.scroll(right, down);
        pictures.push(MinesText::new(&position).with_viewport(&viewport).to_string());
    }
    insta::assert_snapshot!(pictures.join("\n"));
}
