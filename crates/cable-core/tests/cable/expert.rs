//! What an expert level promises, by the slow oracle.

use std::collections::BTreeSet;

use cable_core::{Board, Budget, Cable, Cell, Difficulty, Routings, Settings};

use crate::{generated, oracle};

type Step = [Cell; 2];

/// One level's figures; the pairs are red's and blue's.
pub(crate) struct Figures {
    routes: [usize; 2],
    has_shorter_route: [bool; 2],
    /// The percentage of the true route's cells that some other route leaves out.
    in_doubt: [usize; 2],
    rounds: usize,
}

/// Checks the promises on the way.
pub(crate) fn figures(level: &Board) -> Figures {
    let name = format!("{}×{} {:?}", level.rows(), level.cols(), level.origin());
    let routings = Vec::from_iter(oracle::routings_by_path(level));
    let [truth] = &routings[..] else { panic!("{name} has {} routings", routings.len()) };
    let routes = [Cable::Red, Cable::Blue].map(|cable| oracle::routes_alone(level, cable));
    let in_doubt = |cable: usize| {
        let is_skipped = |cell: &&Cell| routes[cable].iter().any(|route| !route.contains(cell));
        100 * truth[cable].iter().filter(is_skipped).count() / truth[cable].len()
    };
    let figures = Figures {
        routes: routes.each_ref().map(Vec::len),
        has_shorter_route: [0, 1]
            .map(|cable| routes[cable].iter().any(|route| route.len() < truth[cable].len())),
        in_doubt: [0, 1].map(in_doubt),
        rounds: rounds(&routes).unwrap_or_else(|| panic!("{name} takes guessing")),
    };
    assert!(figures.routes.iter().all(|&count| count >= 3), "{name}");
    assert!(figures.has_shorter_route.contains(&true), "{name}");
    figures
}

/// How often each cable must drop the routes that use a side common to all of the other's.
fn rounds(routes: &[Vec<Vec<Cell>>; 2]) -> Option<usize> {
    let steps = |route: &Vec<Cell>| -> BTreeSet<Step> {
        route.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]).collect()
    };
    let mut left = routes.each_ref().map(|routes| Vec::from_iter(routes.iter().map(steps)));
    (1..20).find(|_| {
        let common = left
            .each_ref()
            .map(|routes| routes.iter().fold(routes[0].clone(), |common, route| &common & route));
        for cable in [0, 1] {
            left[cable].retain(|route| route.is_disjoint(&common[1 - cable]));
        }
        left.iter().all(|routes| routes.len() == 1)
    })
}

fn sample(rows: u32, cols: u32, seeds: u32) -> Vec<Figures> {
    (0..seeds).map(|seed| figures(&generated(rows, cols, Difficulty::Expert, seed))).collect()
}

fn spread(values: impl Iterator<Item = usize>) -> [usize; 3] {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    [0, values.len() / 2, values.len() - 1].map(|place| values[place])
}

#[test]
fn each_cable_has_several_routes_and_the_two_have_one_routing() {
    for (rows, cols, seeds) in [(6, 6, 40), (8, 8, 200), (7, 6, 10), (6, 12, 10), (14, 14, 5)] {
        let sample = sample(rows, cols, seeds);
        assert!(spread(sample.iter().flat_map(|level| level.in_doubt))[1] >= 50, "{rows}×{cols}");
        assert!(spread(sample.iter().map(|level| level.rounds))[1] >= 2, "{rows}×{cols}");
    }
}

#[test]
#[ignore = "slow: prints the table in docs/reference/figures.md"]
fn the_figures_of_expert_levels() {
    for side in [6, 8, 12, 16] {
        let sample = sample(side, side, 200);
        let [routes, in_doubt, rounds] = [
            spread(sample.iter().flat_map(|level| level.routes)),
            spread(sample.iter().flat_map(|level| level.in_doubt)),
            spread(sample.iter().map(|level| level.rounds)),
        ]
        .map(|[least, median, most]| format!("{median} ({least} to {most})"));
        let both = sample.iter().filter(|level| level.has_shorter_route == [true; 2]).count();
        println!("| {side}×{side} | {routes} | {both} | {in_doubt} | {rounds} |");
    }
}

/// The routes multiply on a large board, but the solver need not go through them.
#[test]
fn large_levels_are_solved_on_a_tenth_of_the_budget() {
    for (rows, cols) in [(25, 25), (6, 100), (100, 6), (100, 100)] {
        for seed in 0..4 {
            let level = generated(rows, cols, Difficulty::Expert, seed);
            let routings = level.routings_within(Budget::new(Budget::DEFAULT.units() / 10));
            assert!(matches!(routings, Ok(Routings::One(_))), "{rows}×{cols}, seed {seed}");
            assert!(Cable::ALL.iter().all(|&cable| !level.is_connected(cable)));
        }
    }
}

#[test]
fn a_small_board_is_refused() {
    for (rows, cols) in [(5, 100), (100, 5), (2, 2)] {
        let settings = Settings::new(rows, cols).unwrap();
        let error = settings.with_difficulty(Difficulty::Expert).unwrap_err().to_string();
        assert!(error.ends_with(&format!("{rows}×{cols} can be easy, medium or hard")), "{error}");
        assert!(settings.with_difficulty(Difficulty::Hard).is_ok());
    }
}
