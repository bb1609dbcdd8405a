//! The figures of fields and games, against their definitions.

use std::collections::BTreeSet;

use jirai_core::{ByButton, Cell, Clicks, Game, Grid, Layout, Move, Settings};

type Cells = BTreeSet<Cell>;

/// The connected groups of the cells that are `wanted`.
fn groups(layout: &Layout, wanted: impl Fn(Cell) -> bool) -> Vec<Cells> {
    let mut groups: Vec<Cells> = Vec::new();
    for cell in layout.board().cells().filter(|&cell| wanted(cell)) {
        let touches =
            |group: &mut Cells| layout.board().neighbours(cell).any(|it| group.contains(&it));
        let joined = groups.extract_if(.., touches).flatten().chain([cell]).collect();
        groups.push(joined);
    }
    groups
}

fn is_lone(layout: &Layout, cell: Cell) -> bool {
    layout.clue(cell) > Some(0)
        && layout.board().neighbours(cell).all(|it| layout.clue(it) != Some(0))
}

fn zini(layout: &Layout, is_human: bool) -> u32 {
    let board = layout.board();
    let openings = groups(layout, |cell| layout.clue(cell) == Some(0));
    let lone = board.cells().filter(|&cell| is_lone(layout, cell)).map(|cell| Cells::from([cell]));
    let units: Vec<Cells> = openings.iter().cloned().chain(lone).collect();
    let mut cells: Vec<Cell> = board.cells().collect();
    cells.sort_by_key(|&cell| board.row_col(cell).map(|(row, col)| (col, row)));
    let open = |done: &mut Cells, cell: Cell| {
        let zeros = openings.iter().filter(|opening| opening.contains(&cell)).flatten();
        done.extend(zeros.flat_map(|&zero| board.neighbours(zero)).chain([cell]));
    };
    let (mut done, mut clicks) = (Cells::new(), 0);
    for zero in openings.iter().flatten().filter(|_| is_human) {
        clicks += u32::from(!done.contains(zero));
        open(&mut done, *zero);
    }
    loop {
        let undone =
            |cell: Cell| board.neighbours(cell).chain([cell]).filter(|it| !done.contains(it));
        let cost =
            |cell| 1 + undone(cell).filter(|&it| it == cell || layout.is_mine(it)).count() as i32;
        let gain = |cell| {
            units.iter().filter(|unit| undone(cell).any(|it| unit.contains(&it))).count() as i32
                - cost(cell)
        };
        let clues = cells
            .iter()
            .filter(|&&it| layout.clue(it) > Some(0) && (!is_human || done.contains(&it)));
        let is_unit =
            |cell: &&Cell| !done.contains(cell) && units.iter().any(|unit| unit.contains(cell));
        let opened: Vec<Cell> =
            match (clues.min_by_key(|&&cell| -gain(cell)), cells.iter().find(is_unit)) {
                (_, None) => return clicks,
                (Some(&clue), _) if gain(clue) >= 0 => {
                    clicks += cost(clue) as u32;
                    undone(clue).collect()
                }
                (_, Some(&cell)) => {
                    clicks += 1;
                    vec![cell]
                }
            };
        opened.into_iter().for_each(|cell| open(&mut done, cell));
    }
}

#[test]
fn a_layout_has_the_figures_of_their_definitions_on_every_grid() {
    for (seed, &grid) in (0..40).zip(Grid::ALL.iter().cycle()) {
        let settings = Settings::builder().with_width(8).with_height(6).with_mines(3 + seed / 4);
        let settings =
            settings.with_grid(grid).with_no_guess(false).with_seed(seed).build().unwrap();
        let layout = &settings.deal(Cell::new(0)).unwrap().into_layout();
        let found = layout.figures();
        let openings = groups(layout, |cell| layout.clue(cell) == Some(0)).len() as u32;
        let islands = groups(layout, |cell| is_lone(layout, cell)).len() as u32;
        assert_eq!(
            [found.bbbv, found.openings, found.islands, found.zini, found.human_zini],
            [layout.bbbv(), openings, islands, zini(layout, false), zini(layout, true)],
            "{grid}\n{layout}"
        );
    }
}

#[test]
fn a_game_tells_where_its_clicks_and_its_time_went() {
    let mut game = Game::from_layout("*..*/..../...*".parse().unwrap());
    let [reveal, mark, chord] =
        [Move::Reveal, Move::Mark, Move::Chord].map(|kind| move |at| kind(Cell::new(at)));
    for played in [reveal(8), mark(0), mark(11), mark(7), chord(5)] {
        game.play(played).unwrap();
    }
    let by_button = |lefts, rights, doubles| ByButton { lefts, rights, doubles };
    let untimed = game.figures(None).unwrap();
    assert_eq!((untimed.layout.bbbv, untimed.solved_bbbv, untimed.unused_flags), (4, 3, 1));
    assert_eq!((untimed.clicks, untimed.wasted), (by_button(1, 3, 1), by_button(0, 1, 0)));
    assert_eq!([untimed.ioe, untimed.correctness, untimed.throughput], [0.6, 0.8, 0.75].map(Some));
    assert_eq!([untimed.seconds, untimed.rqp, untimed.stnb], [None; 3]);

    let mut clicks = Clicks::default();
    (clicks.counts, clicks.seconds) = (by_button(4, 3, 3), 10.0);
    clicks.times = vec![0.0, 1.0, 5.0, 7.0];
    assert_eq!(game.figures(Some(&clicks)), None, "a move has no time");
    clicks.times.push(10.0);
    let timed = game.figures(Some(&clicks)).unwrap();
    assert_eq!(timed.wasted, by_button(3, 1, 2));
    assert_eq!(
        [timed.bbbv_per_second, timed.ioe, timed.rqp, timed.stnb],
        [0.3, 0.3, 100.0 / 3.0, 0.0].map(Some)
    );
    assert!((timed.qg.unwrap() - 16.7062).abs() < 1e-4);
    assert_eq!(timed.seconds_before, Some(ByButton { lefts: 0.0, rights: 7.0, doubles: 3.0 }));
    let pauses = timed.pauses.iter().map(|pause| (pause.move_number, pause.seconds));
    assert!(pauses.eq([(3, 4.0), (5, 3.0), (4, 2.0)]));
}
