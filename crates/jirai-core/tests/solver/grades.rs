use jirai_core::{Board, Cell, DealError, DealOptions, Dealer, Grade, GradeError, Grid, Layout};
use jirai_core::{Preset, Settings, Shape};
use seeded_rng::{Mulberry32, Stream};

use crate::oracle;
use crate::samples::{allowing_guesses, every_layout, random_layout, settings, settings_on};

#[track_caller]
pub(crate) fn checked_grade(layout: &Layout, first: Cell) -> Grade {
    let grade = layout.grade(first).unwrap();
    let grid = layout.board().grid();
    assert_eq!(grade, oracle::grade(layout, first), "{grid}, from {first}:\n{layout}");
    grade
}

#[test]
fn every_small_field_of_every_grid_has_the_oracles_grade() {
    for &grid in Grid::ALL {
        for (width, height) in [(1, 1), (1, 5), (5, 1), (2, 2), (2, 4), (4, 2), (3, 3), (4, 3)] {
            for layout in every_layout(&Board::new(width, height, grid).unwrap()) {
                // The largest size is started from a corner, an edge and the inside.
                let firsts = layout.board().cells().filter(|&cell| !layout.is_mine(cell));
                for first in
                    firsts.filter(|c| width * height < 12 || [0, 4, 6].contains(&c.number()))
                {
                    checked_grade(&layout, first);
                }
            }
        }
    }
}

#[test]
fn larger_fields_of_any_shape_have_the_oracles_grade() {
    let random = &mut Mulberry32::new(1);
    let mut seen = [0; 5];
    for _ in 0..6000 {
        let (width, height) = (3 + random.below(5), 3 + random.below(4));
        let layout = random_layout(random, width, height);
        let lowest =
            layout.board().cells().filter_map(|cell| Some((layout.clue(cell)?, cell))).min();
        if let Some((_, first)) = lowest {
            seen[checked_grade(&layout, first) as usize] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count >= 10), "some grade was hardly tested: {seen:?}");
}

#[test]
fn grading_needs_a_safe_first_cell() {
    let layout: Layout = "*..\n..-".parse().unwrap();
    assert!(matches!(layout.grade(Cell::new(0)), Err(GradeError::FirstIsMine { .. })));
    for outside in [5, 6, u32::MAX] {
        assert!(matches!(layout.grade(Cell::new(outside)), Err(GradeError::FirstOutside { .. })));
    }
}

fn graded(settings: &Settings, grade: Grade) -> Result<Dealer, DealError> {
    let settings = if grade == Grade::Guess { &allowing_guesses(settings) } else { settings };
    Dealer::with_options(settings, DealOptions::new().with_grade(grade))
}

#[test]
fn a_dealer_gives_exactly_the_grade_asked_for() {
    for &grade in Grade::ALL {
        for &grid in Grid::ALL {
            let settings = settings_on(grid, Shape::Rectangle, [7, 7, 12]);
            let mut dealer = graded(&settings, grade).unwrap();
            for seed in 0..4 {
                let deal = dealer.deal(seed, settings.board().centre()).unwrap();
                assert_eq!(checked_grade(deal.layout(), deal.first()), grade);
            }
        }
        for settings in Preset::ALL.iter().map(|&p| p.into()).chain([settings(30, 16, 170)]) {
            let mut dealer = graded(&settings, grade).unwrap();
            for seed in 0..10 {
                let deal = dealer.deal(seed, settings.board().centre()).unwrap();
                assert_eq!(deal.layout().grade(deal.first()), Ok(grade));
                assert_eq!(deal.layout().mine_count(), settings.mines());
            }
        }
    }
}

#[test]
fn past_the_classic_limits_only_hard_and_expert_are_refused() {
    let large = settings(100, 80, 1600);
    for &grade in Grade::ALL {
        match graded(&large, grade).and_then(|mut dealer| dealer.deal(1, Cell::new(0))) {
            Ok(deal) => assert_eq!(deal.layout().grade(deal.first()), Ok(grade)),
            Err(error) => assert!(matches!(error, DealError::TooLargeForGrade { .. })),
        }
        assert_eq!(graded(&large, grade).is_err(), matches!(grade, Grade::Hard | Grade::Expert));
    }
}

#[test]
fn a_grade_that_cannot_be_had_is_an_error() {
    let error =
        graded(&settings(9, 9, 1), Grade::Hard).unwrap().deal(1, Cell::new(40)).unwrap_err();
    let cure = "try another grade, seed, grid or number of mines";
    assert_eq!(error.to_string(), format!("no field of grade hard was found: {cure}"));

    let guess = DealOptions::new().with_grade(Grade::Guess);
    let error = Dealer::with_options(&Settings::default(), guess).unwrap_err();
    assert_eq!(error, DealError::GuessForbidden);
}
