//! Cruxes, and going through seeds for them and for a 3BV.

use jirai_core::{DealOptions, Dealer, Filter, Grade, Grid, SeekError, Shape};

use crate::oracle;
use crate::samples::{allowing_guesses, settings, settings_on};

#[test]
fn cruxes_are_the_moments_at_which_weaker_rules_are_stuck() {
    for &grade in Grade::ALL {
        let mut most = 0;
        for seed in 0..200 {
            let grid = Grid::ALL[seed as usize % 4];
            let settings = allowing_guesses(&settings_on(grid, Shape::Rectangle, [8, 7, 14]));
            let dealer = Dealer::with_options(&settings, DealOptions::new().with_grade(grade));
            let deal = dealer.unwrap().deal(seed, settings.usual_first()).unwrap();
            let (layout, first) = (deal.layout(), deal.first());
            let grading = layout.grading(first).unwrap();
            let expected = (grade, oracle::cruxes(layout, first));
            assert_eq!((grading.grade, grading.cruxes), expected, "{grid}\n{layout}");
            most = most.max(grading.cruxes);
        }
        assert_eq!(most > 1, !matches!(grade, Grade::Easy | Grade::Guess), "{grade}");
    }
}

#[test]
fn seeking_finds_the_first_seed_that_passes() {
    let settings = settings(8, 8, 12);
    let (mut dealer, first) = (Dealer::new(&settings), settings.usual_first());
    let filter = Filter::new().with_bbbv(15..=20).with_cruxes(2);
    let mut next = u32::MAX - 99;
    for seed in (0..400).map(|step| (u32::MAX - 99).wrapping_add(step)) {
        let deal = dealer.deal(seed, first).unwrap();
        if (15..=20).contains(&deal.layout().bbbv()) && oracle::cruxes(deal.layout(), first) >= 2 {
            assert_eq!(dealer.seek(next, first, filter), Ok(deal));
            next = seed.wrapping_add(1);
        }
    }
    assert!((1..=300).contains(&next), "the finds did not go on past the last seed");
}

#[test]
fn a_hopeless_search_tells_what_the_seeds_had() {
    let settings = settings(300, 300, 9000);
    let (mut dealer, first) = (Dealer::new(&settings), settings.usual_first());
    let bbbv = dealer.deal(1, first).unwrap().layout().bbbv();
    let error = dealer.seek(1, first, Filter::new().with_bbbv(1..=2)).unwrap_err();
    assert!(matches!(&error, SeekError::Bbbv { found, .. } if found.contains(&bbbv)), "{error}");
    let error = dealer.seek(1, first, Filter::new().with_cruxes(9999)).unwrap_err();
    assert!(matches!(error, SeekError::Cruxes { wanted: 9999, most: 0..9999, .. }), "{error}");

    let mut easy = Dealer::with_options(&settings, DealOptions::new().with_grade(Grade::Easy));
    let error = easy.as_mut().unwrap().seek(1, first, Filter::new().with_cruxes(1));
    assert!(matches!(error, Err(SeekError::NoCruxes { .. })));
    let outside = jirai_core::Cell::new(u32::MAX);
    assert!(matches!(dealer.seek(1, outside, Filter::new()), Err(SeekError::Deal(_))));
}
