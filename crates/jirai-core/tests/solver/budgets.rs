use jirai_core::{BestReason, DealOptions, Effort, Grade, Settings, SolveError, Tile};
use jirai_core::{Board, Budget, Cell, Dealer, GradeError, Grid, Layout, Position, Preset, Rule};
use seeded_rng::{Mulberry32, Stream};

use crate::samples::{allowing_guesses, opened, random_position, reveal};

#[test]
fn a_hundredth_of_the_default_covers_the_presets_over_thousands_of_seeds() {
    let budget = Budget::new(Budget::DEFAULT.units() / 100);
    for (&preset, seeds) in Preset::ALL.iter().zip([1000, 1000, 1000, 500, 500]) {
        let dealers = Grid::ALL.iter().map(|&grid| {
            let settings = Settings::builder().with_preset(preset).with_grid(grid).build().unwrap();
            (Dealer::new(&allowing_guesses(&settings)), settings.board().centre())
        });
        let mut dealers: Vec<_> = dealers.collect();
        for seed in 0..seeds {
            // Over half of the seeds are on the square grid.
            let (dealer, first) = &mut dealers[(seed as usize % 8).saturating_sub(4)];
            let layout = dealer.deal(seed, *first).unwrap().into_layout();
            layout.grade_within(*first, budget).unwrap();
            let mut position = opened(&layout, *first);
            loop {
                let odds = position.odds_within(budget).unwrap();
                let safe: Vec<Cell> = odds.chances().filter(|c| c.1 == 0.0).map(|c| c.0).collect();
                if safe.is_empty() {
                    break;
                }
                reveal(&mut position, &layout, &safe);
            }
            assert!(
                position.hint_within(budget).unwrap().is_none_or(|hint| hint.safe().is_empty())
            );
        }
    }
}

#[test]
fn a_small_budget_gives_the_right_answer_or_says_that_it_ran_out() {
    let mut ran_out = 0;
    for position in (0..300).map(random_position) {
        let Ok(odds) = position.odds() else { continue };
        let any_safe = odds.chances().any(|(_, chance)| chance == 0.0);
        for budget in [0, 30, 100, 300, 1000, 3000].map(Budget::new) {
            match position.odds_within(budget) {
                Err(SolveError::OutOfBudget { .. }) => ran_out += 1,
                found => assert_eq!(found.as_ref(), Ok(&odds)),
            }
            let hint = match position.hint_within(budget) {
                Err(SolveError::OutOfBudget { .. }) => continue,
                hint => hint.unwrap(),
            };
            assert_eq!(hint.as_ref().is_some_and(|hint| !hint.safe().is_empty()), any_safe);
            for hint in hint.iter() {
                assert!(hint.safe().iter().all(|&cell| odds.chance(cell) == Some(0.0)));
                assert!(hint.mines().iter().all(|&cell| odds.chance(cell) == Some(1.0)));
            }
        }
    }
    assert!(ran_out > 100);
}

#[test]
fn grading_says_when_it_runs_out() {
    let options = DealOptions::new().with_grade(Grade::Expert);
    let deal = Dealer::with_options(&Settings::default(), options).unwrap().deal(1, Cell::new(40));
    let grade = deal.unwrap().layout().grade_within(Cell::new(40), Budget::new(0));
    assert!(matches!(grade, Err(GradeError::OutOfBudget { .. })));
}

/// Clues on every other cell of every other row: one group, as wide as it is long.
fn lattice(side: u32) -> Position {
    let (board, random) = (Board::new(side, side, Grid::Square).unwrap(), &mut Mulberry32::new(1));
    let is_clue = |cell: &Cell| cell.number() / side % 2 == 1 && cell.number() % side % 2 == 1;
    let mines = board.cells().filter(|cell| !is_clue(cell) && random.below(2) == 0);
    let layout = Layout::new(board.clone(), mines).unwrap();
    let mut position = Position::new(board.clone()).with_total(layout.mine_count());
    for cell in board.cells().filter(is_clue) {
        position.set(cell, Tile::Open(layout.clue(cell).unwrap())).unwrap();
    }
    position
}

#[test]
fn a_hopeless_search_stops_but_does_not_hide_an_easy_hint() {
    let (mut position, budget) = (lattice(47), Budget::new(1 << 22));
    assert!(matches!(position.odds(), Err(SolveError::OutOfBudget { .. })));
    position.set(Cell::new(48), Tile::Open(0)).unwrap();
    assert_eq!(position.hint_within(budget).unwrap().unwrap().rule(), Rule::Count);
}

#[test]
fn the_best_cell_is_safe_whenever_a_hint_has_one_and_a_search_that_ran_out_is_told() {
    let (mut told, mut rescued) = (0, 0);
    for position in (0..300).map(random_position) {
        let Ok(whole) = position.best(Effort::Normal) else { continue };
        let odds = position.odds().unwrap();
        for budget in [0, 30, 300, 3000].map(Budget::new) {
            let best = position.best_within(Effort::Normal, budget).unwrap();
            let Some(best) = best.filter(|best| Some(*best) != whole) else { continue };
            assert!(best.is_out_of_budget(), "{position}");
            let hint = position.hint_within(budget).ok().flatten();
            let is_safe = best.reason() == BestReason::Safe;
            assert!(is_safe || hint.is_none_or(|hint| hint.safe().is_empty()), "{position}");
            assert!(!is_safe || odds.chance(best.cell()) == Some(0.0), "{position}");
            (told, rescued) = (told + 1, rescued + u32::from(is_safe));
        }
    }
    assert!(rescued > 50 && told > rescued + 50, "{told} {rescued}");
}
