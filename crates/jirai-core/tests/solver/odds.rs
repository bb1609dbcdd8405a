use jirai_core::{Board, Cell, Grid, Position, SolveError, Tile};

use crate::oracle::Facts;
use crate::samples::{allowing_guesses, every_position, position, random_position, settings};
use crate::samples::{opened, reveal};

#[track_caller]
fn assert_close(found: Option<f64>, expected: f64) {
    assert!((found.unwrap() - expected).abs() < 1e-9, "{found:?} is not {expected}");
}

#[track_caller]
fn assert_brute_force_agrees(position: &Position) {
    let layouts = Facts::of(position).layouts();
    let odds = match position.odds() {
        Err(SolveError::Contradiction { .. }) => return assert_eq!(layouts.count, 0, "{position}"),
        odds => odds.unwrap(),
    };
    for &(cell, mined) in &layouts.mined {
        let chance = odds.chance(cell);
        assert_close(chance, mined as f64 / layouts.count as f64);
        assert_eq!(
            [chance == Some(0.0), chance == Some(1.0)],
            [mined == 0, mined == layouts.count]
        );
    }
    for (cell, tile) in position.tiles().filter(|(_, tile)| !tile.is_covered()) {
        assert_eq!(odds.chance(cell), (tile == Tile::Mine).then_some(1.0));
    }
    let risky = layouts.mined.iter().filter(|(_, mined)| *mined < layouts.count);
    assert_eq!(odds.safest(), risky.min_by_key(|(_, mined)| *mined).map(|(cell, _)| *cell));
    assert!(layouts.count > 0);
}

#[test]
fn odds_equal_brute_force_on_every_small_position_of_every_grid() {
    for &grid in Grid::ALL {
        every_position(&Board::new(3, 3, grid).unwrap()).iter().for_each(assert_brute_force_agrees);
    }
}

#[test]
fn odds_equal_brute_force_on_larger_positions() {
    (0..2000).map(random_position).for_each(|position| assert_brute_force_agrees(&position));
}

#[test]
fn layouts_are_weighed_by_the_mines_that_they_leave_for_the_rest() {
    let odds = position("1#1/###/###").with_total(2).odds().unwrap();
    for (cell, sevenths) in [(1, 3), (4, 3), (3, 1), (5, 1), (6, 2), (7, 2), (8, 2)] {
        assert_close(odds.chance(Cell::new(cell)), f64::from(sevenths) / 7.0);
    }
    assert_eq!([0, 2, 9, u32::MAX].map(|cell| odds.chance(Cell::new(cell))), [None; 4]);
}

#[test]
fn odds_need_a_total() {
    assert_eq!(position("1#/##").odds(), Err(SolveError::NoTotal));
}

/// `pairs` times two 1s that share three cells, far apart on a million cells. Each pair holds one
/// mine in 3 ways, or two in 25.
fn scattered_pairs(pairs: u32, total: u32) -> Position {
    let mut position = Position::new(Board::new(1000, 1000, Grid::Square).unwrap());
    for corner in (0..pairs).map(|pair| 1001 + pair / 100 * 4000 + pair % 100 * 10) {
        position.set(Cell::new(corner), Tile::Open(1)).unwrap();
        position.set(Cell::new(corner + 2), Tile::Open(1)).unwrap();
    }
    position.with_total(total)
}

#[test]
fn thousands_of_groups_on_a_million_cells_match_the_closed_form() {
    for (pairs, total) in [(2000, 200_000), (2000, 2500), (1500, 979_500), (1, 500_000)] {
        let odds = scattered_pairs(pairs, total).odds().unwrap();
        // The weight of having `doubles` pairs with two mines, as a logarithm.
        let (n, inside) = (f64::from(pairs), f64::from(1_000_000 - 15 * pairs));
        let spare = f64::from(total - pairs);
        let fewest = (spare - inside).max(0.0) as u32;
        let mut weights = vec![(f64::from(fewest), 0.0_f64)];
        for doubles in (fewest..pairs.min(total - pairs)).map(f64::from) {
            let groups = (n - doubles) / (doubles + 1.0) * 25.0 / 3.0;
            let rest = (spare - doubles) / (inside - spare + doubles + 1.0);
            weights.push((doubles + 1.0, weights.last().unwrap().1 + (groups * rest).ln()));
        }
        let peak = weights.iter().map(|weight| weight.1).fold(f64::MIN, f64::max);
        let sum =
            |of: fn(f64) -> f64| weights.iter().map(|w| of(w.0) * (w.1 - peak).exp()).sum::<f64>();
        let doubles = sum(|doubles| doubles) / sum(|_| 1.0);
        assert_close(odds.chance(Cell::new(0)), doubles / n / 5.0);
        assert_close(odds.chance(Cell::new(1002)), (1.0 - doubles / n) / 3.0);
        assert_close(odds.chance(Cell::new(999_999)), (spare - doubles) / inside);
    }
}

#[test]
fn one_group_with_more_assignments_than_a_float_can_count_is_exact() {
    // Every column of three holds one mine, above or below the clue: 2 to the 1,502 ways.
    let covered = "#".repeat(1502);
    let row = format!("{covered}/2{}2/{covered}", "3".repeat(1500));
    let odds = position(&row).with_total(1502).odds().unwrap();
    assert_close(odds.chance(Cell::new(2)), 0.5);
    assert!((odds.chances().map(|(_, chance)| chance).sum::<f64>() - 1502.0).abs() < 1e-6);
}

#[test]
fn on_a_large_game_odds_fit_every_clue_and_the_total() {
    let settings = allowing_guesses(&settings(120, 120, 3000));
    let deal = settings.deal(settings.board().centre()).unwrap();
    let (layout, board) = (deal.layout(), settings.board());
    let mut position = opened(layout, deal.first());
    let zeros: Vec<Cell> = board.cells().filter(|&cell| layout.clue(cell) == Some(0)).collect();
    reveal(&mut position, layout, &zeros[..zeros.len() / 2]);
    let odds = position.odds().unwrap();
    assert!((odds.chances().map(|(_, chance)| chance).sum::<f64>() - 3000.0).abs() < 1e-6);
    for (cell, tile) in position.tiles() {
        if let Tile::Open(clue) = tile {
            assert_close(
                Some(board.neighbours(cell).filter_map(|c| odds.chance(c)).sum()),
                clue.into(),
            );
        }
    }
}
