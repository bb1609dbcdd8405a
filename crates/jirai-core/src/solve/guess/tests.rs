//! Estimates and followed lines, against the search of every line.

use alloc::vec::Vec;

use super::answer::Effort;
use super::autoplay::Player;
use super::candidates::Breadth;
use super::choice::{Options, options};
use super::deeper::Follower;
use super::knowledge::Knowledge;
use super::outlook::Outlook;
use super::style::{Round, Style};
use crate::solve::Meter;
use crate::{Budget, Cell, Opening, Settings};

/// Stuck positions of 20 to 400 layouts, so that no clue is too rare to count: each with its exact
/// chance to win, and the outlooks of all its cells.
fn endgames() -> Vec<(Knowledge, f64, Vec<Outlook>)> {
    let settings = Settings::builder().with_width(8).with_height(8).with_mines(14);
    let settings = settings.with_no_guess(false).with_opening(Opening::Clear).build().unwrap();
    let endgame = |seed| {
        let deal = settings.clone().with_seed(seed).deal(Cell::new(27)).unwrap();
        let mut player = Player::new(deal.layout());
        player.open(deal.first());
        let frontier =
            player.open_all_proved().filter(|_| player.knowledge.doubtful_count() > 0)?;
        let breadth = Breadth { share: 0.0, frontier: 64, interior: 64 };
        let searching = |layouts| {
            let style = Style { layouts, breadth, ..Style::of(Effort::Normal, &player.knowledge) };
            let meter = &mut Meter::new(Budget::DEFAULT);
            options(&player.knowledge, &frontier, &style, Budget::DEFAULT, meter).unwrap()
        };
        match (searching(400.5), searching(19.5)) {
            (Options::Searched(_, win), Options::Open(_, outlooks)) if outlooks.len() > 1 => {
                Some((player.knowledge.clone(), win, outlooks))
            }
            _ => None,
        }
    };
    let endgames: Vec<_> = (0..600).filter_map(endgame).collect();
    assert!(endgames.len() > 30, "{}", endgames.len());
    endgames
}

/// The chance to win when every line is followed, until it has few enough layouts to search.
fn followed(knowledge: &Knowledge, mut outlooks: Vec<Outlook>, layouts: f64) -> f64 {
    let round = Round { finalists: 64, share: 0.0, likely: 0.0, fading: 1.0, plenty: 64.0 };
    let (style, meter) = (Style { layouts, ..Style::HASTY }, &mut Meter::new(Budget::DEFAULT));
    Follower { round, style, budget: Budget::DEFAULT, meter }.deepen(&mut outlooks, knowledge);
    outlooks[0].win()
}

#[test]
fn a_guess_followed_to_searched_endgames_has_its_exact_chance() {
    for (knowledge, exact, outlooks) in endgames() {
        let win = followed(&knowledge, outlooks, 400.5);
        assert!((win - exact).abs() < 1e-9, "{win} for {exact}");
    }
}

#[test]
fn lines_followed_to_the_end_win_nearly_as_often_as_best_play_and_never_more() {
    let (endgames, mut lost) = (endgames(), 0.0);
    for (knowledge, exact, outlooks) in &endgames {
        let win = followed(knowledge, outlooks.clone(), 8.5);
        assert!(win < exact + 1e-9, "{win} for {exact}");
        lost += (exact - win) / endgames.len() as f64;
    }
    assert!(lost < 0.01, "{lost}");
}

#[test]
fn the_network_tells_the_chance_to_win_within_a_few_points() {
    let errors = endgames().into_iter().map(|(_, exact, all)| (all[0].win() - exact).abs());
    let mean = errors.clone().sum::<f64>() / errors.len() as f64;
    assert!(mean < 0.07, "{mean}");
}
