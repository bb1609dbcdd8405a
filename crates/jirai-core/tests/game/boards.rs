use jirai_core::{
    Board, Cell, Date, Grid, Limits, Point, Preset, Settings, SettingsBuilder, Shape, daily_seed,
};

use crate::numbers;

fn sized(width: u32, height: u32) -> SettingsBuilder {
    Settings::builder().with_width(width).with_height(height)
}

fn assorted_boards() -> Vec<Board> {
    let sizes = [(1, 1), (1, 4), (2, 2), (3, 2), (3, 3), (7, 5)];
    let mut boards = Vec::new();
    for &grid in Grid::ALL {
        for (width, height) in sizes {
            boards.push(Board::new(width, height, grid).unwrap());
            boards
                .push(Board::from_fn(width, height, grid, |cell| cell.number() % 3 != 1).unwrap());
        }
    }
    boards
}

/// By distance, where the engine goes by steps.
fn touch(board: &Board, a: Cell, b: Cell) -> bool {
    let ((row_a, col_a), (row_b, col_b)) = (board.row_col(a).unwrap(), board.row_col(b).unwrap());
    let (down, across) = (row_a.abs_diff(row_b), col_a.abs_diff(col_b));
    let around = |gap: u32, side: u32| gap.min(side - gap);
    match board.grid() {
        Grid::Orthogonal => down + across == 1,
        Grid::Hex => down.max(across).max((row_a + col_a).abs_diff(row_b + col_b)) == 1,
        Grid::Wrap => around(down, board.height()).max(around(across, board.width())) == 1,
        _ => down.max(across) == 1,
    }
}

#[test]
fn neighbours_are_the_cells_that_touch_once_each_and_ascending() {
    for board in assorted_boards() {
        for cell in board.cells() {
            let touching = board.cells().filter(|&other| touch(&board, cell, other));
            assert_eq!(numbers(board.neighbours(cell)), numbers(touching), "{board:?} {cell}");
        }
    }
}

#[test]
fn a_point_inside_an_outline_finds_its_cell() {
    for board in assorted_boards() {
        let bounds = board.bounds();
        for cell in board.cells() {
            let middle = board.middle(cell).unwrap();
            for corner in board.outline(cell) {
                let near = |from: f64, to: f64| from + (to - from) * 0.99;
                let point = Point { x: near(middle.x, corner.x), y: near(middle.y, corner.y) };
                assert_eq!(board.cell_at(point), Some(cell));
                assert!((bounds.min.x..bounds.max.x).contains(&point.x));
                assert!((bounds.min.y..bounds.max.y).contains(&point.y));
            }
        }
    }
}

#[test]
fn what_is_off_the_board_has_no_place() {
    for board in assorted_boards() {
        for cell in [board.cell_count(), u32::MAX].map(Cell::new) {
            assert_eq!((board.neighbours(cell).len(), board.outline(cell).count()), (0, 0));
            assert_eq!((board.middle(cell), board.row_col(cell)), (None, None));
        }
        for far in [-0.01, 99.0, f64::NAN, f64::INFINITY, f64::MIN] {
            assert_eq!(board.cell_at(Point { x: far, y: 0.5 }), None);
            assert_eq!(board.cell_at(Point { x: 0.5, y: far }), None);
        }
    }
}

#[test]
fn every_named_shape_holds_its_centre() {
    for &shape in Shape::ALL {
        for grid in [Grid::Square, Grid::Hex] {
            for (width, height) in (9..=24).flat_map(|width| (9..=24).map(move |h| (width, h))) {
                let settings =
                    sized(width, height).with_grid(grid).with_shape(shape).build().unwrap();
                assert!(settings.board().contains(settings.board().centre()), "{settings:?}");
            }
        }
    }
}

#[test]
fn impossible_settings_say_what_to_change() {
    let refusals = [
        sized(2, 9),
        sized(61, 9),
        sized(49, 49),
        sized(u32::MAX, u32::MAX),
        sized(8, 9).with_shape(Shape::Heart),
        sized(9, 9).with_shape(Shape::Star).with_grid(Grid::Wrap),
        sized(9, 9).with_mines(0),
        sized(9, 9).with_mines(81),
        sized(9, 9).with_shape(Shape::Star).with_mines(60),
    ];
    insta::assert_snapshot!(refusals.map(|bad| bad.build().unwrap_err().to_string()).join("\n"));
}

#[test]
fn the_limits_are_inclusive_and_can_be_raised() {
    assert!(sized(60, 40).build().is_ok() && sized(3, 3).with_mines(8).build().is_ok());
    assert!(sized(4096, 4096).build_within(Limits::LARGE).is_ok());
    let boundless = Limits::LARGE.with_side(u32::MAX).with_cells(u32::MAX);
    assert!(sized(4097, 3).build_within(boundless).is_err());
}

#[test]
fn presets_and_names_are_fixed() {
    let presets = ["beginner", "Intermediate", " EXPERT\n", "wide", "tall"].map(|name| {
        let settings = Settings::from(name.parse::<Preset>().unwrap());
        (settings.width(), settings.height(), settings.mines())
    });
    assert_eq!(presets, [(9, 9, 10), (16, 16, 40), (30, 16, 99), (21, 9, 24), (9, 21, 24)]);
    let error = "hexx".parse::<Grid>().unwrap_err().to_string();
    assert_eq!(error, r#"unknown grid "hexx": use one of square, orthogonal, hex, wrap"#);
}

#[test]
fn a_day_and_a_grid_decide_the_daily_field() {
    let date = Date::new(2026, 3, 4).unwrap();
    assert_eq!(daily_seed(date, Grid::Square), 3_265_688_823);
    let hex = Settings::builder().with_grid(Grid::Hex).with_seed(2_365_695_861);
    assert_eq!(Settings::daily(date, Grid::Hex), hex.build().unwrap());
}
